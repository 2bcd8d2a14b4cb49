import { type BridgeFrameInput, MAX_PLATFORM_FRAME_BYTES, PROTOCOL_VERSION } from '@fleetless/contracts/frames';
import { WebSocket } from 'ws';
import manifest from '../../package.json' with { type: 'json' };

export const BRIDGE_VERSION = manifest.version;

const HANDSHAKE_MS = 10_000;

/** Takes the platform's own address as well as that of its `/bridge`. Throws on what is neither. */
export function bridgeUrl(address: string): URL {
  const url = URL.parse(address);
  if (!url || !/^(?:ws|http)s?:$/.test(url.protocol)) {
    throw new Error(`"${address}" is not the platform's address. It looks like wss://fleet.example.com/bridge.`);
  }
  url.protocol = url.protocol.replace('http', 'ws');
  url.hash = '';
  if (url.pathname === '/') url.pathname = '/bridge';
  return url;
}

export function dial(url: URL): WebSocket {
  return new WebSocket(url, {
    maxPayload: MAX_PLATFORM_FRAME_BYTES,
    handshakeTimeout: HANDSHAKE_MS,
    perMessageDeflate: false,
  });
}

export type Hello = Extract<BridgeFrameInput, { type: 'hello' }>;

export function hello(token: string): Hello {
  return {
    type: 'hello',
    protocol_version: PROTOCOL_VERSION,
    token,
    bridge_version: BRIDGE_VERSION,
    active_jobs: [],
    features: ['snapshot_request'],
  };
}
