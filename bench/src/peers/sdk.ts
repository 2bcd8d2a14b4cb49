// The official SDK's fastest stock set-up: one server and one session for everybody, JSON replies, no auth.

import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { NOTHING, readTools } from './tools.ts';

const [port, toolsFile] = process.argv.slice(2);

const server = new McpServer({ name: 'sdk', version: '1' });
const inputSchema = z.object({ robot_id: z.string(), slug: z.string() });
for (const { name, description } of readTools(toolsFile))
  server.registerTool(name, { description, inputSchema }, () => NOTHING);

const transport = new NodeStreamableHTTPServerTransport({
  sessionIdGenerator: () => 'session',
  enableJsonResponse: true,
});
await server.connect(transport);

// Handing the transport a parsed body saves it reading a web stream.
createServer(
  (request, response) => void json(request).then((body) => transport.handleRequest(request, response, body)),
).listen(Number(port), '127.0.0.1', () => console.log('ready'));
