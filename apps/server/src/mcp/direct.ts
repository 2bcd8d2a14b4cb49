import type { IncomingHttpHeaders } from 'node:http';
import {
  isJsonContentType,
  type JSONRPCMessage,
  type JSONRPCRequest,
  PROTOCOL_VERSION_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
  type Transport,
} from '@modelcontextprotocol/server';
import { type Exchange, hasConsole, RequestServer } from './sdk-server.ts';
import { ALL_TOOLS, ROBOT_TOOLS } from './tools.ts';

const MODERN = '2026-07-28';
const LISTS = { member: Buffer.from(JSON.stringify(ROBOT_TOOLS)), admin: Buffer.from(JSON.stringify(ALL_TOOLS)) };

/**
 * The short way for the two requests that make up nearly all traffic: the SDK's server on a transport that builds no
 * web Request or Response. Whatever is not plainly in order gets undefined, and the stock handler judges it.
 */
export async function answerDirectly(
  exchange: Exchange,
  headers: IncomingHttpHeaders,
  request: JSONRPCRequest,
): Promise<string | Buffer | undefined> {
  const era = plainEraOf(headers, request);
  if (!era) return undefined;

  const server = new RequestServer(exchange, []);
  if (era === 'modern') server.speak(MODERN);
  const response = await exchangeOne(server, request);
  // A protocol error means that no tool ran, so the request can be judged again.
  if (!response || !('result' in response)) return undefined;

  const text = JSON.stringify(response);
  if (request.method === 'tools/call') return text;
  const at = text.indexOf('"tools":[]') + '"tools":'.length;
  const list = hasConsole(exchange.caller) ? LISTS.admin : LISTS.member;
  return Buffer.concat([Buffer.from(text.slice(0, at)), list, Buffer.from(text.slice(at + '[]'.length))]);
}

function plainEraOf(headers: IncomingHttpHeaders, { method, params }: JSONRPCRequest): 'modern' | 'legacy' | undefined {
  if (method !== 'tools/call' && method !== 'tools/list') return undefined;
  if (headers['content-type'] !== 'application/json' && !isJsonContentType(headers['content-type'])) return undefined;

  const version = headers['mcp-protocol-version']?.toString();
  const claimed: unknown = params?._meta?.[PROTOCOL_VERSION_META_KEY];
  if (version === MODERN) {
    return claimed === MODERN && headers['mcp-method'] === method && headers['mcp-name'] === params?.name
      ? 'modern'
      : undefined;
  }
  return claimed === undefined && (version === undefined || SUPPORTED_PROTOCOL_VERSIONS.includes(version))
    ? 'legacy'
    : undefined;
}

async function exchangeOne(server: RequestServer, request: JSONRPCRequest): Promise<JSONRPCMessage | undefined> {
  const { promise, resolve } = Promise.withResolvers<JSONRPCMessage | undefined>();
  const transport: Transport = {
    start: async () => {},
    close: async () => {},
    send: async (message) => resolve(message),
  };
  server.onerror = () => resolve(undefined);
  await server.connect(transport);
  transport.onmessage?.(request);
  return promise;
}
