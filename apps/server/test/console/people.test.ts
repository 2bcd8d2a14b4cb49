import { DAY_MS } from '@fleetless/platform/runtime';
import { describe, expect, test } from 'vitest';
import { useWorld } from '../harness/world.ts';

const world = await useWorld();
const acme = await world.org('Acme');
const owner = await acme.owner.mcp();
const closed = await acme.api.ok('POST /api/org/groups', { name: 'Closed' });

const levelOf = async (tool: string, args: object) => {
  const { data, text } = await owner.call(tool, args);
  return data ? (data.approval ?? 'none') : text;
};

describe('what opens access needs approval', () => {
  test.each([
    ['denied', 'default', 'open', 'chat'],
    ['denied', 'default', 'closed', 'none'],
    ['denied', 'allowed', 'closed', 'chat'],
    ['default', 'allowed', 'open', 'chat'],
    ['allowed', 'default', 'open', 'none'],
    ['allowed', 'denied', 'open', 'none'],
  ])('mcp_access from %s to %s in a group that is %s: %s', async (before, mcp_access, group, level) => {
    const person = await acme.member(group === 'closed' ? { group_id: closed.id } : {});
    await acme.api.ok(`PATCH /api/org/users/${person.id}`, { mcp_access: before });
    expect(await levelOf('console_user_update', { user_id: person.id, mcp_access })).toBe(level);
  });

  test('opening a group does, and renaming or closing it does not', async () => {
    const { id: group_id } = await acme.api.ok('POST /api/org/groups', { name: 'Night', mcp_enabled: true });
    expect(await levelOf('console_group_update', { group_id, name: 'Late', mcp_enabled: false })).toBe('none');
    expect(await levelOf('console_group_update', { group_id, mcp_enabled: true })).toBe('chat');
  });

  test('each way to a new admin needs the browser, and is closed to a personal key', async () => {
    const person = await acme.member();
    const group_id = acme.adminGroupId;
    const invited = await acme.api.ok('POST /api/org/invitations', { email: `lead@${acme.domain}`, group_id });
    const email = `deputy@${acme.domain}`;

    expect(await levelOf('console_user_move', { user_id: person.id, group_id })).toBe('browser');
    expect(await levelOf('console_invitation_create', { email, group_id })).toBe('browser');
    expect(await levelOf('console_invitation_reissue', { invitation_id: invited.id })).toBe('browser');

    const key = await acme.owner.rest();
    const before = await world.rows();
    expect((await key.call(`POST /api/org/users/${person.id}/move`, { group_id })).status).toBe(403);
    expect((await key.call('POST /api/org/invitations', { email, group_id })).status).toBe(403);
    expect((await key.call(`POST /api/org/invitations/${invited.id}/reissue`)).status).toBe(403);
    expect(await world.rows()).toEqual(before);
  });

  test('lowering the floor needs the browser', async () => {
    const org = await world.org();
    const mcp = await org.owner.mcp();
    expect((await mcp.call('console_org_update', { approval_floor: 'chat' })).data.status).toBe('executed');
    expect((await mcp.call('console_org_update', { approval_floor: 'none' })).data.approval).toBe('browser');
    expect((await (await org.owner.rest()).call('PATCH /api/org', { approval_floor: 'none' })).status).toBe(403);
    expect(await mcp.ok('console_org_get')).toMatchObject({ approval_floor: 'chat', you: { tier: 'owner' } });
  });
});

describe('owners', () => {
  test.each([
    ['delete', 'DELETE', '', undefined],
    ['demote', 'PUT', '/tier', () => ({ tier: 'developer' })],
    ['move', 'POST', '/move', (group_id: string) => ({ group_id })],
  ])('two who %s each other at once leave one', async (_, method, suffix, body) => {
    const org = await world.org();
    const second = await org.admin('owner');
    const api = await second.session();

    const answers = await Promise.all([
      org.api.call(`${method} /api/org/users/${second.id}${suffix}`, body?.(org.groupId)),
      api.call(`${method} /api/org/users/${org.owner.id}${suffix}`, body?.(org.groupId)),
    ]);

    expect(answers.filter(({ status }) => status < 300)).toHaveLength(1);
    expect(await world.sql(`SELECT FROM users WHERE org_id = $1 AND tier = 'owner'`, [org.id])).toHaveLength(1);
  });

  test('the last one cannot be removed, moved or demoted', async () => {
    const me = `/api/org/users/${acme.owner.id}`;
    const before = await world.rows();
    expect((await acme.api.call(`DELETE ${me}`)).body.code).toBe('last_owner');
    expect((await acme.api.call(`POST ${me}/move`, { group_id: closed.id })).body.code).toBe('last_owner');
    expect((await acme.api.call(`PUT ${me}/tier`, { tier: 'developer' })).body.code).toBe('last_owner');
    expect(await world.rows()).toEqual(before);
  });

  test('a developer can neither change nor remove one', async () => {
    const api = await (await acme.admin()).session();
    const them = `/api/org/users/${acme.owner.id}`;
    const before = await world.rows();
    for (const answer of [
      await api.call(`PATCH ${them}`, { display_name: 'Someone' }),
      await api.call(`POST ${them}/move`, { group_id: closed.id }),
      await api.call(`DELETE ${them}/connections/${owner.connectionId}`),
      await api.call(`DELETE ${them}`),
    ]) {
      expect(answer.body.code).toBe('tier_required');
    }
    expect(await world.rows()).toEqual(before);
  });
});

