import { expect, test } from 'vitest';
import { type Json, restClient } from '../harness/clients.ts';
import { useWorld } from '../harness/world.ts';
import { CALLBACK, mcpStatus, oauthClient, registeredClient } from './oauth-client.ts';

const world = await useWorld();
const org = await world.org();
const person = await org.member();
const { appId } = await appWithRobot('rover', person);

async function appWithRobot(name: string, assignee: typeof person) {
  const robot = await org.robot(name, 'fleetless: 1\ndatapoints:\n  lit: { topic: /lit, type: std_msgs/msg/Bool }\n');
  return org.grant(assignee, { grants: [{ robot_id: robot.id, slugs: ['lit'] }] });
}

async function appClient() {
  const body = { client_name: 'Dispatch', redirect_uris: [CALLBACK] };
  return oauthClient(world, (await org.api.ok(`POST /api/apps/${appId}/oauth-clients`, body)).client_id);
}
const rest = ({ access_token }: Json) => restClient(world.url, { authorization: `Bearer ${access_token}` });

test("an app's client gets REST tokens for that app's robots alone, an admin's too", async () => {
  const member = await org.member();
  await appWithRobot('other', member);
  const client = await appClient();
  const seenBy = async (who: typeof person) =>
    (await rest(await client.connect(who)).ok('GET /api/client/robots')).robots.map(({ name }: Json) => name);
  expect([await seenBy(person), await seenBy(org.owner), await seenBy(member)]).toEqual([['rover'], ['rover'], []]);

  const tokens = await client.connect(org.owner, { scope: 'mcp', resource: `${world.url}/api` }, ['console:write']);
  expect(tokens.scope).toBe('api');
  expect((await rest(tokens).call('GET /api/org/users')).status).toBe(403);
});

test("each door refuses the other's tokens", async () => {
  expect(await mcpStatus(world, (await (await appClient()).connect(person)).access_token)).toBe(401);
  const forMcp = await (await registeredClient(world)).connect(person);
  expect((await rest(forMcp).call('GET /api/client/robots')).status).toBe(401);
  const { error } = await (await appClient()).refusal(person, { resource: `${world.url}/mcp` });
  expect(error).toBe('invalid_target');
});

test("an app's client ignores the MCP gate, but refuses people of another group or org", async () => {
  const client = await appClient();
  const { refresh_token } = await client.connect(await org.member({ mcp_access: 'denied' }));
  expect((await client.refresh(refresh_token)).body.scope).toBe('api');

  const group = await org.api.ok('POST /api/org/groups', { name: 'Others' });
  for (const stranger of [await org.member({ group_id: group.id }), (await world.org()).owner]) {
    expect(await client.open(stranger)).toMatchObject({
      status: 403,
      text: expect.stringContaining('cannot use this app'),
    });
  }
});

test("deleting an app's client ends its tokens and a consent under way", async () => {
  const client = await appClient();
  const tokens = await client.connect(person);
  const page = await client.open(person);
  await org.api.ok(`DELETE /api/apps/${appId}/oauth-clients/${client.id}`);
  expect((await rest(tokens).call('GET /api/client/robots')).status).toBe(401);
  expect((await client.refresh(tokens.refresh_token)).body.error).toBe('invalid_client');
  expect((await page.submit({ decision: 'allow' })).status).toBe(403);
  expect(await world.sql('SELECT id FROM connections WHERE client_id = $1', [client.id])).toEqual([]);
});
