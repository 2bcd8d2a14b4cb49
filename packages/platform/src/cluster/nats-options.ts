import type { ConnectionOptions } from '@nats-io/transport-node';

/** NATS_URL as the NATS tools take it: servers separated by commas, with `user:password@` or `token@`. */
export function natsOptions(natsUrl: string): ConnectionOptions {
  const urls = natsUrl.split(',').map((url) => new URL(url.trim()));
  const { username = '', password = '' } = urls.find((url) => url.username) ?? {};
  const user = decodeURIComponent(username);
  return {
    name: 'fleetless',
    servers: urls.map((url) => url.host),
    ...(password ? { user, pass: decodeURIComponent(password) } : user && { token: user }),
    ...(urls.some((url) => url.protocol === 'tls:') && { tls: {} }),
    noEcho: true,
    timeout: 5000,
    pingInterval: 2000,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 500,
    ignoreAuthErrorAbort: true,
  };
}
