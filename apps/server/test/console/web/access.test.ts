import { expect, test } from 'vitest';
import { simulatedRobot } from '../../harness/simulated.ts';
import { useWorld } from '../../harness/world.ts';
import { answer, follow, openTab, press } from './visit.ts';

const world = await useWorld();
const org = await world.org();
const rover = await simulatedRobot(world, org, 'rover');

const ARGUMENTS = {
  datapoint_read: { slug: 'battery' },
  datapoint_history: { slug: 'battery' },
  camera_snapshot: { slug: 'camera' },
  asset_get: { asset_id: rover.id },
  job_get: { slug: 'drive_to' },
  service_call: { slug: 'drive_to', params: { target_x: 1, target_y: 1 } },
  action_start: { slug: 'drive_to', params: { target_x: 1, target_y: 1 } },
  job_cancel: { slug: 'drive_to' },
  publish: { slug: 'drive' },
};

test('the MCP tab follows a change of role, and says of each tool what the tool then does', async (context) => {
  const member = await org.member();
  const { appId, roleId } = await org.grant(member, { grants: [{ robot_id: rover.id, slugs: ['battery'] }] });
  const mcp = await member.mcp();
  const page = await openTab(context, world, org.owner);
  const verdict = (tool: string) => page.getByRole('listitem').filter({ has: page.getByText(tool, { exact: true }) });

  async function expectToolsToAgree() {
    const tools = await mcp.tools();
    expect(await page.getByRole('listitem').count()).toBe(tools.length);
    for (const { name } of tools) {
      const { error } = await mcp.call(name, name === 'robots_list' ? {} : { robot_id: rover.id, ...ARGUMENTS[name] });
      expect(error?.code, name).not.toBe('validation_error');
      const refused = error?.code === 'forbidden' || error?.code === 'capability_required';
      expect(await verdict(name).innerText(), name).toContain(refused ? 'Refuses' : 'Answers');
    }
  }

  await page.goto(`/console/apps/${appId}/mcp?role=${roleId}`);
  await verdict('action_start').getByText('Refuses').waitFor();
  await expectToolsToAgree();
  expect(await page.getByRole('switch').count()).toBe(0);

  await follow(page, 'Roles');
  await page.getByLabel('drive_to on rover').check();
  await page.getByLabel('Assets').check();
  await press(page, 'Save permissions');
  await page.getByRole('dialog').getByText('grant 1 slug on 1 robot').waitFor();
  await answer(page, 'Save permissions');

  await follow(page, 'MCP');
  await verdict('action_start').getByText('Answers').waitFor();
  await page.getByRole('cell', { name: 'drive_to', exact: true }).waitFor();
  await expectToolsToAgree();
});

test("an override set by keyboard refuses that person's next MCP call", async (context) => {
  const member = await org.member();
  const mcp = await member.mcp();
  await mcp.ok('robots_list');
  const page = await openTab(context, world, org.owner);

  await page.goto(`/console/users/${member.id}`);
  await page.getByRole('radio', { name: 'As the group' }).focus();
  await page.keyboard.press('ArrowLeft');
  await page.getByText('May not use AI tools').waitFor();

  expect((await mcp.call('robots_list')).error?.code).toBe('mcp_access_denied');
});

test('an error appears beside its field, and a deletion shows its preview before it happens', async (context) => {
  const { appId } = await org.grant(await org.member(), { grants: [] });
  const page = await openTab(context, world, org.owner);

  await page.goto(`/console/apps/${appId}/credentials`);
  await press(page, 'New OAuth client');
  await page.getByLabel('Name').fill('Kiosk');
  await page.getByLabel('Redirect URIs').fill('javascript:void(0)');
  await answer(page, 'Create client');
  await page.locator('textarea[aria-invalid=true]:focus').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('button:focus', { hasText: 'New OAuth client' }).waitFor();

  await follow(page, 'Settings');
  await press(page, 'Delete app');
  await page.getByRole('dialog').getByText('Assignments1').waitFor();
  expect((await org.api.call(`GET /api/apps/${appId}`)).status).toBe(200);
  await answer(page, 'Delete app');
  await page.waitForURL('**/console/apps');
  expect((await org.api.call(`GET /api/apps/${appId}`)).status).toBe(404);
});
