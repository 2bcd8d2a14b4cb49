import { DAY_MS, HOUR_MS, MINUTE_MS } from '@fleetless/platform/runtime';
import { describe, expect, test } from 'vitest';
import type { Person } from '../harness/person.ts';
import { openWorld, useWorld } from '../harness/world.ts';
import { mcpStatus, registeredClient } from './oauth-client.ts';

const world = await useWorld();
const org = await world.org();
const client = await registeredClient(world);
const otherClient = await registeredClient(world);
// Having signed someone in, they outlive the days that these tests skip.
await client.connect(org.owner);
await otherClient.connect(org.owner);

const INVALID_GRANT = { status: 400, body: { error: 'invalid_grant' } };
const UNAVAILABLE = { status: 503, body: { error: 'temporarily_unavailable' } };
const five = <T>(work: () => Promise<T>) => Promise.all(Array.from({ length: 5 }, work));
const revocations = (person: Person) =>
  world.sql(
    `SELECT action, client_id, details->>'reason' AS reason FROM audit_events WHERE actor_id = $1 AND action LIKE '%.revoke'`,
    [person.id],
  );

describe('a code', () => {
  test('gives an hour of access and a refresh token, without offline_access', async () => {
    const tokens = await client.connect(await org.member());
    expect(tokens).toEqual({
      access_token: expect.any(String),
      refresh_token: expect.any(String),
      token_type: 'Bearer',
      expires_in: 3600,
      scope: 'mcp',
    });
    world.clock.advance(58 * MINUTE_MS);
    expect(await mcpStatus(world, tokens.access_token)).toBe(200);
    world.clock.advance(2 * MINUTE_MS);
    expect(await mcpStatus(world, tokens.access_token)).toBe(401);
  });

  test('works once when it is redeemed five times at once, and that once keeps working', async () => {
    const code = await client.code(await org.member());
    const [won, ...lost] = (await five(() => client.redeem(code))).sort((a, b) => a.status - b.status);
    expect(lost).toMatchObject(Array(4).fill(INVALID_GRANT));
    expect(await mcpStatus(world, won!.body.access_token)).toBe(200);
  });

  test('ends its connection when it is replayed later', async () => {
    const person = await org.member();
    const code = await client.code(person);
    const { body } = await client.redeem(code);
    world.clock.advance(MINUTE_MS);
    expect(await client.redeem(code)).toMatchObject(INVALID_GRANT);
    expect(await mcpStatus(world, body.access_token)).toBe(401);
    expect(await revocations(person)).toMatchObject([{ reason: 'code_replayed' }]);
  });

  test('needs its own verifier, redirect, client and resource, and a wrong one spends nothing', async () => {
    const code = await client.code(await org.member());
    const before = await world.rows();
    expect(await client.redeem(code, { code_verifier: 'v'.repeat(43) })).toMatchObject(INVALID_GRANT);
    expect(await client.redeem(code, { code_verifier: undefined })).toMatchObject(INVALID_GRANT);
    expect(await client.redeem(code, { redirect_uri: 'https://tool.example/other' })).toMatchObject(INVALID_GRANT);
    expect(await client.redeem(code, { client_id: otherClient.id })).toMatchObject(INVALID_GRANT);
    expect((await client.redeem(code, { resource: `${world.url}/api` })).body.error).toBe('invalid_target');
    expect((await client.redeem(code, { client_id: 'un\0known' })).body.error).toBe('invalid_client');
    expect(await world.rows()).toEqual(before);
    expect((await client.redeem(code)).status).toBe(200);
  });

  test('expires after five minutes', async () => {
    const code = await client.code(await org.member());
    world.clock.advance(5 * MINUTE_MS);
    expect(await client.redeem(code)).toMatchObject(INVALID_GRANT);
  });

  test('gives nothing to a person who was gated out after they consented', async () => {
    const person = await org.member();
    const code = await client.code(person);
    await org.api.ok(`PATCH /api/org/users/${person.id}`, { mcp_access: 'denied' });
    expect((await client.redeem(code)).body).toEqual({
      error: 'invalid_grant',
      error_description: expect.stringContaining('mcp_access_denied'),
    });
  });
});

