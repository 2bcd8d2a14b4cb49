import { type Shot, shot } from './load.ts';

export type Era = 'handshake' | 'stateless';

const ENVELOPE = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientInfo': { name: 'bench', version: '1' },
  'io.modelcontextprotocol/clientCapabilities': {},
};

let ids = 0;

/** A request as the official client sends it in that era. Without a tool, it is tools/list. */
export function mcpShot(
  era: Era,
  headers: Record<string, string>,
  call: { name: string; arguments: object } | null,
  expected: string,
): Shot {
  const method = call ? 'tools/call' : 'tools/list';
  const ofEra =
    era === 'handshake'
      ? { 'mcp-protocol-version': '2025-06-18' }
      : { 'mcp-protocol-version': '2026-07-28', 'mcp-method': method, ...(call && { 'mcp-name': call.name }) };
  const params = era === 'handshake' ? { ...call } : { ...call, _meta: ENVELOPE };
  return shot(
    'POST /mcp',
    { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...ofEra, ...headers },
    JSON.stringify({ jsonrpc: '2.0', id: ++ids, method, params }),
    expected,
  );
}

export function bearer(token: string): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}
