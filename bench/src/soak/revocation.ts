import { type Actor, insist } from './actor.ts';
import { propose, send } from './commands.ts';
import { doorsOf, type Person } from './doors.ts';
import type { Org } from './org.ts';

type Way = (user: string, person: Person, org: Org) => [route: string, body?: object];

const WAYS: Way[] = [
  (user) => [`PATCH ${user}`, { mcp_access: 'denied' }],
  (user) => [`DELETE ${user}`],
  (user, { connectionId }) => [`DELETE ${user}/connections/${connectionId}`],
  (user, _person, { appId }) => [`DELETE ${user}/assignments/${appId}`],
  (user, _person, { outsidersId }) => [`POST ${user}/move`, { group_id: outsidersId }],
];

/** Tries, on every replica, all that a revoked person could do before. */
export type Comeback = () => Promise<void>;

/**
 * Takes a new member's access away while they hold a proposal and every replica has seen them. Nobody gets access back,
 * so from the moment that this is acknowledged, any yes is a violation. Gives nothing if a fault got in the way.
 */
export async function revokeSomebody(admin: Actor): Promise<Comeback | undefined> {
  const { installation, ledger, dice, org } = admin;
  const person = await org.hire().catch(() => undefined);
  if (!person) return undefined;
  const doors = doorsOf(admin, person);
  const everywhere = installation.replicas.map((replica) => doors.at(replica));
  const robot_id = dice.pick(org.robots).id;
  const command = ledger.command('lock', [robot_id], 'revoked');
  const proposed = await propose({ doors, ledger }, command);
  const before = await Promise.all(everywhere.map((door) => door.mcp('robot_describe', { robot_id })));
  if (!before.some(({ kind }) => kind === 'yes')) return undefined;

  const [route, body] = dice.pick(WAYS)(`/api/org/users/${person.id}`, person, org);
  if ((await insist(admin, () => admin.doors.rest(route, body))).kind !== 'yes') return undefined;
  ledger.count('revocations');

  return async () => {
    const answers = await Promise.all(
      everywhere.flatMap((door) => [
        door.mcp('robot_describe', { robot_id }),
        send({ doors: door, ledger }, command, proposed),
        send({ doors: door, ledger }, ledger.command('beep', [robot_id], 'revoked')),
      ]),
    );
    for (const answer of answers) {
      if (answer.kind === 'yes') ledger.violate('revoked', `After ${route}, they got ${JSON.stringify(answer.data)}`);
      if (answer.kind === 'no') ledger.count('revoked tries refused');
    }
  };
}
