import { exampleConfig } from 'fleetless-bridge';
import { describe, expect, test } from 'vitest';
import { restClient } from '../harness/clients.ts';
import { useWorld } from '../harness/world.ts';

const world = await useWorld();
const acme = await world.org('Acme');
const owner = await acme.owner.mcp();
const rover = await acme.robot('rover', exampleConfig('rover'));
const cart = await acme.robot('cart', exampleConfig('cart'));

async function newApp() {
  const person = await acme.member();
  const grants = [{ robot_id: rover.id, slugs: ['battery', 'pose'] }];
  const { appId, roleId } = await acme.grant(person, { grants, personal_data: true });
  const app = `/api/apps/${appId}`;
  return { person, grants, app, role: `${app}/roles/${roleId}`, ids: { app_id: appId, role_id: roleId } };
}

const withKey = (key: string) => restClient(world.url, { authorization: `Bearer ${key}` });

describe("a role's permissions", () => {
  test('are proposed as a diff, in which what is left out is taken away and a slip shows', async () => {
    const { ids } = await newApp();
    const grants = [{ robot_id: rover.id, slugs: ['battery', 'drive_too'] }];

    const { data } = await owner.call('console_role_permissions_put', { ...ids, grants, bulk_commands: true });

    expect(data.preview).toMatchObject({
      added: [{ robot_name: 'rover', slugs: ['drive_too'] }],
      removed: [{ slugs: ['pose'] }],
      turned_on: ['bulk_commands'],
      turned_off: ['personal_data'],
      not_exposed: [{ slugs: ['drive_too'] }],
    });
  });

  test('take no wildcard for slugs, and no robot that the app does not attach', async () => {
    const { role } = await newApp();
    const fieldOf = async (grant: object) =>
      (await acme.api.call(`PUT ${role}/permissions`, { grants: [grant] })).body.details.violations[0].field;
    expect(await fieldOf({ robot_id: '*', slugs: ['*'] })).toBe('grants[0].slugs[0]');
    expect(await fieldOf({ robot_id: cart.id, slugs: ['battery'] })).toBe('grants[0].robot_id');
  });

  test('are not overwritten unseen, over REST or between a proposal and its confirmation', async () => {
    const { role, ids } = await newApp();
    const { body, headers } = await acme.api.call(`GET ${role}/permissions`);
    const { data } = await owner.call('console_role_permissions_put', { ...ids, grants: [] });
    const put = (permissions: object) =>
      acme.api.call(`PUT ${role}/permissions`, permissions, { 'if-match': headers.get('etag')! });

    expect((await put({ ...body, bulk_commands: true })).status).toBe(200);

    expect((await put(body)).body.code).toBe('conflict');
    const { confirmation_token } = data;
    const confirmed = await owner.call('console_role_permissions_put', { ...ids, grants: [], confirmation_token });
    expect(confirmed.error?.code).toBe('conflict');
    expect(await acme.api.ok(`GET ${role}/permissions`)).toEqual({ ...body, bulk_commands: true });
  });

  test('lose a detached robot for good', async () => {
    const { person, app, role, ids } = await newApp();
    const { data } = await owner.call('console_app_update', { app_id: ids.app_id, robot_ids: [cart.id] });
    expect(data.preview).toMatchObject({ attached: [{ name: 'cart' }], detached: [{ name: 'rover' }] });

    await acme.api.ok(`PATCH ${app}`, { robot_ids: [] });
    await acme.api.ok(`PATCH ${app}`, { robot_ids: [rover.id] });

    expect((await acme.api.ok(`GET ${role}/permissions`)).grants).toEqual([]);
    expect((await (await person.mcp()).ok('robots_list')).robots).toEqual([]);
  });
});

