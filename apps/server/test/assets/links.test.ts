import { MINUTE_MS } from '@fleetless/platform/runtime';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { useWorld } from '../harness/world.ts';
import { filenamesIn, robotWithFiles, textAt, urdfNaming } from './files.ts';

const world = await useWorld();
const org = await world.org();

function glb(json: object) {
  const chunk = Buffer.from(JSON.stringify(json));
  const header = Buffer.alloc(20, 'glTF');
  header.writeUInt32LE(chunk.length, 12);
  return Buffer.concat([header, chunk, Buffer.from('binary chunk')]);
}

const robot = await robotWithFiles(world, org, {
  'arm.urdf': urdfNaming('package://arm/meshes/base.stl', 'package://arm/meshes/absent.stl'),
  'package://arm/meshes/base.stl': 'solid base',
  'package://arm/meshes/hand.dae': `<COLLADA>${' '.repeat(262_128)}<library_images>
    <image><init_from>../textures/Skin%20Tone.PNG</init_from></image>
    <!-- <image><init_from>../textures/private.png</init_from></image> -->
  </library_images></COLLADA>`,
  'package://arm/meshes/wrist.obj': `${'v 0 0 0\n'.repeat(32_767)}mtllib materials/wrist.mtl\r\nv 1 1 1`,
  'package://arm/meshes/materials/wrist.mtl': 'newmtl steel\nmap_Kd -s 1 1 1 ..\\..\\textures\\steel.png',
  'package://arm/meshes/elbow.gltf': JSON.stringify({ buffers: [{ uri: 'elbow.bin' }] }),
  'package://arm/meshes/elbow.bin': 'elbow',
  'package://arm/meshes/finger.glb': glb({ images: [{ uri: '../textures/steel.png' }] }),
  'package://arm/textures/skin tone.png': 'skin',
  'package://arm/textures/steel.png': 'steel',
  'package://arm/textures/private.png': 'private',
  'page.html': '<script>alert(1)</script>',
  'drawing.svg': '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>',
});
const robot_id = robot.id;
const asset_id = robot.ids['package://arm/meshes/base.stl'];
const meshLink = (name: string) => robot.linkTo(`package://arm/meshes/${name}`);
const tokenOf = (url: string) => new URL(url).pathname.split('/')[3]!;
const bare = (url: string) => `${world.url}/api/asset-links/${tokenOf(url)}`;

async function answerTo(url: string | URL) {
  const response = await fetch(url);
  const headers = [...response.headers].filter(([name]) => name !== 'date');
  return { status: response.status, headers, body: await response.text() };
}
const REFUSAL = await answerTo(`${world.url}/api/asset-links/nothing`);

async function viewer(assets = true) {
  const person = await org.member();
  const grants = [{ robot_id, slugs: ['robot_details'] }];
  const { appId, roleId } = await org.grant(person, { grants, capabilities: { assets } });
  const withdraw = () => org.api.ok(`PUT /api/apps/${appId}/roles/${roleId}/permissions`, { grants });
  return { person, mcp: await person.mcp(), withdraw };
}

