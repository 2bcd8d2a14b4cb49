import { Agent, fetch } from 'undici';
import { connectGuarded } from './address-guard.ts';
import { OutboundFailure } from './failure.ts';
import { type Network, realNetwork } from './network.ts';

const TIMEOUT_SECONDS = 10;
const MAX_KIB = 512;

/** The one way to fetch a URL that a tenant or a client named. */
export interface Outbound {
  /**
   * As the global `fetch`, but only over https to a public address, with no redirects, and capped in size and time.
   * The body has been read when it resolves. It rejects with an `OutboundFailure`.
   */
  fetch(url: string | URL, init?: OutboundRequest): Promise<Response>;
  close(): Promise<void>;
}

// The console checks this file against the DOM's types, whose body takes no bytes that might be shared.
type OutboundRequest = Pick<RequestInit, 'method' | 'headers' | 'signal'> & { body?: RequestInit['body'] | Uint8Array };

export function createOutbound(privateHosts: string[], network: Network = realNetwork()): Outbound {
  const dispatcher = new Agent({
    connect({ protocol, host }, answer) {
      connectGuarded(new URL(`${protocol}//${host}`), network, privateHosts).then(
        (socket) => answer(null, socket),
        (error: Error) => answer(error, null),
      );
    },
  });

  async function send(url: URL, { method, headers, body, signal }: OutboundRequest): Promise<Response> {
    // fetch answers data: and blob: URLs by itself, without asking the connector.
    if (!/^https?:$/.test(url.protocol)) throw new OutboundFailure('Only https addresses can be fetched.');
    // Node's own Request and the undici package's do not accept each other's parts, so they cross over as plain data.
    const request = new Request(url, { method, headers, body: body instanceof Uint8Array ? Buffer.from(body) : body });
    // Firewalls in front of many sites turn away a request that names no program.
    request.headers.set('user-agent', 'Fleetless');
    const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const response = await fetch(url, {
      dispatcher,
      method: request.method,
      headers: [...request.headers],
      body: request.body && (await request.bytes()),
      redirect: 'manual',
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });

    if (response.status >= 300 && response.status < 400) {
      await response.body?.cancel();
      throw new OutboundFailure(`${url.host} answered with a redirect, which is not followed. Give the final address.`);
    }
    const content = response.body && (await readCapped(response.body, url));
    return new Response(content, { status: response.status, headers: [...response.headers] });
  }

  return {
    async fetch(address, init = {}) {
      const url = URL.parse(String(address));
      if (!url) throw new OutboundFailure('That is not an absolute URL.');
      return send(url, init).catch((error: unknown) => {
        throw explained(error, url);
      });
    },
    close: () => dispatcher.destroy(),
  };
}

/** Counts the bytes after decompression, which is what they cost us. */
async function readCapped(body: AsyncIterable<Uint8Array>, url: URL): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_KIB * 1024) throw new OutboundFailure(`${url.host} answered with more than ${MAX_KIB} KiB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function explained(error: unknown, { host }: URL): OutboundFailure {
  // fetch wraps what the connector threw.
  const cause = error instanceof Error && error.cause ? error.cause : error;
  if (cause instanceof OutboundFailure) return cause;
  if (!(cause instanceof Error)) return new OutboundFailure(`${host} could not be reached.`, { cause });
  if (cause.name === 'TimeoutError') return new OutboundFailure(`${host} did not answer in time.`, { cause });
  const reason = 'code' in cause ? String(cause.code) : cause.message;
  return new OutboundFailure(`${host} could not be reached (${reason}).`, { cause });
}
