import { Refusal } from '@fleetless/contracts/errors';
import type { Asset } from '@fleetless/db';
import { z } from 'zod';
import { recordEvents } from '../audit/index.ts';
import {
  defineRead,
  id,
  nextCursor,
  pageInput,
  pageQuery,
  robotId,
  type TxContext,
  timestamp,
  toPage,
} from '../operation/index.ts';
import { MINUTE_MS } from '../runtime/index.ts';
import { LINKS_PATH, signedPath } from './link-token.ts';
import { assetRecord, assetTarget, findAsset, findUrdf, missingFrom, toRecord } from './records.ts';

const LINK_LIFE_MS = 15 * MINUTE_MS;

const link = z.object({ url: z.string(), expires_at: timestamp });
const missing = z.array(z.string()).describe('The meshes and textures that the URDF names and the robot has not got.');

export const listAssets = defineRead({
  tool: 'assets_list',
  route: 'GET /api/robots/:robot_id/assets',
  access: 'robot',
  capability: 'assets',
  title: "List a robot's 3D files",
  description:
    "List a robot's stored URDF, meshes and textures. `urdf` is null if it has none, else says which files it names are missing. To fetch one file use asset_get; for the whole model, urdf_get.",
  input: z.strictObject({ robot_id: robotId, ...pageInput }),
  output: z.object({
    assets: z.array(assetRecord),
    urdf: z.object({ asset_id: z.string(), missing }).nullable(),
    next_cursor: nextCursor,
  }),
  async run({ db }, input) {
    const { robot_id } = input;
    const found = await db.asset.findMany({ ...pageQuery(input, { robot_id }), omit: { references: true } });
    const { rows, next_cursor } = toPage(found, input);
    const urdf = await findUrdf(db, robot_id);
    return {
      assets: rows.map(toRecord),
      urdf: urdf && { asset_id: urdf.id, missing: await missingFrom(db, urdf) },
      next_cursor,
    };
  },
});

export const getAsset = defineRead({
  tool: 'asset_get',
  route: 'GET /api/robots/:robot_id/assets/:asset_id/link',
  access: 'robot',
  capability: 'assets',
  title: 'Get a link to a file',
  description:
    'Get a download URL for one file from assets_list. Anyone who has it can use it for 15 minutes, without signing in; after that, call again.',
  input: z.strictObject({ robot_id: robotId, asset_id: id('The asset, from assets_list.') }),
  output: link,
  run: async (context, { robot_id, asset_id }) => mint(context, await findAsset(context.db, robot_id, asset_id), false),
});

export const getUrdf = defineRead({
  tool: 'urdf_get',
  route: 'GET /api/robots/:robot_id/urdf/link',
  access: 'robot',
  capability: 'assets',
  title: "Get a link to a robot's 3D model",
  description:
    "Get a URL for the robot's URDF, in which each mesh and texture is a link too: all that a 3D viewer needs. Anyone who has it can use it for 15 minutes, without signing in. `missing` lists the files that will not load.",
  input: z.strictObject({
    robot_id: robotId,
    references: z
      .enum(['absolute', 'relative'])
      .default('absolute')
      .describe("How the links inside are written. urdf-loader's load() needs relative."),
  }),
  output: link.extend({ missing }),
  async run(context, { robot_id, references }) {
    const urdf = await findUrdf(context.db, robot_id);
    if (!urdf) {
      throw new Refusal('not_found', "No URDF is stored for this robot. An admin can sync the robot's assets.");
    }
    return { ...(await mint(context, urdf, references === 'relative')), missing: await missingFrom(context.db, urdf) };
  },
});

/** Handing out a credential is audited, although it changes nothing. */
async function mint(context: TxContext, asset: Asset, relative: boolean): Promise<z.input<typeof link>> {
  const { caller, clock, vault, settings } = context;
  if (!caller.connection) throw new Refusal('forbidden', 'A link belongs to a connection. Sign in, or use a key.');

  const expires_at = new Date(clock.now() + LINK_LIFE_MS);
  recordEvents(context, {
    action: 'asset.link',
    target: assetTarget(asset),
    details: { robot_id: asset.robot_id, expires_at: expires_at.toISOString() },
  });
  const claims = {
    robotId: asset.robot_id,
    assetId: asset.id,
    connectionId: caller.connection.id,
    expiresAt: expires_at.getTime(),
    relative,
  };
  return { url: `${settings.publicUrl}${LINKS_PATH}/${signedPath(vault, claims, asset.path)}`, expires_at };
}
