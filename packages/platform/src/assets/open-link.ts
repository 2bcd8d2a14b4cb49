import { buffer } from 'node:stream/consumers';
import { readUrdf } from '@fleetless/contracts/assets';
import type { Asset, Tx } from '@fleetless/db';
import type { Services } from '../operation/index.ts';
import { type Content, contentOf } from './content.ts';
import { claimsOf, LINKS_PATH, type LinkClaims, signedPath } from './link-token.ts';
import { besidePath, resolverOf } from './paths.ts';
import { filesOf } from './records.ts';

/** What a link opens, given its token and the path after it. Undefined for every refusal alike. */
export async function openLink(services: Services, token: string, path?: string): Promise<Content | undefined> {
  const { vault, clock, gate, database, assets } = services;
  const claims = claimsOf(vault, token);
  if (!claims || claims.expiresAt <= clock.now()) return undefined;
  const minter = await gate.byConnection(claims.connectionId);
  if (!minter || !(await services.robotsOf(minter)).rightsOn(claims.robotId)?.assets) return undefined;

  const asset = await database.inOrg(minter.orgId, async (db) => {
    const signed = await db.asset.findFirst({ where: { id: claims.assetId, robot_id: claims.robotId } });
    return !signed || !path || path === signed.path ? signed : neededBy(db, signed, path);
  });
  if (!asset) return undefined;

  const content = contentOf(assets.blobs, asset);
  if (asset.kind !== 'urdf') return content;
  // A relative link starts from the URDF's folder: that is its token, unless the token is all there is.
  const fromFolder = path === undefined ? '' : '../';
  const base = claims.relative ? fromFolder : `${services.settings.publicUrl}${LINKS_PATH}/`;
  const urdf = await linkedUrdf(services, asset, claims, base);
  return { ...content, size: urdf.length, read: async (range) => urdf.subarray(range?.start, range && range.end + 1) };
}

/** The file at `path`, if the mesh names it, or names a material that does. */
async function neededBy(db: Tx, mesh: Asset, path: string): Promise<Asset | undefined> {
  if (mesh.kind === 'urdf' || mesh.references.length === 0) return undefined;
  const files = Map.groupBy(await filesOf(db, mesh.robot_id), (file) => file.path.toLowerCase());
  function idAt(place: string): string | undefined {
    const alike = files.get(place.toLowerCase()) ?? [];
    return (alike.find((file) => file.path === place) ?? alike[0])?.id;
  }
  const placesIn = (file: Asset): string[] => file.references.map((reference) => besidePath(file.path, reference));

  const named = placesIn(mesh);
  const materialIds = named.flatMap((place) => (/\.mtl$/i.test(place) && idAt(place)) || []);
  const materials = materialIds.length > 0 ? await db.asset.findMany({ where: { id: { in: materialIds } } }) : [];
  const opened = [...named, ...materials.flatMap(placesIn)].map(idAt);
  const id = idAt(path);
  return id && opened.includes(id) ? ((await db.asset.findUnique({ where: { id } })) ?? undefined) : undefined;
}

/** The URDF with a link in place of each reference that resolves. Every other byte stays as it is. */
async function linkedUrdf(services: Services, asset: Asset, claims: LinkClaims, base: string): Promise<Buffer> {
  const { database, assets, vault } = services;
  const resolve = resolverOf(await database.inOrg(asset.org_id, (db) => filesOf(db, asset.robot_id)));
  const urdf = await buffer(await assets.blobs.read(asset.blob_key));

  const parts: Buffer[] = [];
  let copied = 0;
  for (const { value, start, end } of readUrdf(urdf).places) {
    const file = resolve(value);
    if (!file) continue;
    const link = base + signedPath(vault, { ...claims, assetId: file.id }, file.path);
    parts.push(urdf.subarray(copied, start), Buffer.from(link));
    copied = end;
  }
  return Buffer.concat([...parts, urdf.subarray(copied)]);
}
