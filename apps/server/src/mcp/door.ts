import type { OutgoingHttpHeaders } from 'node:http';
import { Refusal } from '@fleetless/contracts/errors';
import { mcpAccessDenied } from '@fleetless/platform/access';
import type { JSONRPCRequest } from '@modelcontextprotocol/server';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { MCP_PATHS } from '../http/addresses.ts';
import { bearerToken } from '../http/bearer.ts';
import { mcpOrigins } from '../http/cors.ts';
import { readJson } from '../http/json.ts';
import { connectPage } from '../pages/connect.ts';
import { sendPage } from '../pages/index.ts';
import { challenge, serveResourceMetadata } from './challenge.ts';
import { answerDirectly } from './direct.ts';
import type { Exchange } from './sdk-server.ts';
import { answerByStock } from './stock.ts';

type McpRequest = FastifyRequest<{ Body: string | undefined }>;

/** Stateless Streamable HTTP, for every revision, at each of our addresses. */
export async function mcpDoor(app: FastifyInstance, { platform, settings }: DoorOptions): Promise<void> {
  const origins = new Set(mcpOrigins(settings));

  async function admit(request: McpRequest, reply: FastifyReply): Promise<Exchange> {
    const { origin } = request.headers;
    if (origin !== undefined && !origins.has(origin)) {
      throw new Refusal(
        'forbidden',
        'This origin may not call MCP. The operator can add it to FLEETLESS_ALLOWED_ORIGINS.',
      );
    }
    const token = bearerToken(request);
    const caller = token && (await platform.gate.byToken(token, 'mcp'));
    if (!caller) throw challenge(request, reply, settings);

    const exchange = { platform, caller, requestId: request.id };
    if (caller.passesMcpGate) return exchange;
    const { method, params } = requestIn(request.body) ?? {};
    // It is refused there too, and so gets its row in the call log.
    if (method === 'tools/call')
      await platform.callTool(caller, { requestId: request.id, name: String(params?.name), arguments: {} });
    throw mcpAccessDenied();
  }

  async function post(request: McpRequest, reply: FastifyReply): Promise<FastifyReply> {
    const exchange = await admit(request, reply);
    const message = requestIn(request.body);
    // We advertise nothing to listen to. The SDK would answer with a stream, or with an internal error.
    if (message?.method === 'subscriptions/listen') {
      const error = { code: -32_601, message: 'This server sends no notifications.' };
      return reply.code(404).send({ jsonrpc: '2.0', id: message.id, error });
    }
    const answer = message && (await answerDirectly(exchange, request.headers, message));
    if (answer) return sendParts(reply, answer);

    const response = await answerByStock(exchange, request.headers, request.body);
    return reply
      .code(response.status)
      .type('application/json')
      .send(await response.text());
  }

  async function noStream(request: McpRequest, reply: FastifyReply): Promise<FastifyReply> {
    await admit(request, reply);
    const error = { code: -32_600, message: 'This server holds no streams and no sessions. Send a POST.' };
    return reply.code(405).header('allow', 'POST').send({ jsonrpc: '2.0', error });
  }

  async function get(request: McpRequest, reply: FastifyReply): Promise<FastifyReply> {
    const isBrowser = request.headers.accept?.includes('text/html') && request.headers.authorization === undefined;
    return isBrowser ? sendPage(reply, connectPage(settings)) : noStream(request, reply);
  }

  // Nothing is logged here without its request id, so the hot path is spared a logger for each request.
  app.setChildLoggerFactory((logger) => logger);
  // Bodies stay text until the caller is known, so that a stranger always gets the challenge.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(['application/json'], { parseAs: 'string' }, (_request, body, done) => done(null, body));
  app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) => done(null, body));
  serveResourceMetadata(app, settings);
  for (const url of MCP_PATHS) {
    app.post(url, post);
    app.get(url, get);
    app.delete(url, noStream);
  }
}

function sendParts(reply: FastifyReply, parts: (string | Buffer)[]): FastifyReply {
  const length = parts.reduce((sum, part) => sum + Buffer.byteLength(part), 0);
  const { raw } = reply.header('content-type', 'application/json').header('content-length', length).hijack();
  // Fastify's type also allows numbers for headers that Node's does not.
  raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);
  for (const part of parts.slice(0, -1)) raw.write(part);
  raw.end(parts.at(-1));
  return reply;
}

/** The body if it looks like a single JSON-RPC request. The SDK judges the rest of it, and every other body. */
function requestIn(body: string | undefined): JSONRPCRequest | undefined {
  try {
    const json = readJson(body ?? '');
    // Only these two fields are relied on before the SDK has validated it.
    return typeof json === 'object' && json !== null && 'id' in json && 'method' in json
      ? (json as JSONRPCRequest)
      : undefined;
  } catch (error) {
    if (error instanceof Refusal && error.code === 'too_large') throw error;
    return undefined;
  }
}
