import { openAsBlob } from 'node:fs';
import { fileReferences, urdfReferences } from '@fleetless/contracts/assets';
import { type BridgeFrame, type PlatformFrame, URDF_NAME } from '@fleetless/contracts/frames';
import type { Context } from '../core/context.ts';
import { explain, Problem } from '../problem.ts';
import { locate, type PackageFile } from './packages.ts';
import { type Upload, upload } from './upload.ts';

type Request = PlatformFrame<'asset_request'>;
type Progress = BridgeFrame<'asset_progress'>;

const MAX_FAILURES_LISTED = 1000;

interface AssetSync {
  /** Tells the platform what there is. Nothing is uploaded until it asks. */
  announce(): Promise<void>;
  /** The next link has not been told. */
  forget(): void;
  sync(request: Request): Promise<void>;
  abort(): void;
}

export function createAssetSync(context: Context): AssetSync {
  const { driver, link } = context;
  const stopped = new AbortController();
  let busy = false;
  let announced: { urdf: string | undefined } | undefined;

  return {
    async announce() {
      const urdf = await driver.urdf();
      if (announced && announced.urdf === urdf) return;
      const meshes = urdf ? urdfReferences(urdf) : [];
      if (link.send({ type: 'assets_available', urdf: urdf !== undefined, meshes }) === 'sent') announced = { urdf };
    },
    forget: () => (announced = undefined),
    async sync(request) {
      const { sync_id } = request;
      const progress: Progress = { type: 'asset_progress', sync_id, done: 0, total: 0, failed: [], state: 'running' };
      if (busy) return void link.send({ ...progress, state: 'refused_busy' });

      busy = true;
      try {
        await uploadAll(context, request, progress, stopped.signal);
      } finally {
        busy = false;
        link.send({ ...progress, state: 'finished' });
      }
    },
    abort: () => stopped.abort(),
  };
}

async function uploadAll(
  { driver, link, log }: Context,
  request: Request,
  progress: Progress,
  signal: AbortSignal,
): Promise<void> {
  // Grows while it is walked, as meshes name their materials and textures.
  const wanted: { reference: string; from?: PackageFile }[] = request.meshes.map((reference) => ({ reference }));
  const sent = new Set<string>();
  let named = new Set<string>();

  async function step(reference: string, prepare: () => Promise<Upload | undefined>): Promise<void> {
    try {
      const file = await prepare();
      if (file) await upload(request, file, signal);
      progress.done++;
    } catch (error) {
      const kind = error instanceof Problem ? error.code : 'upload_failed';
      const details = explain(error).message;
      log.warn(`Did not upload ${reference}. ${details}`);
      if (progress.failed.length < MAX_FAILURES_LISTED) progress.failed.push({ reference, kind, details });
    }
    progress.total = wanted.length + 1;
    link.send(progress);
  }

  await step(URDF_NAME, async () => {
    const urdf = await driver.urdf();
    if (urdf === undefined) throw new Problem('unresolvable', 'The robot has no robot_description.');
    named = new Set(urdfReferences(urdf));
    return { name: URDF_NAME, kind: 'urdf', body: new Blob([urdf], { type: 'application/xml' }) };
  });

  for (const { reference, from } of wanted) {
    if (signal.aborted) return;
    await step(reference, async () => {
      // The platform may ask for what the URDF names, not for any file that it can guess.
      if (!from && !named.has(reference)) throw new Problem('unresolvable', 'The URDF does not name it.');
      const file = await locate(driver.packageFolders, reference, from);
      if (!file) throw new Problem('unresolvable', 'It is no mesh or texture under the folders given by --packages.');
      if (sent.has(file.uri)) return undefined;
      sent.add(file.uri);

      const body = await openAsBlob(file.path, { type: file.mime });
      // A mesh that we cannot parse is still uploaded: the viewer's loader may do better.
      const needed = await fileReferences(body, file.path).catch(() => []);
      for (const next of new Set(needed)) wanted.push({ reference: next, from: file });
      return { name: file.uri, kind: file.kind, body };
    });
  }
}
