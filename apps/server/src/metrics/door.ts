import type { Platform } from '@fleetless/platform';
import Fastify from 'fastify';
import { collectDefaultMetrics, Registry } from 'prom-client';
import { listen } from '../http/listen.ts';
import { measure } from './measure.ts';

export interface Metrics extends AsyncDisposable {
  /** What the doors must use for their calls to be counted. */
  platform: Platform;
}

/** Serves /metrics on a port of its own, so that the public proxy never leads to it. */
export async function serveMetrics(platform: Platform, host: string, port: number): Promise<Metrics> {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const measured = measure(platform, registry);

  const app = Fastify({ forceCloseConnections: true });
  app.get('/metrics', async (_request, reply) => reply.type(registry.contentType).send(await registry.metrics()));
  await listen(app, host, port, 'FLEETLESS_METRICS_PORT');
  return { platform: measured, [Symbol.asyncDispose]: () => app.close() };
}
