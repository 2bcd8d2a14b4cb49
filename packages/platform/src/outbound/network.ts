import { lookup } from 'node:dns/promises';
import type { Socket } from 'node:net';
import { promisify } from 'node:util';
import { buildConnector } from 'undici';

const CONNECT_TIMEOUT_MS = 3000;

/** The two steps by which a request leaves this machine. A test supplies its own, and so contacts nothing. */
export interface Network {
  /** The IP addresses of a host name. */
  resolve(hostname: string): Promise<string[]>;
  /** A socket to that very address. For https it speaks TLS, and the certificate is that of the URL's host. */
  connect(address: string, origin: URL): Promise<Socket>;
}

export function realNetwork(): Network {
  const connect = promisify<buildConnector.Options, Socket | null>(buildConnector({ timeout: CONNECT_TIMEOUT_MS }));
  return {
    resolve: async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address),
    // undici dials `hostname` and takes the TLS server name from `host`. It gives null only beside an error.
    connect: async (address, { host, protocol, port }) =>
      (await connect({ hostname: address, host, protocol, port })) as Socket,
  };
}