describe('a refresh token', () => {
  test('used five times at once gives five working successors', async () => {
    const { refresh_token } = await client.connect(await org.member());
    const answers = await five(() => client.refresh(refresh_token));
    expect(new Set([refresh_token, ...answers.map(({ body }) => body.refresh_token)]).size).toBe(6);
    for (const { body, headers } of answers) {
      expect(headers.get('cache-control')).toBe('no-store');
      expect(await mcpStatus(world, body.access_token)).toBe(200);
      expect((await client.refresh(body.refresh_token)).status).toBe(200);
    }
  });

  test('can be replayed for ten minutes from its first use, and after that revokes the connection', async () => {
    const person = await org.member();
    const { refresh_token } = await client.connect(person);
    const first = await client.refresh(refresh_token);
    world.clock.advance(8 * MINUTE_MS);
    const late = await client.refresh(refresh_token);
    expect(await mcpStatus(world, late.body.access_token)).toBe(200);

    world.clock.advance(3 * MINUTE_MS);
    expect(await client.refresh(refresh_token)).toMatchObject(INVALID_GRANT);
    for (const { body } of [first, late]) {
      expect(await mcpStatus(world, body.access_token)).toBe(401);
      expect(await client.refresh(body.refresh_token)).toMatchObject(INVALID_GRANT);
    }
    expect(await revocations(person)).toEqual([
      { action: 'connection.revoke', client_id: client.id, reason: 'refresh_token_replayed' },
    ]);
  });

  test('outlives the browser session and a restart, and lasts 90 days from its last use', async () => {
    const person = await org.member();
    let { refresh_token } = await client.connect(person);
    await world.sql(`DELETE FROM connections WHERE kind = 'session' AND user_id = $1`, [person.id]);
    await world.restart();
    for (const days of [89, 89]) {
      world.clock.advance(days * DAY_MS);
      await world.platform.schedule.tick();
      const { body } = await client.refresh(refresh_token);
      expect(await mcpStatus(world, body.access_token)).toBe(200);
      refresh_token = body.refresh_token;
    }
    world.clock.advance(90 * DAY_MS);
    expect(await client.refresh(refresh_token)).toMatchObject(INVALID_GRANT);
  });

  test('is refused while the gate is closed, and works again once it opens', async () => {
    const person = await org.member();
    const { refresh_token } = await client.connect(person);
    await org.api.ok(`PATCH /api/org/users/${person.id}`, { mcp_access: 'denied' });
    const before = await world.rows();
    expect((await client.refresh(refresh_token)).body).toEqual({
      error: 'invalid_grant',
      error_description: expect.stringContaining('mcp_access_denied'),
    });
    expect(await world.rows()).toEqual(before);

    world.clock.advance(HOUR_MS);
    await org.api.ok(`PATCH /api/org/users/${person.id}`, { mcp_access: 'default' });
    expect((await client.refresh(refresh_token)).status).toBe(200);
  });

  test("ends with a federated person's last login at their provider", async () => {
    const person = await org.member();
    await world.sql('UPDATE users SET vouched_until = $1 WHERE id = $2', [
      new Date(world.clock.now() + DAY_MS),
      person.id,
    ]);
    const { refresh_token } = await client.connect(person);
    world.clock.advance(DAY_MS);
    expect(await client.refresh(refresh_token)).toMatchObject(INVALID_GRANT);
  });

  test('serves only its own client and audience, and is no access token', async () => {
    const { refresh_token, access_token } = await client.connect(await org.member());
    const before = await world.rows();
    expect(await otherClient.refresh(refresh_token)).toMatchObject(INVALID_GRANT);
    expect(await client.refresh(access_token)).toMatchObject(INVALID_GRANT);
    expect((await client.refresh(refresh_token, { resource: `${world.url}/api` })).body.error).toBe('invalid_target');
    expect((await client.refresh('')).body.error).toBe('invalid_request');
    expect(await mcpStatus(world, refresh_token)).toBe(401);
    expect(await world.rows()).toEqual(before);
  });

  test('gets 503 while the database is away, and is still good afterwards', async () => {
    await using other = await openWorld();
    const tool = await registeredClient(other);
    const { refresh_token } = await tool.connect((await other.org()).owner);
    const database = new URL(other.settings.databaseUrl).pathname.slice(1);
    const allowConnections = (allow: boolean) => world.sql(`ALTER DATABASE ${database} ALLOW_CONNECTIONS ${allow}`);

    await allowConnections(false);
    await world.sql('SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = $1', [database]);
    expect(await tool.refresh(refresh_token)).toMatchObject(UNAVAILABLE);
    await allowConnections(true);
    await expect.poll(async () => (await tool.refresh(refresh_token)).status).toBe(200);
  });

  test('is not spent by a refresh that fails halfway', async () => {
    const { refresh_token } = await client.connect(await org.member());
    // The error that a server sends when it shuts down, raised at the worst moment: between spending and issuing.
    await world.sql(`
      CREATE FUNCTION go_away() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE admin_shutdown; END $$;
      CREATE TRIGGER go_away AFTER INSERT ON refresh_tokens EXECUTE FUNCTION go_away()`);
    expect(await client.refresh(refresh_token)).toMatchObject(UNAVAILABLE);

    await world.sql('DROP FUNCTION go_away CASCADE');
    world.clock.advance(HOUR_MS);
    expect((await client.refresh(refresh_token)).status).toBe(200);
  });

  test('that races the revocation of its connection leaves no working token', async () => {
    const { refresh_token } = await client.connect(await org.member());
    const [answers] = await Promise.all([five(() => client.refresh(refresh_token)), client.revoke(refresh_token)]);
    for (const { status, body } of answers) {
      expect(status === 200 ? await mcpStatus(world, body.access_token) : body.error).toBeOneOf([401, 'invalid_grant']);
    }
  });
});

