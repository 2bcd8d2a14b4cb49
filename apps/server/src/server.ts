import { openPlatform, type Platform, type PlatformOptions } from '@fleetless/platform';
import { buildApp } from './app.ts';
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

  const app = starting.adopt(await buildApp({ platform, settings }, isReady), (built) => built.close());
  // Runs before the app closes, which waits for every request.
  starting.defer(() => platform.jobs.drain());
  await app
    .listen({ host: settings.host, port: settings.port, backlog: 8192 })
    .catch((cause: NodeJS.ErrnoException) => {
      if (cause.code !== 'EADDRINUSE') throw cause;
      throw new Error(`Port ${settings.port} is in use. Stop what uses it, or set FLEETLESS_PORT to another.`, {
        cause,
      });
    });

  const started = starting.move();
  return { platform, [Symbol.asyncDispose]: () => started.disposeAsync() };
}
