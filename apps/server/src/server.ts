import { openPlatform, type Platform, type PlatformOptions } from '@fleetless/platform';
import { buildApp } from './app.ts';
import { listen } from './http/listen.ts';
import { dropSlowClients } from './http/slow-clients.ts';
import { serveMetrics } from './metrics/door.ts';
import type { ServerSettings } from './settings.ts';

export interface ServerOptions extends Omit<PlatformOptions, 'settings' | 'role'> {
  /** Runs once the platform is open, before any request can arrive. */
  prepare?(platform: Platform): Promise<void>;
  /** Holds /readyz at 503 for as long as it says no. */
  isReady?(): boolean;
}

export interface Server extends AsyncDisposable {
  platform: Platform;
}

/** Listens until it is disposed of; then it answers the requests under way and closes the platform. */
export async function startServer(
  settings: ServerSettings,
  { prepare, isReady, ...options }: ServerOptions,
): Promise<Server> {
  await using starting = new AsyncDisposableStack();
  const platform = starting.adopt(await openPlatform({ ...options, settings }), (opened) => opened.close());
  await prepare?.(platform);

  const { host, port, metricsPort } = settings;
  const metrics = metricsPort ? starting.use(await serveMetrics(platform, host, metricsPort)) : undefined;
  const app = await buildApp({ platform: metrics?.platform ?? platform, settings }, isReady);
  dropSlowClients(app, platform.clock);
  starting.defer(() => app.close());
  // Runs before the app closes, which waits for every request.
  starting.defer(() => platform.jobs.drain());
  await listen(app, host, port, 'FLEETLESS_PORT');

  const started = starting.move();
  return { platform, [Symbol.asyncDispose]: () => started.disposeAsync() };
}
