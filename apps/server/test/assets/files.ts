import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Json } from '../harness/clients.ts';
import type { TestOrg } from '../harness/org.ts';
import type { World } from '../harness/world.ts';

export function uploadHeaders(name: string, kind = kindOf(name)) {
  return { 'x-fleetless-asset-kind': kind, 'x-fleetless-asset-name-encoded': encodeURIComponent(name) };
}

function kindOf(name: string) {
  if (name.endsWith('.urdf')) return 'urdf';
  if (/\.(png|jpe?g)$/i.test(name)) return 'texture';
  return /\.(stl|dae|obj|gltf|glb)$/i.test(name) ? 'mesh' : 'other';
}

/** A robot that is not connected, whose files an admin uploads. */
export async function robotWithFiles(world: World, org: TestOrg, files: Record<string, string | Buffer> = {}) {
  const robot = await org.robot();
  const path = `/api/robots/${robot.id}`;

  async function upload(
    name: string,
    body: RequestInit['body'],
    headers: Record<string, string> = org.api.credentials,
  ) {
    const response = await fetch(`${world.url}${path}/assets`, {
      method: 'POST',
      headers: { ...uploadHeaders(name), ...headers },
      body,
      duplex: 'half',
      redirect: 'error',
    });
    return { status: response.status, body: (await response.json()) as Json };
  }

  const ids: Record<string, string> = {};
  async function add(name: string, body: RequestInit['body']) {
    const answer = await upload(name, body);
    if (answer.status !== 200) throw new Error(`${name} was refused: ${JSON.stringify(answer.body)}`);
    ids[name] = answer.body.id;
    return answer.body;
  }
  for (const [name, body] of Object.entries(files)) await add(name, body);

  const linkTo = async (name: string): Promise<string> =>
    (await org.api.ok(`GET ${path}/assets/${ids[name]}/link`)).url;
  return { ...robot, path, ids, upload, add, linkTo };
}

/** Every file under the data folder's assets, half-written ones too. */
export async function filesOnDisk(world: World) {
  const entries = await readdir(join(world.settings.dataDir, 'assets'), { recursive: true, withFileTypes: true }).catch(
    () => [],
  );
  return entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .toSorted();
}

export const textAt = async (url: string | URL) => (await fetch(url)).text();

export function urdfNaming(...references: string[]) {
  const visuals = references.map((name) => `<visual><geometry><mesh filename="${name}"/></geometry></visual>`);
  return `<robot name="test"><link name="base">${visuals.join('')}</link></robot>`;
}

export const filenamesIn = (urdf: string) => [...urdf.matchAll(/filename="([^"]*)"/g)].map(([, name]) => name!);
