import type { BridgeDocument } from '@fleetless/contracts/config/runtime';
import { explain } from '../problem.ts';
import { createBindings } from './bindings.ts';
import type { Context } from './context.ts';
import { toJpeg } from './jpeg.ts';

type Entry = BridgeDocument['cameras'][string];

interface Camera {
  snap(): Promise<void>;
  resume(): void;
  close(): void;
}

interface Cameras {
  apply(document: Pick<BridgeDocument, 'cameras'>): void;
  resume(): void;
  pause(): void;
  snap(slug: string): void;
}

export function createCameras(context: Context): Cameras {
  const cameras = createBindings((slug, entry: Entry) => bindCamera(context, slug, entry));

  return {
    apply: (document) => cameras.apply(document.cameras),
    resume: () => cameras.each((camera) => camera.resume()),
    pause: () => cameras.each((camera) => camera.close()),
    snap: (slug) => void cameras.get(slug)?.snap(),
  };
}

function bindCamera({ driver, link, log }: Context, slug: string, entry: Entry): Camera {
  const { source } = entry;
  let timer: NodeJS.Timeout | undefined;
  let snapping = false;
  let fault: string | undefined;

  function report(error: { code: string; message: string } | null): void {
    if (error?.message === fault) return;
    fault = error?.message;
    if (error) log.warn(`No picture from ${slug}. ${error.message}`);
    // `publishing` is about live video, which this bridge never sends.
    link.send({ type: 'camera_state', slug, publishing: false, error, cause: 'source', observed_at_ms: Date.now() });
  }

  async function snap(): Promise<void> {
    if (snapping || source.kind !== 'ros') return;
    snapping = true;
    try {
      const picture = await driver.capture({ name: source.topic, type: source.type });
      const timestamp_ms = Date.now();
      const jpeg = await toJpeg(picture, entry);
      // Meanwhile the slug may have come to mean another camera.
      if (!timer) return;
      link.sendSnapshot({ type: 'snapshot', slug, mime: 'image/jpeg', timestamp_ms, ...jpeg });
      report(null);
    } catch (error) {
      if (timer) report(explain(error));
    } finally {
      snapping = false;
    }
  }

  return {
    snap,
    resume() {
      // Called again when the robot has changed, which may have mended the camera.
      if (timer && !fault) return;
      timer ??= setInterval(() => link.congested() || void snap(), entry.snapshot_interval_seconds * 1000);
      void snap();
    },
    close() {
      clearInterval(timer);
      timer = undefined;
      fault = undefined;
    },
  };
}