describe('a link', () => {
  test('opens its file for anyone, from any origin, with or without its path', async () => {
    const { url, expires_at } = await (await viewer()).mcp.ok('asset_get', { robot_id, asset_id });
    expect(url).toBe(`${bare(url)}/arm/meshes/base.stl`);
    expect((Date.parse(expires_at) - world.clock.now()) / MINUTE_MS).toBeCloseTo(15, 0);

    const response = await fetch(url, { headers: { origin: 'https://viewer.example' } });
    expect(await response.text()).toBe('solid base');
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'access-control-allow-origin': '*',
      'content-type': 'model/stl',
      'cache-control': 'no-store',
      'referrer-policy': 'no-referrer',
    });
    expect(await textAt(bare(url))).toBe('solid base');
  });

  test.for([
    ['bytes=6-9', 206, 'bytes 6-9/10', 'base'],
    ['bytes=-2', 206, 'bytes 8-9/10', 'se'],
    ['bytes=6-999', 206, 'bytes 6-9/10', 'base'],
    ['bytes=10-', 416, 'bytes */10', ''],
    ['bytes=0-1,4-5', 200, null, 'solid base'],
    ['nonsense', 200, null, 'solid base'],
  ] as const)('answers Range: %s with %i', async ([range, ...expected]) => {
    const response = await fetch(await meshLink('base.stl'), { headers: { range } });
    expect([response.status, response.headers.get('content-range'), await response.text()]).toEqual(expected);
  });

  test('answers HEAD with the length, and a range of a URDF with those of its rewritten bytes', async () => {
    const head = await fetch(await meshLink('base.stl'), { method: 'HEAD' });
    expect([head.status, head.headers.get('content-length'), await head.text()]).toEqual([200, '10', '']);
    const url = await robot.linkTo('arm.urdf');
    const part = await fetch(url, { headers: { range: 'bytes=70-169' } });
    expect(await part.text()).toBe((await textAt(url)).slice(70, 170));
  });

  test.for(['page.html', 'drawing.svg'])('serves %s as inert bytes, as the API does', async (name) => {
    const linked = await fetch(await robot.linkTo(name));
    const direct = await org.api.call(`GET ${robot.path}/assets/${robot.ids[name]}`);
    for (const { headers } of [linked, direct]) {
      expect(Object.fromEntries(headers)).toMatchObject({
        'content-type': 'application/octet-stream',
        'content-disposition': 'attachment',
        'x-content-type-options': 'nosniff',
        'content-security-policy': "sandbox; default-src 'none'",
      });
    }
  });

  test.for([
    ['hand.dae', '../textures/Skin%20Tone.PNG', 'skin'],
    ['wrist.obj', 'materials/wrist.mtl', 'newmtl steel'],
    ['wrist.obj', '../textures/steel.png', 'steel'],
    ['elbow.gltf', 'elbow.bin', 'elbow'],
    ['finger.glb', '../textures/steel.png', 'steel'],
  ] as const)('to %s also opens %s, and nothing that it does not name', async ([mesh, reference, content]) => {
    const url = await meshLink(mesh);
    expect((await textAt(new URL(reference, url))).split('\n')[0]).toBe(content);
    expect(await answerTo(new URL('../textures/private.png', url))).toEqual(REFUSAL);
    expect(await answerTo(new URL('base.stl', url))).toEqual(REFUSAL);
  });

  test('is audited when it is made, never when it is fetched, and its token is in no record or log', async () => {
    const { person, mcp } = await viewer();
    const urls = [
      (await mcp.ok('asset_get', { robot_id, asset_id })).url,
      (await mcp.ok('urdf_get', { robot_id })).url,
    ];
    for (const url of urls) await textAt(url);
    const events = await world.sql('SELECT action, target_id FROM audit_events WHERE actor_id = $1 ORDER BY id', [
      person.id,
    ]);
    expect(events).toEqual([asset_id, robot.ids['arm.urdf']].map((target_id) => ({ action: 'asset.link', target_id })));
    const kept = JSON.stringify([await world.rows(), world.logs]);
    expect(urls.filter((url) => kept.includes(tokenOf(url)))).toEqual([]);
  });
});