describe('groups and moves', () => {
  test("the admins' group cannot be deleted or own an app, whatever its name", async () => {
    await acme.api.ok(`PATCH /api/org/groups/${acme.adminGroupId}`, { name: 'Staff' });
    expect((await acme.api.call(`DELETE /api/org/groups/${acme.adminGroupId}`)).body.code).toBe('conflict');
    const app = await acme.api.call('POST /api/apps', { name: 'Ours', group_id: acme.adminGroupId });
    expect(app.body.code).toBe('conflict');
  });

  test('a group can be deleted only once it is empty', async () => {
    const group = await acme.api.ok('POST /api/org/groups', { name: 'Interns' });
    const person = await acme.member({ group_id: group.id });
    const refused = await acme.api.call(`DELETE /api/org/groups/${group.id}`);
    expect(refused.body).toMatchObject({ code: 'conflict', details: { user_count: 1, app_count: 0 } });

    await acme.api.ok(`DELETE /api/org/users/${person.id}`);
    await acme.api.ok(`DELETE /api/org/groups/${group.id}`);
  });

  test('a move drops what its preview names and signs the person out; among the admins they are a developer', async () => {
    const person = await acme.member();
    const { appId } = await acme.grant(person, { grants: [] });
    const mcp = await person.mcp();
    const them = `/api/org/users/${person.id}`;

    const preview = await acme.api.ok(`GET ${them}/move-preview?group_id=${closed.id}`);
    expect(preview).toMatchObject({ dropped_assignments: [{ app_id: appId }], passes_mcp_gate_after: false });

    expect((await acme.api.ok(`POST ${them}/move`, { group_id: acme.adminGroupId })).tier).toBe('developer');
    expect((await acme.api.ok(`GET ${them}/assignments`)).assignments).toEqual([]);
    expect((await mcp.post('ping')).status).toBe(401);
    expect((await acme.api.ok(`POST ${them}/move`, { group_id: closed.id })).tier).toBeNull();
  });

  test('users are found by email without regard to case, and page without gaps', async () => {
    const query = new URLSearchParams({ email: ` ${acme.owner.email.toUpperCase()} ` }).toString();
    expect((await acme.api.ok(`GET /api/org/users?${query}`)).users).toMatchObject([{ id: acme.owner.id }]);

    const first = await acme.api.ok('GET /api/org/users?limit=2');
    const rest = await acme.api.ok(`GET /api/org/users?cursor=${first.next_cursor}`);
    expect([...first.users, ...rest.users]).toEqual((await acme.api.ok('GET /api/org/users')).users);
  });
});

describe('invitations', () => {
  const invite = (email: string, more = {}) =>
    acme.api.call('POST /api/org/invitations', { email, group_id: acme.groupId, ...more });

  test("answer the same for another org's address as for an unknown one", async () => {
    const globex = await world.org('Globex');
    const known = await invite(globex.owner.email);
    const unknown = await invite(`nobody@${globex.domain}`);
    const varying = ['id', 'email', 'accept_url', 'expires_at', 'created_at'].map((key) => [key, expect.any(String)]);
    const notes = [expect.stringMatching(/^The link does not work yet.*SMTP_URL.*fleetless domain verify/)];
    expect([known.body.notes, unknown.body.notes]).toEqual([notes, notes]);
    expect(known.body).toEqual({ ...unknown.body, ...Object.fromEntries(varying), notes });
  });

  test('say already in the proposal that a link will not work', async () => {
    await world.org('Initech');
    const { data } = await owner.call('console_invitation_create', {
      email: 'a@unproved.example',
      group_id: acme.groupId,
    });
    expect(data.preview.notes).toEqual([expect.stringMatching(/^The link does not work yet/)]);
  });

  test("note when the group's MCP is off", async () => {
    const { text } = await owner.confirm('console_invitation_create', {
      email: `a@${acme.domain}`,
      group_id: closed.id,
    });
    expect(text).toMatch(/^[^{]*MCP is off for the group "Closed"/);
  });

  test("refuse a role outside the person's group", async () => {
    const app = await acme.api.ok('POST /api/apps', { name: 'Elsewhere', group_id: closed.id });
    const { body } = await invite(`b@${acme.domain}`, { assignments: [{ app_id: app.id, role_id: app.roles[0].id }] });
    expect(body.details.violations).toMatchObject([{ field: 'assignments[0]' }]);
  });

  test('are not repeated while open, and make way once expired', async () => {
    const email = `c@${acme.domain}`;
    const { body: first } = await invite(email);
    expect((await invite(email)).body).toMatchObject({ code: 'conflict', details: { invitation_id: first.id } });

    world.clock.advance(7 * DAY_MS);
    const { invitations } = await acme.api.ok('GET /api/org/invitations');
    expect(invitations.at(-1)).toMatchObject({ id: first.id, expired: true });
    expect((await invite(email)).body.expired).toBe(false);
  });
});

test('a move ends a connection that is being made at that moment', async () => {
  const person = await acme.member();
  const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  const { move } = await world.platform.database.inOrg(acme.id, async (db) => {
    // As a consent, a sign-in and the making of a key each do.
    await db.query`SELECT FROM users WHERE id = ${person.id}::uuid FOR SHARE`;
    await db.connection.create({ data: { kind: 'oauth', audience: 'mcp', name: 'Late', user_id: person.id } });
    const move = acme.api.ok(`POST /api/org/users/${person.id}/move`, { group_id: closed.id });
    await expect.poll(() => world.sql(waiting), { timeout: 15_000 }).toHaveLength(1);
    return { move };
  });
  await move;
  expect(await world.sql('SELECT FROM connections WHERE user_id = $1', [person.id])).toEqual([]);
});
