import type { CameraExposure } from '@fleetless/contracts/config';
import type { Fleet, Link, OFFLINE } from '../robots/index.ts';
import { repeat } from '../robots/index.ts';
import { digestOf, MINUTE_MS, oneLine, type Runtime } from '../runtime/index.ts';

export interface Frame {
  image: Uint8Array;
  /** When we received it. */
  at: number;
  definition: string;
}

interface Camera {
  frame?: Frame;
  saved?: Frame;
  error?: string | undefined;
  next?: PromiseWithResolvers<void> | undefined;
}

export interface Cameras {
  /** The newest frame of this link, asked for anew where the bridge can do that. */
  take(orgId: string, robotId: string, slug: string): Promise<Pick<Camera, 'frame' | 'error'> | typeof OFFLINE>;
  /** The cameras of online robots that have missed three snapshots in a row. */
  silent(orgId: string): Promise<{ robotId: string; slug: string; error: string | undefined }[]>;
  close(): Promise<void>;
}

const RECENT_MS = 200;
const WAIT_MS = 3000;
const MISSED_SNAPSHOTS = 3;

/** A frame from another source is never shown as this camera's. */
export function definitionOf({ source }: CameraExposure): string {
  return digestOf({ ...source, credentials: undefined });
}

export function createCameras({ database, clock, log }: Runtime, fleet: Fleet): Cameras {
  async function save({ link, cameras }: { link: Link; cameras: Map<string, Camera> }): Promise<void> {
    for (const [slug, camera] of cameras) {
      if (!link.isOpen) camera.next?.resolve();
      const { frame } = camera;
      if (!frame || frame === camera.saved) continue;
      await database.inOrg(
        link.orgId,
        (db) => db.query`
          INSERT INTO camera_frames (robot_id, slug, image, definition, received_at)
          SELECT id, ${slug}, ${frame.image}, ${frame.definition}, ${new Date(frame.at)} FROM robots WHERE id = ${link.robotId}::uuid
          ON CONFLICT (org_id, robot_id, slug) DO UPDATE
          SET image = excluded.image, definition = excluded.definition, received_at = excluded.received_at`,
      );
      camera.saved = frame;
    }
  }
  const stateOf = fleet.keep({ restore: async (link) => ({ link, cameras: new Map<string, Camera>() }), save });

  function cameraOf(link: Link, slug: string): Camera | undefined {
    if (link.robot.exposures.get(slug)?.kind !== 'camera') return undefined;
    return stateOf(link).cameras.getOrInsert(slug, {});
  }

  fleet.on('snapshot', (link, { slug, image }) => {
    const exposure = link.robot.exposures.get(slug);
    const camera = cameraOf(link, slug);
    if (exposure?.kind !== 'camera' || !camera) return;
    camera.frame = { image, at: clock.now(), definition: definitionOf(exposure) };
    camera.error = undefined;
    camera.next?.resolve();
  });
  fleet.on('camera_state', (link, { slug, error }) => {
    const camera = cameraOf(link, slug);
    if (camera) camera.error = error ? oneLine(error.code) : undefined;
  });
  fleet.on('reconfigured', (link) => {
    const { cameras } = stateOf(link);
    for (const slug of cameras.keys()) if (!link.robot.exposures.has(slug)) cameras.delete(slug);
  });

  /** Callers who arrive together share one request. */
  function nextFrame(link: Link, slug: string, camera: Camera): Promise<void> {
    if (camera.next) return camera.next.promise;
    const next = Promise.withResolvers<void>();
    const timer = setTimeout(next.resolve, WAIT_MS);
    camera.next = next;
    link.send({ type: 'snapshot_request', slug });
    return next.promise.finally(() => {
      clearTimeout(timer);
      camera.next = undefined;
    });
  }

  function silentOn(link: Link): Awaited<ReturnType<Cameras['silent']>> {
    return Object.entries(link.robot.config?.cameras ?? {}).flatMap(([slug, { snapshot_interval_seconds }]) => {
      const { frame, error } = cameraOf(link, slug) ?? {};
      const quietMs = clock.now() - (frame?.at ?? link.connectedAt);
      return quietMs > MISSED_SNAPSHOTS * snapshot_interval_seconds * 1000
        ? { robotId: link.robotId, slug, error }
        : [];
    });
  }
  const silent = fleet.gather('cameras.silent', (links, _input: null) => [...links.values()].flatMap(silentOn));

  async function saveAll(): Promise<void> {
    for (const link of fleet.links()) if (link.isOpen) await save(stateOf(link));
  }

  return {
    take: fleet.onHolder('cameras.take', async (link, slug: string) => {
      const camera = cameraOf(link, slug) ?? {};
      const isRecent = camera.frame && clock.now() - camera.frame.at < RECENT_MS;
      if (!isRecent && link.features.includes('snapshot_request')) await nextFrame(link, slug, camera);
      return { frame: camera.frame, error: camera.error };
    }),
    silent: async (orgId) => (await silent(orgId, null)).flat(),
    close: repeat(MINUTE_MS, saveAll, log, 'Camera frames were not saved'),
  };
}