describe('a linked URDF', () => {
  test('has links that work from wherever it was fetched, and leaves what is missing as it was', async () => {
    const absolute = await org.api.ok(`GET ${robot.path}/urdf/link`);
    const relative = await org.api.ok(`GET ${robot.path}/urdf/link?references=relative`);
    expect(absolute.missing).toEqual(['package://arm/meshes/absent.stl']);
    for (const url of [absolute.url, relative.url, bare(relative.url)]) {
      const [base = '', absent] = filenamesIn(await textAt(url));
      expect(URL.canParse(base)).toBe(url === absolute.url);
      expect(await textAt(new URL(base, url))).toBe('solid base');
      expect(absent).toBe('package://arm/meshes/absent.stl');
    }
  });

  test('changes nothing but the references that resolve, and expands no entity', async () => {
    const around = (...[a, b, c]: string[]) => `\uFEFF<?xml version="1.0"?>\r
<!DOCTYPE robot [<!ENTITY named "a.stl"><!ENTITY disk SYSTEM "file:///etc/hostname">]>
<robot name="Größe > &disk;"><!-- <mesh filename="a.stl"/> --><![CDATA[<mesh filename="a.stl"/>]]>
  <plugin filename="a.stl"/><mesh filename="&named;"/><mesh scale='1 1 1' filename = '${a}' />
  <texture\n filename="${b}"></texture><mesh filename="${c}"/></robot>`;
    const source = around('a.stl', 'R&amp;D/it&#39;s größer.png', 'FILE:///opt/share/P/A.STL');
    const files = { 'r.urdf': source, 'package://p/a.stl': 'a', "package://p/R&D/it's größer.png": 'b' };
    const { path } = await robotWithFiles(world, org, files);

    const { url, missing } = await org.api.ok(`GET ${path}/urdf/link`);
    const linked = Buffer.from(await (await fetch(url)).bytes()).toString();
    const links = linked.match(/http:[^"']+/g) ?? [];
    expect(linked).toBe(around(...links));
    expect(await Promise.all(links.map(textAt))).toEqual(['a', 'b', 'a']);
    expect(missing).toEqual(['&named;']);
  });

  test("finds nothing among another robot's files", async () => {
    const other = await robotWithFiles(world, org, { 'r.urdf': urdfNaming('package://arm/meshes/base.stl') });
    expect((await org.api.ok(`GET ${other.path}/assets`)).urdf.missing).toEqual(['package://arm/meshes/base.stl']);
    expect((await org.api.call(`GET ${other.path}/assets/${asset_id}/link`)).status).toBe(404);
  });
});

describe('the same 404 answers a link', () => {
  test('that is altered anywhere', async () => {
    expect(REFUSAL.status).toBe(404);
    const url = await meshLink('base.stl');
    const token = tokenOf(url);
    const edits = fc.tuple(fc.nat(token.length), fc.constantFrom('', 'A', 'z', '_', '=', '%00'), fc.nat(1));
    const refused = fc.property(edits, async ([at, put, cut]) => {
      const altered = token.slice(0, at) + put + token.slice(at + cut);
      fc.pre(altered !== token);
      expect(await answerTo(url.replace(token, altered))).toEqual(REFUSAL);
    });
    await fc.assert(refused, { seed: 7, numRuns: 100 });
  });

  test('that is pointed at another file', async () => {
    const [mesh, urdf] = [bare(await meshLink('base.stl')), bare(await robot.linkTo('arm.urdf'))];
    for (const path of ['arm/meshes/hand.dae', 'robot.urdf', '..%2F..%2Fsecret', '%00', 'x'.repeat(3000)]) {
      expect(await answerTo(`${mesh}/${path}`)).toEqual(REFUSAL);
    }
    expect(await answerTo(`${urdf}/arm/meshes/base.stl`)).toEqual(REFUSAL);
  });

  test('whose percent-encoding is malformed', async () => {
    const url = await meshLink('base.stl');
    for (const broken of [`${url}%`, `${bare(url)}%zz`, `${bare(url)}/%E0%A4`]) {
      expect(await answerTo(broken)).toEqual(REFUSAL);
    }
  });

  test('that has expired, and so do the links of a URDF that was fetched late', async () => {
    const url = await robot.linkTo('arm.urdf');
    world.clock.advance(13 * MINUTE_MS);
    const [inner = ''] = filenamesIn(await textAt(url));
    expect(await textAt(inner)).toBe('solid base');
    world.clock.advance(2 * MINUTE_MS);
    expect([await answerTo(url), await answerTo(inner)]).toEqual([REFUSAL, REFUSAL]);
  });

  const user = ({ person }: Viewer) => `/api/org/users/${person.id}`;
  type Viewer = Awaited<ReturnType<typeof viewer>>;
  test.for<[string, (one: Viewer) => Promise<unknown>]>([
    ['lost the capability', ({ withdraw }) => withdraw()],
    ['lost the connection', (one) => org.api.ok(`DELETE ${user(one)}/connections/${one.mcp.connectionId}`)],
    ['lost MCP', (one) => org.api.ok(`PATCH ${user(one)}`, { mcp_access: 'denied' })],
    ['been deleted', (one) => org.api.ok(`DELETE ${user(one)}`)],
  ])('whose person has %s', async ([, end]) => {
    const one = await viewer();
    const { url } = await one.mcp.ok('urdf_get', { robot_id });
    const [inner = ''] = filenamesIn(await textAt(url));
    expect(await textAt(inner)).toBe('solid base');
    await end(one);
    expect([await answerTo(url), await answerTo(inner)]).toEqual([REFUSAL, REFUSAL]);
  });
});

test('the bytes need the capability and a credential for the API, which an MCP token is not', async () => {
  const [granted, lacking] = [await viewer(), await viewer(false)];
  const route = `GET ${robot.path}/assets/${asset_id}`;
  expect(String((await (await granted.person.rest()).call(route)).body)).toBe('solid base');
  expect((await (await lacking.person.rest()).call(route)).body.code).toBe('capability_required');
  expect((await lacking.mcp.call('urdf_get', { robot_id })).error?.code).toBe('capability_required');
  expect((await (await world.org()).api.call(route)).body.code).toBe('forbidden');
  expect((await org.api.call(route, undefined, { authorization: `Bearer ${granted.mcp.token}` })).status).toBe(401);
});
