import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { robotWithFiles } from '../../assets/files.ts';
import { useFederation } from '../../federation/scene.ts';
import { CONFIG } from '../../fleet/scene.ts';
import { rawRobot } from '../../harness/raw-robot.ts';
import { GLTF_BUFFER, glb, gltf, obj, png, stl } from './mesh-files.ts';
import { answer, follow, openTab, press, seriousFindings } from './visit.ts';

const { world, provider, txt, federate } = await useFederation();
const org = await world.org();

/** The width and height of what is drawn in each pure colour, by the channels that are on: `110` is yellow. */
async function patchesOnStage(page: Page) {
  const shot = await page.locator('.stage canvas').screenshot();
  return page.evaluate<Record<string, { width: number; height: number }>>(`(async () => {
    const image = await createImageBitmap(await (await fetch('data:image/png;base64,${shot.toString('base64')}')).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const patches = {};
    for (let at = 0; at < data.length / 4; at++) {
      const channels = [...data.subarray(4 * at, 4 * at + 3)];
      const most = Math.max(...channels);
      if (most < 120 || Math.min(...channels) > most / 2) continue;
      const patch = (patches[channels.map((value) => Number(value > most / 2)).join('')] ??= [new Set(), new Set()]);
      patch[0].add(at % image.width);
      patch[1].add(Math.floor(at / image.width));
    }
    return Object.fromEntries(Object.entries(patches).map(([colour, [xs, ys]]) => [colour, { width: xs.size, height: ys.size }]));
  })()`);
}

test('STL, OBJ, glTF and GLB meshes are drawn upright, lit and in their colours, and one that is broken is named', async (context) => {
  const meshes = {
    'a.STL': '1 0 0',
    'b.obj': '1 1 1',
    'bare.obj': '1 1 0',
    'c.gltf': '1 1 1',
    'd.glb': '1 1 1',
    'broken.glb': '1 1 1',
  };
  const visuals = Object.entries(meshes).map(
    ([name, colour], place) => `<visual>
      <origin xyz="${0.25 * place} ${0.25 * place} 0"/>
      <geometry><mesh filename="package://bot/meshes/${name}"/></geometry>
      <material name="paint ${place}"><color rgba="${colour} 1"/></material>
    </visual>`,
  );
  const robot = await robotWithFiles(world, org, {
    'bot.urdf': `<robot name="bot"><link name="base">${visuals.join('')}</link></robot>`,
    'package://bot/meshes/a.STL': stl(),
    'package://bot/meshes/b.obj': obj('mtllib b skin.mtl', 'usemtl skin'),
    'package://bot/meshes/b skin.mtl': 'newmtl skin\r\nKd 1 1 1\r\nmap_Kd ..\\textures\\green.png\r\n',
    'package://bot/textures/green.png': png([0, 255, 0]),
    'package://bot/meshes/bare.obj': obj(),
    'package://bot/meshes/c.gltf': gltf({ uri: 'c%20data.bin' }, { uri: '../textures/blue.png' }),
    'package://bot/meshes/c data.bin': GLTF_BUFFER,
    'package://bot/textures/blue.png': png([0, 0, 255]),
    'package://bot/meshes/d.glb': glb([255, 0, 255]),
    'package://bot/meshes/broken.glb': 'no mesh',
  });
  const page = await openTab(context, world, org.owner);

  await page.goto(`/console/robots/${robot.id}/model`);
  await page.getByText('1 link, 5 meshes').waitFor();

  expect(await page.getByText('could not be loaded').innerText()).toBe('These could not be loaded: broken.glb');
  const upright = expect.toSatisfy(({ width, height } = {}) => width > 20 && height > 1.3 * width);
  await expect
    .poll(() => patchesOnStage(page))
    .toMatchObject({ 100: upright, '010': upright, 110: upright, '001': upright, 101: upright });
});

test('Verify says what is wrong with a provider and its domain, and then that all is well', async (context) => {
  const { domain_records } = await federate(org, { issuer: `${provider.origin}/impostor`, domains: [org.domain] });
  const page = await openTab(context, world, org.owner);
  const findings = page.locator('main [role=alert]');
  await page.goto(`/console/settings/groups/${org.groupId}`);

  await press(page, 'Verify');
  await expect
    .poll(() => findings.allInnerTexts())
    .toEqual([expect.stringMatching(/issuer/i), expect.stringContaining('TXT')]);
  expect(await seriousFindings(page)).toEqual([]);

  await press(page, 'Edit');
  await page.getByLabel('Issuer URL').fill(provider.issuer);
  await answer(page, 'Review');
  await answer(page, 'Save provider');
  await page.getByText(provider.issuer, { exact: true }).waitFor();
  // They were about the old issuer.
  await expect.poll(() => findings.count()).toBe(0);

  const [{ txt_record }] = domain_records;
  txt.set(txt_record.name, [[txt_record.value]]);
  await press(page, 'Verify');
  await page.getByText('The provider answers, and each domain is verified.').waitFor();
  await page.getByRole('row', { name: org.domain }).getByText('Verified', { exact: true }).waitFor();
});

test('an alert is shown on the overview, among the robots and in the list of alerts, until it is resolved', async (context) => {
  const { token } = await org.robot(
    'rover',
    CONFIG.replace('low: { condition', 'low: { name: Battery <b>low</b>, severity: error, condition'),
  );
  const robot = await rawRobot(world.url, token);
  await robot.sample('battery', 10);
  const page = await openTab(context, world, org.owner);
  const row = page.getByRole('row', { name: 'Battery <b>low</b>' });

  await page.goto('/console');
  await row.getByRole('link', { name: 'rover' }).waitFor();
  await follow(page, 'Robots');
  await row.getByText('Online').waitFor();
  await follow(page, 'Jobs and alerts');
  await row.getByText('Error').waitFor();
  expect(await seriousFindings(page)).toEqual([]);

  await robot.sample('battery', 90);
  await page.getByRole('combobox', { name: 'State of alerts' }).click();
  await page.getByRole('option', { name: 'Resolved' }).click();
  await row.getByText('Resolved').waitFor();
});
