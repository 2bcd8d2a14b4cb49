import { exampleConfig, simulate, startBridge } from 'fleetless-bridge';
import { expect, test } from 'vitest';
import { formBrowser } from '../harness/browser.ts';
import { asPerson } from '../harness/person.ts';
import { simulatedRobot } from '../harness/simulated.ts';
import { useWorld } from '../harness/world.ts';

const world = await useWorld();
const acme = await world.org('Acme');

test('with tools alone, an admin takes a new robot to a new person, who sees what was previewed', async () => {
  const admin = await (await acme.admin()).mcp();
  const { id: robot_id, token } = await admin.ok('console_robot_create', { name: 'rover' });
  const bridge = startBridge({ url: world.settings.bridgeUrl, token, driver: simulate('rover') });
  world.defer(() => bridge.stop());
  await expect.poll(async () => (await admin.ok('robots_list')).robots).toMatchObject([{ online: true }]);
  await admin.ok('console_config_draft_put', { robot_id, source: exampleConfig('rover') });
  await admin.ok('console_config_publish', { robot_id });

  const { id: group_id } = await admin.ok('console_group_create', { name: 'Floor', mcp_enabled: true });
  const { id: app_id } = await admin.ok('console_app_create', { name: 'Picking', group_id, robot_ids: [robot_id] });
  const { id: role_id } = await admin.ok('console_role_create', { app_id, name: 'driver' });
  const grants = [{ robot_id, slugs: ['battery', 'drive_to'] }];
  await admin.ok('console_role_permissions_put', { app_id, role_id, grants, capabilities: { assets: true } });
  const { robots: previewed } = await admin.ok('console_role_mcp_preview', { app_id, role_id });
  const email = `driver@${acme.domain}`;
  const invited = await admin.ok('console_invitation_create', { email, group_id, assignments: [{ app_id, role_id }] });

  await (await formBrowser(world.url).open(invited.accept_url)).submit({ password: 'a long enough password' });
  const [user] = await world.sql('SELECT * FROM users WHERE email = $1', [email]);
  const driver = await asPerson(world, user).mcp();

  expect(previewed).toMatchObject([{ online: true, exposures: [{ slug: 'battery' }, { slug: 'drive_to' }] }]);
  expect([await driver.ok('robot_describe', { robot_id })]).toEqual(previewed);
});

test("two admins who edit one draft cannot overwrite each other's text unseen", async () => {
  const { id: robot_id } = await acme.robot('shared');
  const admins = [await acme.owner.mcp(), await (await acme.admin()).mcp()];
  const sources = admins.map((_, index) => `fleetless: 1 # by admin ${index}\n`);

  const answers = await Promise.all(
    admins.map((admin, index) => admin.call('console_config_draft_put', { robot_id, source: sources[index] })),
  );

  const saved = answers.findIndex(({ error }) => !error);
  expect(answers[1 - saved]?.error?.code).toBe('conflict');
  expect((await acme.api.ok(`GET /api/robots/${robot_id}/config/draft`)).source).toBe(sources[saved]);
});

test("deleting an org leaves no row of it, dismisses its robots, and touches no other org's", async () => {
  const doomed = await world.org('Doomed');
  const rover = await simulatedRobot(world, doomed, 'rover');
  const person = await doomed.member();
  await doomed.grant(person, { grants: [{ robot_id: rover.id, slugs: ['set_lights'] }] });
  const mcp = await person.mcp();
  await mcp.ok('service_call', { robot_id: rover.id, slug: 'set_lights', params: { enabled: true } });
  const rowsOf = async (orgId: string, except: string[] = []) =>
    Object.values(await world.rows(except))
      .flat()
      .filter((row) => row.includes(orgId));
  const others = await rowsOf(acme.id, ['samples', 'latest_values', 'robot_links', 'camera_frames']);

  expect((await doomed.api.call('DELETE /api/org')).status).toBe(204);

  expect(await rover.bridge.ended).not.toBeNull();
  expect((await mcp.post('ping')).status).toBe(401);
  expect(await rowsOf(doomed.id)).toEqual([]);
  expect(await rowsOf(acme.id)).toEqual(expect.arrayContaining(others));
});
