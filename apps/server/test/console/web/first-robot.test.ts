import { firstOrgLink } from '@fleetless/platform/accounts';
import { simulate, startBridge } from 'fleetless-bridge';
import { expect, test } from 'vitest';
import { useWorld } from '../../harness/world.ts';
import { answer, follow, openTab, press } from './visit.ts';

const world = await useWorld();

test('a new server goes from its first start to a robot that is online and shows live values', async (context) => {
  const page = await openTab(context, world);
  await page.goto((await firstOrgLink(world.platform))!);
  await page.getByLabel('Name of the organisation').fill('Acme');
  await page.getByLabel('Your email').fill('owner@acme.example');
  await page.locator('[name=password]').fill('a long enough password');
  await press(page, 'Create the organisation');

  await press(page, 'Add a robot');
  await page.getByLabel('Name').fill('rover');
  await answer(page, 'Add robot');
  const command = await page.getByRole('group', { name: 'Run this on the robot' }).locator('code').innerText();
  const [, url = '', token = ''] = /FLEETLESS_CLOUD_URL=(\S+) FLEETLESS_TOKEN=(\S+)/.exec(command)!;
  const bridge = startBridge({ url, token, driver: simulate('rover') });
  world.defer(() => bridge.stop());
  await page.getByText('The robot is online').waitFor();
  await answer(page, 'Done');

  await follow(page, 'Open the configuration');
  await press(page, 'Suggest from robot');
  await answer(page, 'Use this');
  await press(page, 'Review and publish');
  await page.getByRole('dialog').locator('ins', { hasText: '/battery_state' }).first().waitFor();
  expect(await world.sql('SELECT FROM config_versions')).toHaveLength(0);
  await answer(page, 'Publish');

  await follow(page, 'Live');
  await page
    .getByRole('region', { name: /battery/ })
    .first()
    .getByText('just now')
    .waitFor();
  expect(await page.content()).not.toContain(token);
});
