import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { expect, onTestFinished, type TestContext, test } from 'vitest';
import { launchChromium } from '../harness/browser.ts';
import { simulatedRobot } from '../harness/simulated.ts';
import { useWorld } from '../harness/world.ts';
import { robotWithFiles, textAt } from './files.ts';

const world = await useWorld();
const org = await world.org();

function robotData({ skip }: TestContext) {
  const folder = process.env.FLEETLESS_TEST_ROBOT_DATA;
  if (folder) return join(folder, 'share');
  const reason = 'FLEETLESS_TEST_ROBOT_DATA is not set. .ci/peers.sh shows how to install the data.';
  if (process.env.CI) throw new Error(reason);
  return skip(reason);
}

const VIEWER = `<!doctype html><script type="importmap">
{ "imports": { "three": "/three/build/three.module.js", "three/": "/three/" } }
</script><script type="module">
import * as THREE from 'three';
import URDFLoader from '/urdf-loader/src/URDFLoader.js';
const loading = new THREE.LoadingManager();
const failed = [];
let robot;
loading.onError = (url) => failed.push(url);
loading.onLoad = () => {
  // Those that came from files: the URDF's own boxes and cylinders have other types.
  const meshes = robot.getObjectsByProperty('isMesh', true).filter(({ geometry }) => geometry.type === 'BufferGeometry');
  const textured = meshes.filter(({ material }) => [material].flat().some(({ map }) => map?.image?.width));
  window.loaded = { meshes: meshes.length, textured: textured.length, failed };
};
new URDFLoader(loading).load(location.hash.slice(1), (made) => (robot = made));
</script>`;

/** What urdf-loader makes of a link, on a page of another origin that has no credentials. */
async function view(context: TestContext, url: string) {
  const site = Fastify({ forceCloseConnections: true });
  onTestFinished(() => site.close());
  await site.register(fastifyStatic, { root: join(import.meta.dirname, '../../node_modules') });
  site.get('/', (_request, reply) => reply.type('text/html').send(VIEWER));
  const page = await (await launchChromium(context)).newPage();
  await page.goto(`${await site.listen({ host: '127.0.0.1', port: 0 })}/#${url}`);
  await page.waitForFunction('window.loaded', null, { timeout: 100_000 });
  return page.evaluate('window.loaded');
}

test("a viewer loads the rover that its bridge synced, with its texture, from urdf_get's link", async (context) => {
  const { id: robot_id } = await simulatedRobot(world, org, 'rover');
  const mcp = await org.owner.mcp();
  const { id: sync_id } = await mcp.ok('console_asset_sync_start', { robot_id });
  const sync = () => mcp.ok('console_asset_sync_get', { robot_id, sync_id });
  await expect.poll(sync).toMatchObject({ state: 'finished', failed: [] });
  expect((await sync()).stored).toBe((await mcp.ok('assets_list', { robot_id })).assets.length);

  const { url, missing } = await mcp.ok('urdf_get', { robot_id, references: 'relative' });
  expect(missing).toEqual([]);
  expect(await view(context, url)).toMatchObject({ textured: 1, failed: [] });
});

test('a viewer loads ANYmal C with its 47 meshes, 45 of them textured', async (context) => {
  const cwd = robotData(context);
  const paths = globSync('example-robot-data/robots/anymal_c_simple_description/*/*.{urdf,dae,jpg}', { cwd });
  const files = Object.fromEntries(paths.map((path) => [`package://${path}`, readFileSync(join(cwd, path))]));
  const { path } = await robotWithFiles(world, org, files);
  const { url } = await org.api.ok(`GET ${path}/urdf/link?references=relative`);
  expect(await view(context, url)).toEqual({ meshes: 47, textured: 45, failed: [] });
});

test('in each of 72 real URDFs, a reference is a link to its file or is listed as missing, and the rest is unchanged', async (context) => {
  const share = robotData(context);
  const urdfs = globSync(join(share, 'example-robot-data/**/*.urdf'));
  expect(urdfs).toHaveLength(72);
  const robot = await robotWithFiles(world, org);
  const opened = new Set<string>();
  const placeOf = (reference: string) => reference.replace(/^package:\/+/, '');

  for (const file of urdfs) {
    const source = readFileSync(file, 'utf8');
    const uncommented = source.replace(/<!--.*?-->/gs, '');
    const named = [...uncommented.matchAll(/<(?:mesh|texture)\s[^>]*?filename="([^"]+)"/g)].map(([, name]) => name!);
    const present = named.filter((name) => existsSync(join(share, placeOf(name))));
    // Each file stands in for itself with its own name, which shows where a link leads and spares 368 MB.
    for (const place of new Set(present.map(placeOf))) if (!robot.ids[place]) await robot.add(place, place);
    await robot.add('r.urdf', source);

    const { url, missing } = await org.api.ok(`GET ${robot.path}/urdf/link`);
    expect(new Set(missing), file).toEqual(new Set(named).difference(new Set(present)));
    const linked = await textAt(url);
    const LINK = /http:[^"]+\/api\/asset-links\/[^"]+/g;
    const links = linked.match(LINK) ?? [];
    const originals = present.values();
    expect(linked.replace(LINK, () => originals.next().value!) === source, file).toBe(true);
    expect(links, file).toHaveLength(present.length);
    for (const [index, link] of links.entries()) {
      if (opened.has(present[index]!)) continue;
      expect(await textAt(link)).toBe(placeOf(present[index]!));
      opened.add(present[index]!);
    }
  }
}, 300_000);
