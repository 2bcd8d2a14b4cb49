import { Refusal } from '@fleetless/contracts/errors';
import type { Tx } from '@fleetless/db';
import { mcpAccessDenied } from '../access/index.ts';
import { recordEvents } from '../audit/index.ts';
import { type Caller, PERMISSIONS, type Permission } from '../operation/index.ts';
import { MINUTE_MS, newId, type Runtime } from '../runtime/index.ts';
import { audienceOf, keepClient, type OauthClient } from './clients.ts';

// A connection whose code is never redeemed goes away by itself.
const UNCLAIMED_MS = 10 * MINUTE_MS;

/** Why this person cannot connect this client, if they cannot. */
export async function consentRefusal(
  { database }: Runtime,
  person: Caller,
  { id, appId }: OauthClient,
): Promise<Refusal | undefined> {
  if (appId === null) return person.passesMcpGate ? undefined : mcpAccessDenied();
  if (await database.inOrg(person.orgId, (db) => mayUseAppClient(db, person, id))) return undefined;
  return new Refusal('forbidden', 'Your account cannot use this app. Use another account, or ask an admin of the app.');
}

async function mayUseAppClient(db: Tx, { tier, actor }: Caller, id: string): Promise<boolean> {
  const ofTheirGroup = { group: { users: { some: { email: actor.name } } } };
  return (await db.appClient.count({ where: { id, app: tier ? {} : ofTheirGroup } })) > 0;
}

export function permissionsOnOffer(person: Caller, client: OauthClient): Permission[] {
  return person.tier !== null && client.appId === null ? [...PERMISSIONS] : ['robots:control'];
}

/** Makes the connection that a person consented to, and gives its id. Whatever was not on offer is left out. */
export async function connectClient(
  runtime: Runtime,
  person: Caller,
  client: OauthClient,
  consent: { permissions: string[]; redirectUri: string },
): Promise<string> {
  const refusal = await consentRefusal(runtime, person, client);
  if (refusal) throw refusal;

  const { database, clock } = runtime;
  const id = newId();
  const audience = audienceOf(client);
  const permissions = permissionsOnOffer(person, client).filter((offered) => consent.permissions.includes(offered));
  await keepClient(runtime, client);
  await database.inOrg(person.orgId, async (db) => {
    await holdWhatConsentRestsOn(db, person, client);
    await db.connection.create({
      data: {
        id,
        kind: 'oauth',
        audience,
        name: client.name,
        user_id: person.actor.id,
        client_id: client.id,
        app_id: client.appId,
        permissions,
        created_at: new Date(clock.now()),
        expires_at: new Date(clock.now() + UNCLAIMED_MS),
      },
    });
    recordEvents(
      {
        db,
        clock,
        caller: { actor: person.actor, door: 'web', connection: { name: client.name, clientId: client.id } },
      },
      {
        action: 'connection.create',
        target: { type: 'connection', id, name: client.name },
        details: { audience, permissions, redirect_uri: consent.redirectUri },
      },
    );
  });
  return id;
}

/**
 * A password reset, a move and the deletion of an app's client each end connections. Holding their rows puts this
 * consent wholly before such a change, which then ends it too, or wholly after, where it finds nothing to rest on.
 */
async function holdWhatConsentRestsOn(db: Tx, person: Caller, client: OauthClient): Promise<void> {
  await db.query`SELECT FROM users WHERE id = ${person.actor.id}::uuid FOR SHARE`;
  const sessions = await db.connection.count({ where: { id: person.connection?.id } });
  const clients = client.appId
    ? (await db.query`SELECT FROM app_clients WHERE id = ${client.id}::uuid FOR SHARE`).length
    : 1;
  if (sessions === 0 || clients === 0) {
    throw new Refusal('conflict', 'Your account or the app has just changed. Go back to the app and connect again.');
  }
}
