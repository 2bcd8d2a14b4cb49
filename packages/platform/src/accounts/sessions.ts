import type { Tx, User } from '@fleetless/db';
import { type AuditEntry, recordEvents } from '../audit/index.ts';
import { userTarget } from '../identity/index.ts';
import { type Clock, HOUR_MS, newSecret } from '../runtime/index.ts';

const SESSION_MS = 12 * HOUR_MS;
const CLIENT_NAME = 'Browser';

export interface Session {
  /** The cookie's value. */
  token: string;
  person: User;
}

interface Writing {
  db: Tx;
  clock: Clock;
}

export type SignInMethod = 'password' | 'password_and_code' | 'password_and_recovery_code' | 'provider' | 'link';

export async function startSession({ db, clock }: Writing, person: User, method: SignInMethod): Promise<Session> {
  const { secret, hash } = newSecret();
  const { id } = await db.connection.create({
    data: {
      kind: 'session',
      audience: 'web',
      name: CLIENT_NAME,
      user_id: person.id,
      created_at: new Date(clock.now()),
      expires_at: new Date(clock.now() + SESSION_MS),
    },
  });
  await db.token.create({ data: { hash, connection_id: id } });
  recordOwnEvent({ db, clock }, person, 'user.sign_in', { method });
  return { token: secret, person };
}

/** For what a person does to their account before they have a session, and so outside the pipeline. */
export function recordOwnEvent(
  writing: Writing,
  person: User,
  action: AuditEntry['action'],
  details: Record<string, unknown>,
): void {
  const actor = { type: 'user', id: person.id, name: person.email } as const;
  recordEvents(
    { ...writing, caller: { actor, door: 'web', connection: { name: CLIENT_NAME, clientId: null } } },
    { action, target: userTarget(person), details },
  );
}