test("a member's next call sees each change to the robots, to the app's robots and to the role", async () => {
  const { person, app, role } = await newApp();
  const mcp = await person.mcp();
  const seen = async () => (await mcp.ok('robots_list')).robots.map((robot: { name: string }) => robot.name);
  await acme.api.ok(`PUT ${role}/permissions`, { grants: [{ robot_id: '*', slugs: ['battery'] }] });
  expect(await seen()).toEqual(['rover']);

  const { id } = await acme.robot('drone');
  await acme.api.ok(`PATCH ${app}`, { robot_ids: [rover.id, id] });
  expect(await seen()).toEqual(['rover', 'drone']);
  await acme.api.ok(`PATCH /api/robots/${id}`, { name: 'kite' });
  expect(await seen()).toEqual(['rover', 'kite']);
  await acme.api.ok(`PATCH ${app}`, { robot_ids: [id] });
  expect(await seen()).toEqual(['kite']);
  await acme.api.ok(`PUT ${role}/permissions`, { grants: [] });
  expect(await seen()).toEqual([]);
});

test('a role cannot be deleted while a person or a server key has it', async () => {
  const { person, app, role, ids } = await newApp();
  const key = await acme.api.ok(`POST ${app}/server-keys`, { name: 'Backend', role_id: ids.role_id });
  expect((await acme.api.call(`DELETE ${role}`)).body.details).toEqual({ assignments: 1, server_keys: 1 });

  await acme.api.ok(`DELETE /api/org/users/${person.id}/assignments/${ids.app_id}`);
  expect((await acme.api.call(`DELETE ${role}`)).body.code).toBe('conflict');

  await acme.api.ok(`DELETE ${app}/server-keys/${key.id}`);
  expect((await acme.api.call(`DELETE ${role}`)).status).toBe(204);
});

test("an assignment needs an app of the person's own group, and goes when the app moves", async () => {
  const { person, app, ids } = await newApp();
  const { id: group_id } = await acme.api.ok('POST /api/org/groups', { name: 'Others' });
  const mcp = await person.mcp();
  const preview = await acme.api.ok(`GET ${app}/move-preview?group_id=${group_id}`);
  expect(preview).toMatchObject({ dropped_count: 1, dropped_assignments: [{ email: person.email }] });

  await acme.api.ok(`POST ${app}/move`, { group_id });

  expect((await mcp.call('robot_describe', { robot_id: rover.id })).error?.code).toBe('forbidden');
  expect((await owner.call('console_assignment_put', { ...ids, user_id: person.id })).error?.code).toBe('conflict');
});

test('a server key reaches the robot routes under its role, until it is rotated or revoked', async () => {
  const { app, ids } = await newApp();
  const { id, key } = await acme.api.ok(`POST ${app}/server-keys`, { name: 'Backend', role_id: ids.role_id });
  const datasheet = `GET /api/robots/${rover.id}/datasheet`;

  expect(key).toMatch(/^flk_/);
  expect((await withKey(key).ok(datasheet)).exposures).toMatchObject([{ slug: 'battery' }, { slug: 'pose' }]);
  expect((await withKey(key).call(`GET /api/robots/${cart.id}/datasheet`)).status).toBe(403);
  expect((await withKey(key).call(`GET ${app}`)).status).toBe(403);

  const rotated = await acme.api.ok(`POST ${app}/server-keys/${id}/rotate`);
  expect((await withKey(key).call(datasheet)).status).toBe(401);
  expect((await withKey(rotated.key).call(datasheet)).status).toBe(200);

  await acme.api.ok(`DELETE ${app}/server-keys/${id}`);
  expect((await withKey(rotated.key).call(datasheet)).status).toBe(401);
});

test('an OAuth client takes only safe redirects, and its connections end with it', async () => {
  const { person, app, ids } = await newApp();
  const create = (...redirect_uris: string[]) =>
    acme.api.call(`POST ${app}/oauth-clients`, { client_name: 'Web', redirect_uris });
  expect((await create('javascript:alert(1)', 'http://app.example/')).body.details.violations).toHaveLength(2);

  const { client_id } = (await create('https://app.example/callback')).body;
  const [through, other] = [await person.rest(), await person.rest()];
  const values = [through.connectionId, client_id, ids.app_id];
  await world.sql(`UPDATE connections SET kind = 'oauth', client_id = $2, app_id = $3 WHERE id = $1`, values);
  await acme.api.ok(`DELETE ${app}/oauth-clients/${client_id}`);

  expect((await through.call('GET /api/client/robots')).status).toBe(401);
  expect((await other.call('GET /api/client/robots')).status).toBe(200);
});
