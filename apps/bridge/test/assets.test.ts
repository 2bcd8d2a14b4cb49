import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { linkedToRos } from './platform-stand-in.ts';
import { standInRosbridge } from './rosbridge-stand-in/index.ts';

function workspace(files: Record<string, string>): string {
  const root = mkdtempSync(join(tmpdir(), 'fleetless-bridge-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

/** A robot whose URDF names these meshes, with `share` as its one package folder. */
async function robotWith(root: string, meshes: string[]) {
  const visuals = meshes.map((name) => `<visual><geometry><mesh filename="${name}"/></geometry></visual>`).join('');
  const data = `<robot><link>${visuals}<!-- <mesh filename="old.stl"/> --></link><plugin filename="lib.so"/></robot>`;
  const robot = await standInRosbridge();
  robot.publisher('/robot_description', 'std_msgs/msg/String', { data });
  const { platform } = await linkedToRos(robot.url, {}, [join(root, 'share')]);
  await expect.poll(() => platform.all('assets_available')).toEqual([{ type: 'assets_available', urdf: true, meshes }]);
  return { ...platform, uploaded: () => platform.uploads.map(({ name }) => name) };
}

describe('an asset sync', () => {
  it('uploads what the URDF names and what those files name, once each', async () => {
    const root = workspace({
      'share/arm/meshes/Bäse plate.STL': 'solid',
      'share/arm/meshes/hand.obj': 'mtllib hand.mtl\r\nv 0 0 0',
      'share/arm/meshes/hand.mtl': 'map_Kd -s 1 1 1 ..\\skins\\my skin.png\nmap_Ks ../skins/my skin.png',
      'share/arm/meshes/tool.gltf': '{"buffers": [{"uri": "tool%20data.bin"}], "images": [{"uri": "data:,"}, {}]}',
      'share/arm/meshes/tool data.bin': 'vertices',
      'share/arm/skins/my skin.png': 'pixels',
    });
    const meshes = [
      'package:///arm/meshes/Bäse plate.STL',
      'package://arm/meshes/hand.obj',
      `file://${root}/share/arm/meshes/tool.gltf`,
    ];
    const { sync, uploaded, uploads } = await robotWith(root, meshes);

    expect(await sync(meshes)).toMatchObject({ state: 'finished', failed: [] });
    expect(uploaded()).toEqual([
      'robot_description',
      'package://arm/meshes/Bäse plate.STL',
      'package://arm/meshes/hand.obj',
      'package://arm/meshes/tool.gltf',
      'package://arm/meshes/hand.mtl',
      'package://arm/meshes/tool data.bin',
      'package://arm/skins/my skin.png',
    ]);
    expect(uploads.at(-1)).toMatchObject({ kind: 'texture', mime: 'image/png', body: Buffer.from('pixels') });
  });

  it('reads nothing outside the package folders, nothing but meshes, and nothing that the URDF does not name', async () => {
    const root = workspace({
      'private.stl': 'private',
      'private.png': 'private',
      'share-too/arm/near.stl': 'private',
      'share/arm/settings.yaml': 'private',
      'share/arm/unnamed.stl': 'private',
      'share/arm/sly.mtl': 'map_Kd ../../private.png\nmap_Ks settings.yaml',
    });
    symlinkSync(join(root, 'private.stl'), join(root, 'share/arm/link.stl'));
    symlinkSync(join(root, 'share/arm/settings.yaml'), join(root, 'share/arm/disguise.stl'));
    const outside = [
      'package://arm/../../private.stl',
      'package://../private.stl',
      'package:///../private.stl',
      'package://arm/link.stl',
      'package://arm/disguise.stl',
      'package://arm/settings.yaml',
      `file://${root}/private.stl`,
      `file://${root}/share/../private.stl`,
      `${root}/share-too/arm/near.stl`,
    ];
    const { sync, uploaded } = await robotWith(root, [...outside, 'package://arm/sly.mtl']);

    const { failed } = await sync([...outside, 'package://arm/unnamed.stl', 'package://arm/sly.mtl']);
    expect(uploaded()).toEqual(['robot_description', 'package://arm/sly.mtl']);
    expect(failed.map(({ kind }) => kind)).toEqual(Array(outside.length + 3).fill('unresolvable'));
  });

  it('waits when it is told to, refuses a second sync meanwhile, and reports what was turned down', async () => {
    const meshes = ['package://arm/big.stl'];
    const { sync, uploaded, uploadRefusals } = await robotWith(workspace({ 'share/arm/big.stl': 'solid' }), meshes);
    uploadRefusals.push(
      { status: 429, body: { message: 'Slow down.', details: { retry_after_ms: 20 } } },
      { status: 409, body: { message: 'The quota is used up.' } },
    );

    const [first, second] = await Promise.all([sync(meshes), sync(meshes)]);
    expect(second.state).toBe('refused_busy');
    expect(first).toMatchObject({ done: 1, total: 2, failed: [{ reference: 'robot_description', kind: 'refused' }] });
    expect(uploaded()).toEqual(meshes);
  });
});