describe('revoking', () => {
  test('a refresh token ends the connection, and is audited', async () => {
    const person = await org.member();
    const { access_token, refresh_token } = await client.connect(person);
    expect((await client.revoke(refresh_token)).status).toBe(200);
    expect(await mcpStatus(world, access_token)).toBe(401);
    expect(await client.refresh(refresh_token)).toMatchObject(INVALID_GRANT);
    expect(await revocations(person)).toMatchObject([{ action: 'connection.revoke', reason: 'revoked_by_client' }]);
  });

  test('an access token ends that token alone', async () => {
    const person = await org.member();
    const { access_token, refresh_token } = await client.connect(person);
    await client.revoke(access_token);
    expect(await mcpStatus(world, access_token)).toBe(401);
    expect((await client.refresh(refresh_token)).status).toBe(200);
    expect(await revocations(person)).toMatchObject([{ action: 'token.revoke' }]);
  });

  test("another client's token is refused, a key or nonsense answers 200, and nothing changes", async () => {
    const person = await org.member();
    const { access_token, refresh_token } = await client.connect(person);
    const key = await person.mcp();
    const before = await world.rows();
    for (const token of [access_token, refresh_token])
      expect(await otherClient.revoke(token)).toMatchObject(INVALID_GRANT);
    for (const token of [key.token, 'nonsense']) expect((await otherClient.revoke(token)).status).toBe(200);
    expect(await world.rows()).toEqual(before);
  });

  test('a connection as an admin ends its code too', async () => {
    const person = await org.member();
    const code = await client.code(person);
    const [{ id }] = await world.sql(`SELECT id FROM connections WHERE user_id = $1 AND kind = 'oauth'`, [person.id]);
    await org.api.ok(`DELETE /api/org/users/${person.id}/connections/${id}`);
    expect(await client.redeem(code)).toMatchObject(INVALID_GRANT);
  });
});

test('no code or token is stored or logged in clear', async () => {
  const code = await client.code(await org.member());
  const { body: first } = await client.redeem(code);
  const { body: second } = await client.refresh(first.refresh_token);
  const kept = JSON.stringify([await world.rows(), world.logs]);
  for (const secret of [code, first.access_token, first.refresh_token, second.access_token, second.refresh_token]) {
    expect(kept).not.toContain(secret);
  }
});
