import { describe, expect, test } from 'vitest';
import { mcpClient, restClient } from './harness/clients.ts';
import { useWorld } from './harness/world.ts';

const world = await useWorld();
const acme = await world.org('Acme');

describe('the MCP gate', () => {
  test('an override of denied refuses the very next request, on every method, with no challenge', async () => {
    const person = await acme.member();
    const mcp = await person.mcp();
    expect((await mcp.post('tools/list')).status).toBe(200);

    await acme.api.ok(`PATCH /api/org/users/${person.id}`, { mcp_access: 'denied' });

    for (const method of ['tools/call', 'tools/list', 'ping', 'initialize']) {
      const response = await mcp.post(method, { name: 'robots_list' });
      expect(response.status).toBe(403);
      expect(response.headers.has('www-authenticate')).toBe(false);
      expect(await response.json()).toEqual({ code: 'mcp_access_denied', message: expect.stringContaining('admin') });
    }
    expect(await world.sql('SELECT tool, outcome FROM calls WHERE actor_id = $1', [person.id])).toEqual([
      { tool: 'robots_list', outcome: 'mcp_access_denied' },
    ]);
  });

  test("a group's flag decides for those at default, and allowed beats it", async () => {
    const group = await acme.api.ok('POST /api/org/groups', { name: 'Guests', mcp_enabled: true });
    const person = await acme.member({ group_id: group.id });
    const mcp = await person.mcp();
    expect((await mcp.post('ping')).status).toBe(200);

    await acme.api.ok(`PATCH /api/org/groups/${group.id}`, { mcp_enabled: false });
    expect((await mcp.post('ping')).status).toBe(403);

    await acme.api.ok(`PATCH /api/org/users/${person.id}`, { mcp_access: 'allowed' });
    expect((await mcp.post('ping')).status).toBe(200);
  });

  test('never stops an admin', async () => {
    const admin = await acme.admin();
    await world.sql(`UPDATE users SET mcp_access = 'denied' WHERE id = $1`, [admin.id]);
    expect((await (await admin.mcp()).post('ping')).status).toBe(200);
  });

  test('does not apply to REST', async () => {
    const person = await acme.member();
    await acme.api.ok(`PATCH /api/org/users/${person.id}`, { mcp_access: 'denied' });
    expect((await (await person.rest()).call('GET /api/org/groups')).body.code).toBe('forbidden');
  });
});

describe('a token', () => {
  const ofConnection = (column: string) => `(SELECT ${column} FROM connections WHERE id = $1)`;
  test.each([
    ['its own', `UPDATE tokens SET expires_at = '2001-01-01' WHERE connection_id = $1`, undefined],
    ['its own deleted', 'DELETE FROM tokens WHERE connection_id = $1', undefined],
    ["its connection's", `UPDATE connections SET name = 'Other' WHERE id = $1`, { connection: { name: 'Other' } }],
    [
      "its person's",
      `UPDATE users SET mcp_access = 'denied' WHERE id = ${ofConnection('user_id')}`,
      { passesMcpGate: false },
    ],
    [
      "its group's",
      `UPDATE groups SET mcp_enabled = false WHERE org_id = ${ofConnection('org_id')}`,
      { passesMcpGate: false },
    ],
    [
      "its org's",
      `UPDATE orgs SET approval_floor = 'browser' WHERE id = ${ofConnection('org_id')}`,
      { approvalFloor: 'browser' },
    ],
  ])('follows %s row at once, even when that is changed by hand', async (_, change, expected) => {
    const { token, connectionId } = await (await (await world.org()).member()).mcp();
    const ask = () => world.platform.gate.byToken(token, 'mcp');
    const before = await ask();
    expect(before).toMatchObject({ passesMcpGate: true, approvalFloor: 'none' });
    expect(await ask()).toEqual(before);

    await world.sql(change, [connectionId]);

    for (const after of [await ask(), await ask()]) expect({ after }).toMatchObject({ after: expected });
  });

  test('that shares a query with others, known, changed or made up, gets its own answer', async () => {
    const people = await Promise.all(Array.from({ length: 12 }, () => acme.member()));
    const tokens = await Promise.all(people.map(async (person) => (await person.mcp()).token));
    const whoIs = async (token: string) => (await world.platform.gate.byToken(token, 'mcp'))?.actor.id;
    await Promise.all(tokens.slice(4).map(whoIs));
    await world.sql(`UPDATE users SET display_name = 'New' WHERE id = ANY ($1)`, [people.slice(8).map(({ id }) => id)]);

    const answers = await Promise.all(tokens.flatMap((token) => [token, `${token}x`, token]).map(whoIs));
    expect(answers).toEqual(people.flatMap(({ id }) => [id, undefined, id]));
  });

  test('opens only the door that it was made for', async () => {
    const tokens = { mcp: (await acme.owner.mcp()).token, api: (await acme.owner.rest()).token, web: acme.api.token };
    for (const [audience, token] of Object.entries(tokens)) {
      const rest = await restClient(world.url, { authorization: `Bearer ${token}` }).call('GET /api/org/groups');
      expect(rest.status).toBe(audience === 'api' ? 200 : 401);
      expect((await mcpClient(world.url, token).post('ping')).status).toBe(audience === 'mcp' ? 200 : 401);
    }
  });

  test('ends with its own expiry, its connection, and the last login at a provider', async () => {
    const past = `now() - interval '1 second'`;
    for (const ending of [
      `UPDATE tokens SET expires_at = ${past} WHERE connection_id = $1`,
      `UPDATE connections SET expires_at = ${past} WHERE id = $1`,
      `UPDATE users SET vouched_until = ${past} WHERE id = (SELECT user_id FROM connections WHERE id = $1)`,
      'DELETE FROM connections WHERE id = $1',
    ]) {
      const mcp = await (await acme.member()).mcp();
      expect((await mcp.post('ping')).status).toBe(200);
      await world.sql(ending, [mcp.connectionId]);
      expect((await mcp.post('ping')).status, ending).toBe(401);
    }
  });

  test('is never mistaken for another that arrives with it', async () => {
    const people = await Promise.all(Array.from({ length: 8 }, () => acme.member()));
    const clients = await Promise.all(people.map((person) => person.mcp()));
    await world.sql(`UPDATE users SET mcp_access = 'denied' WHERE id = ANY ($1)`, [
      people.slice(4).map(({ id }) => id),
    ]);

    const all = [...clients, mcpClient(world.url, 'made-up')];
    const statuses = await Promise.all(all.map(async (mcp) => (await mcp.post('ping')).status));
    expect(statuses).toEqual([200, 200, 200, 200, 403, 403, 403, 403, 401]);
  });
});

test('a session cookie changes nothing from another site', async () => {
  const before = await world.rows();
  for (const headers of [
    {},
    { origin: 'https://elsewhere.example' },
    { origin: 'null', 'sec-fetch-site': 'cross-site' },
  ]) {
    const answer = await restClient(world.url, { cookie: acme.api.cookie }).call(
      'POST /api/org/groups',
      { name: 'Forged' },
      headers,
    );
    expect(answer.body.code).toBe('forbidden');
  }
  expect(await world.rows()).toEqual(before);
});
