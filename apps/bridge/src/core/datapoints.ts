import type { BridgeDocument } from '@fleetless/contracts/config/runtime';
import { createBindings } from './bindings.ts';
import type { Context } from './context.ts';
import { bindDatapoint } from './datapoint.ts';

// Backfill trickles, so that it crowds out neither live values nor the platform's patience with this robot.
const BACKFILL_BATCH = 20;
const BACKFILL_EVERY_MS = 100;

interface Datapoints {
  apply(document: Pick<BridgeDocument, 'datapoints'>): void;
  resume(): void;
  pause(): void;
}

export function createDatapoints(context: Context): Datapoints {
  const datapoints = createBindings((slug, entry: BridgeDocument['datapoints'][string]) =>
    bindDatapoint(context, slug, entry),
  );
  let live = false;
  let backfilling: NodeJS.Timeout | undefined;

  function backfill(): void {
    if (context.link.congested()) return;
    let room = BACKFILL_BATCH;
    datapoints.each((datapoint) => (room -= datapoint.backfill(room)));
    if (room > 0) clearInterval(backfilling);
  }

  return {
    apply: (document) => datapoints.apply(document.datapoints),
    resume() {
      if (live) return;
      live = true;
      datapoints.each((datapoint) => void datapoint.resume());
      backfilling = setInterval(backfill, BACKFILL_EVERY_MS);
    },
    pause() {
      live = false;
      clearInterval(backfilling);
      datapoints.each((datapoint) => datapoint.pause());
    },
  };
}
