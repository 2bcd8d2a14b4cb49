// mcp-lite as its README sets it up, stateless and with no auth, less the router.

import { serve } from '@hono/node-server';
import { McpServer, StreamableHttpTransport } from 'mcp-lite';
import { NOTHING, readTools } from './tools.ts';

const [port, toolsFile] = process.argv.slice(2);

const server = new McpServer({ name: 'mcp-lite', version: '1' });
for (const { name, title, description, inputSchema, outputSchema, annotations } of readTools(toolsFile)) {
  // It has no annotations; _meta carries the same bytes.
  server.tool(name, {
    title,
    description,
    inputSchema,
    outputSchema,
    _meta: { ...annotations },
    handler: () => NOTHING,
  });
}

const handle = new StreamableHttpTransport().bind(server);
serve({ fetch: (request) => handle(request), port: Number(port), hostname: '127.0.0.1' }, () => console.log('ready'));
