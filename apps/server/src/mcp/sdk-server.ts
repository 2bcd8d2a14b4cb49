import type { Platform } from '@fleetless/platform';
import { hasPermission, isAdmin } from '@fleetless/platform/access';
import type { Caller } from '@fleetless/platform/operation';
import type { ToolAnswer } from '@fleetless/platform/pipeline';
import {
  type CallToolResult,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type ServerOptions,
} from '@modelcontextprotocol/server';
import { VERSION } from '../version.ts';
import { elicit, elicited, modesOf } from './elicitation.ts';
import { instructionsFor } from './instructions.ts';
import { ALL_TOOLS, ROBOT_TOOLS, TOOL_NAMES } from './tools.ts';

/** One authenticated request. */
export interface Exchange {
  platform: Platform;
  caller: Caller;
  requestId: string;
}

export function hasConsole(caller: Caller): boolean {
  return isAdmin(caller) && hasPermission(caller, 'console:read');
}

export const IDENTITY = { name: 'fleetless', title: 'Fleetless', version: VERSION };
// Short, so that a newly granted console shows up soon. A stale list opens nothing: every call is checked.
export const CACHE_HINT = { ttlMs: 60_000, cacheScope: 'private' } as const;

const optionsFor = (console: boolean): ServerOptions => ({
  instructions: instructionsFor(console),
  cacheHints: { 'tools/list': CACHE_HINT, 'server/discover': CACHE_HINT },
});
const OPTIONS = { member: optionsFor(false), admin: optionsFor(true) };

/** The SDK's server, made for one request, so that it cannot mix up callers. */
export function serverFor({ platform, caller, requestId }: Exchange): McpServer {
  const mcp = new McpServer(IDENTITY, hasConsole(caller) ? OPTIONS.admin : OPTIONS.member);
  // The handlers go on the low-level server, since registering tools would rebuild 93 schemas for every request.
  const { server } = mcp;
  server.registerCapabilities({ tools: {} });
  // It could only name a call of its own batch, which runs all the same, and whose answer the batch would await for ever.
  server.removeNotificationHandler('notifications/cancelled');
  server.setRequestHandler('tools/list', ({ params }) => {
    if (params?.cursor)
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'The list has one page. Send no cursor.');
    return { tools: hasConsole(caller) ? ALL_TOOLS : ROBOT_TOOLS };
  });
  server.setRequestHandler('tools/call', async ({ params }, context) => {
    const modes = modesOf(context);
    const answer = await platform.callTool(caller, {
      requestId,
      name: params.name,
      arguments: params.arguments ?? {},
      canElicit: modes.form,
      elicited: elicited(context),
    });
    // MCP makes a tool that does not exist an error of the protocol.
    if (!TOOL_NAMES.has(params.name) && answer.kind === 'refusal' && answer.refusal.code === 'not_found') {
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, `not_found: ${answer.refusal.message}`);
    }
    const proposal = answer.kind === 'write' && answer.outcome.status === 'confirmation_required' && answer.outcome;
    return (proposal && elicit(proposal, modes)) || toResult(answer);
  });
  return mcp;
}

export function toResult(answer: ToolAnswer): CallToolResult {
  const text = { type: 'text', text: answer.text } as const;
  switch (answer.kind) {
    // No structuredContent with these two: 1.x clients check it against the success schema, and some let it displace an image.
    case 'refusal':
      return { content: [text], isError: true };
    case 'image':
      return { content: [text, { type: 'image', mimeType: answer.mediaType, data: answer.bytes.toString('base64') }] };
    default:
      return { content: [text], structuredContent: answer.data };
  }
}
