import type { IncomingHttpHeaders } from 'node:http';
import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { readJson } from '../http/json.ts';
import { type Exchange, serverFor } from './sdk-server.ts';

const PASSED_ON = ['content-type', 'mcp-protocol-version', 'mcp-method', 'mcp-name'];

/** Answers any request with the SDK's own HTTP handling, in plain JSON. */
export async function answerByStock(
  exchange: Exchange,
  given: IncomingHttpHeaders,
  body: string | undefined,
): Promise<Response> {
  // We only ever answer in JSON, so a client need not also accept a stream.
  const headers = new Headers({ accept: 'application/json, text/event-stream' });
  for (const name of PASSED_ON) if (given[name] !== undefined) headers.set(name, given[name].toString());
  const request = new Request(`${exchange.platform.settings.publicUrl}/mcp`, { method: 'POST', headers, body });
  const parsedBody = parsed(body);
  const server = serverFor(exchange);

  if (!(await isLegacyRequest(request, parsedBody))) {
    return createMcpHandler(() => server, { legacy: 'reject', maxSubscriptions: 0 }).fetch(request, { parsedBody });
  }
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request, { parsedBody }).finally(() => server.close());
}

/** The SDK's own parsing would round a 64-bit parameter. A body that is not JSON is left for it to refuse. */
function parsed(body = ''): unknown {
  try {
    return readJson(body);
  } catch {
    return undefined;
  }
}
