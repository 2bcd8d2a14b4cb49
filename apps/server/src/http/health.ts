import { Refusal } from '@fleetless/contracts/errors';
import type { Platform } from '@fleetless/platform';
import type { FastifyInstance } from 'fastify';

export function serveHealth(app: FastifyInstance, platform: Platform, isReady: () => boolean): void {
  app.get('/healthz', async () => ({ status: 'alive' }));

  app.get('/readyz', async () => {
    if (platform.jobs.isDraining()) throw new Refusal('unavailable', 'This server is shutting down.');
    if (!isReady()) throw new Refusal('unavailable', 'This server is still starting.');
    await platform.database.crossTenant.housekeeping.ping();
    return { status: 'ready' };
  });
}
