import { approveOwn } from '@fleetless/platform/approvals';
import type { Operation } from '@fleetless/platform/operation';
import type { Json, mcpClient, restClient, ToolResult } from '../harness/clients.ts';
import type { Person } from '../harness/person.ts';
import type { World } from '../harness/world.ts';
import type { Input } from './inputs.ts';

/** What either door answered, in one form. */
export interface Answer {
  error?: { code: string; message: string; details?: Json };
  result?: Json;
}

export interface Clients {
  mcp: ReturnType<typeof mcpClient>;
  rest: ReturnType<typeof restClient>;
  /** Does what the person does on the approval page. */
  approve?: (approvalUrl: string) => Promise<unknown>;
}

export async function clientsOf(world: World, person: Person, permissions?: string[]) {
  const session = await person.session();
  return {
    mcp: await person.mcp({ permissions }),
    rest: await person.rest({ permissions }),
    session,
    async approve(approvalUrl: string) {
      const caller = await world.platform.gate.byToken(session.token, 'web');
      return world.platform.run(approveOwn, caller, { approval_id: approvalUrl.split('/').at(-1)! });
    },
  };
}

/** A tool call taken to its end, through a proposal and the approval page if need be. */
export async function callTool({ mcp, approve }: Clients, tool: string, input: Input): Promise<Answer> {
  const first = await mcp.call(tool, input);
  const proposal = first.data;
  if (proposal?.status !== 'confirmation_required') return toAnswer(first);
  if (proposal.approval === 'browser') await approve?.(proposal.approval_url);
  const { confirmation_token } = proposal;
  return toAnswer(await mcp.call(tool, { ...input, confirmation_token, acknowledge_warnings: true }));
}

function toAnswer({ error, data, content }: ToolResult): Answer {
  if (error) return { error: { code: error.code, message: error.message, details: error.details ?? {} } };
  if (!data) return { result: { file: content.at(-1).mimeType } };
  return { result: data.status === 'executed' ? data.result : data };
}

async function callRoute(rest: Clients['rest'], route: string, input: Input): Promise<Answer> {
  const fields = { ...input };
  const path = route.replace(/:(\w+)/g, (_, name) => {
    delete fields[name];
    return asText(input[name]);
  });
  const query = Object.entries(fields).flatMap(([name, value]) =>
    [value].flat().map((item) => `${asText(name)}=${asText(item)}`),
  );
  const { status, headers, body } = await (/^(GET|DELETE)/.test(route)
    ? rest.call(`${path}?${query.join('&')}`)
    : rest.call(path, fields));
  if (status >= 400) return { error: { details: {}, code: body.code ?? String(status), ...body } };
  return { result: Buffer.isBuffer(body) ? { file: headers.get('content-type') } : body };
}

function asText(value: Json): string {
  return encodeURIComponent(typeof value === 'string' ? value.toWellFormed() : JSON.stringify(value));
}

export interface Door {
  door: 'tool' | 'route';
  send(clients: Clients, input: Input): Promise<Answer>;
}

export function doorsOf({ tool, route }: Operation): Door[] {
  const doors: Door[] = [];
  if (route) doors.push({ door: 'route', send: ({ rest }, input) => callRoute(rest, route, input) });
  if (tool) doors.push({ door: 'tool', send: (clients, input) => callTool(clients, tool, input) });
  return doors;
}
