import { Refusal } from '@fleetless/contracts/errors';
import type { Platform } from '@fleetless/platform';
import type { FastifyInstance } from 'fastify';

export function serveHealth(app: FastifyInstance, platform: Platform, isReady: () => boolean): void {
  let draining = false;
  app.addHook('preClose', async () => {
    draining = true;
    // Closing ends the connections that are idle now. One whose request is still under way would be kept for a minute.
    app.server.keepAliveTimeout = 1;
  });

  app.get('/healthz', async () => ({ status: 'alive' }));

  app.get('/readyz', async () => {
    if (draining) throw new Refusal('unavailable', 'This server is shutting down.');
    if (!isReady()) throw new Refusal('unavailable', 'This server is still starting.');
    await platform.database.crossTenant.housekeeping.ping();
    return { status: 'ready' };
  });
}
