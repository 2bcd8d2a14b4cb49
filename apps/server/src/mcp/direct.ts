import type { IncomingHttpHeaders } from 'node:http';
import { isRecord } from '@fleetless/contracts/config';
import { ImplementationSchema, JSONRPCRequestSchema } from '@modelcontextprotocol/core';
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  isJsonContentType,
  isSpecType,
  type JSONRPCRequest,
  LOG_LEVEL_META_KEY,
  PROTOCOL_VERSION_META_KEY,
  SERVER_INFO_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { CACHE_HINT, type Exchange, hasConsole, IDENTITY, toResult } from './sdk-server.ts';
import { ALL_TOOLS, ROBOT_TOOLS, TOOL_NAMES } from './tools.ts';

const jsonRpcRequest = z.compile(JSONRPCRequestSchema);
const clientInfo = z.compile(ImplementationSchema.optional());
// This schema is recursive, and so cannot be compiled. A client sends the same with every request.
const validCapabilities = new LRUCache<string, boolean>({
  maxSize: 2 ** 20,
  sizeCalculation: (_, json) => json.length + 100,
  memoMethod: (json) => isSpecType.ClientCapabilities(JSON.parse(json)),
});

const MODERN = '2026-07-28';
const STAMP = { resultType: 'complete', _meta: { [SERVER_INFO_META_KEY]: IDENTITY } };
const LISTS = { member: Buffer.from(JSON.stringify(ROBOT_TOOLS)), admin: Buffer.from(JSON.stringify(ALL_TOOLS)) };
const READS = new Set(ALL_TOOLS.filter((tool) => tool.annotations?.readOnlyHint).map((tool) => tool.name));

/**
 * The short way for the two requests that make up nearly all traffic, which saves making a server, a web Request and a
 * Response for each. Whatever is not plainly in order gets undefined and is left to the SDK's own handler, to which a
 * differential test holds this. The answer comes in parts, so that a tool list is never copied.
 */
export async function answerDirectly(
  { platform, caller, requestId }: Exchange,
  headers: IncomingHttpHeaders,
  request: JSONRPCRequest,
): Promise<(string | Buffer)[] | undefined> {
  const era = plainEraOf(headers, request);
  if (!era) return undefined;
  const { id, method, params: { _meta, name, arguments: given = {}, ...others } = {} } = request;
  if (Object.keys(others).length > 0) return undefined;

  if (method === 'tools/list') {
    const result = era === 'modern' ? { ...STAMP, ...CACHE_HINT, tools: 0 } : { tools: 0 };
    const start = JSON.stringify({ jsonrpc: '2.0', id, result }).slice(0, -'0}}'.length);
    return [start, hasConsole(caller) ? LISTS.admin : LISTS.member, '}}'];
  }

  if (typeof name !== 'string' || !TOOL_NAMES.has(name) || !isRecord(given)) return undefined;
  if (!READS.has(name) && 'elicitation' in Object(_meta?.[CLIENT_CAPABILITIES_META_KEY])) return undefined;
  const result = toResult(await platform.callTool(caller, { requestId, name, arguments: given }));
  return [JSON.stringify({ jsonrpc: '2.0', id, result: era === 'modern' ? Object.assign(result, STAMP) : result })];
}

// The SDK's classifyInboundRequest would say the same, but it first tries each request as two kinds of response, and
// those failed parses cost a fifth of a call.
function plainEraOf(headers: IncomingHttpHeaders, body: JSONRPCRequest): 'modern' | 'legacy' | undefined {
  if (body.method !== 'tools/call' && body.method !== 'tools/list') return undefined;
  if (headers['content-type'] !== 'application/json' && !isJsonContentType(headers['content-type'])) return undefined;
  if (!z.validate(jsonRpcRequest, body)) return undefined;

  const version = headers['mcp-protocol-version']?.toString();
  const meta: Record<string, unknown> = body.params?._meta ?? {};
  if (meta[PROTOCOL_VERSION_META_KEY] === undefined) {
    return version === undefined || SUPPORTED_PROTOCOL_VERSIONS.includes(version) ? 'legacy' : undefined;
  }
  const headersAgree =
    version === MODERN && headers['mcp-method'] === body.method && headers['mcp-name'] === body.params?.name;
  const envelopeIsPlain =
    meta[PROTOCOL_VERSION_META_KEY] === MODERN &&
    meta[LOG_LEVEL_META_KEY] === undefined &&
    validCapabilities.memo(JSON.stringify(meta[CLIENT_CAPABILITIES_META_KEY] ?? null)) &&
    z.validate(clientInfo, meta[CLIENT_INFO_META_KEY]);
  return headersAgree && envelopeIsPlain ? 'modern' : undefined;
}
