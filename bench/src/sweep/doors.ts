import { z } from 'zod';
import { bearer } from '../harness/mcp.ts';
import type { Org } from './org.ts';

export type Input = Record<string, unknown>;

export interface Request {
  input: Input;
  /** In place of the owner's credential. */
  headers?: Record<string, string>;
}

/** Sends a request, throws unless it succeeds, and gives the milliseconds that it took. */
export type Door = (org: Org, request: Request) => Promise<number>;

async function exchange(url: string, init: RequestInit): Promise<{ text: string; ms: number }> {
  const started = performance.now();
  const response = await fetch(url, init);
  const text = await response.text();
  const ms = performance.now() - started;
  if (!response.ok) throw new Error(`${response.status} ${text}`);
  return { text, ms };
}

export function routeDoor(route: string): Door {
  const [method = '', pattern = ''] = route.split(' ');
  return async ({ site, browser }, { input, headers = browser }) => {
    const path = pattern.replace(/:(\w+)/g, (_, name: string) => String(input[name]));
    const fields = Object.entries(input).filter(([name]) => !pattern.split('/').includes(`:${name}`));
    const inQuery = method === 'GET' || method === 'DELETE';
    const query = new URLSearchParams(
      inQuery ? fields.map(([name, value]): [string, string] => [name, asText(value)]) : [],
    );
    const body = inQuery ? undefined : JSON.stringify(Object.fromEntries(fields));
    return (await exchange(`${site.url}${path}?${query.toString()}`, { method, headers, body })).ms;
  };
}

function asText(value: unknown): string {
  if (Array.isArray(value)) return value.join(',');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

const outcome = z.object({
  status: z.string().optional(),
  approval: z.string().optional(),
  approval_url: z.string().optional(),
  confirmation_token: z.string().optional(),
});
const answer = z.object({
  result: z.object({ isError: z.literal(false).optional(), structuredContent: outcome.prefault({}) }),
});

/** A write is confirmed, and both calls count. Only a person can approve at `browser`, so there the proposal counts. */
export function toolDoor(name: string): Door {
  return async (org, { input, headers = bearer(org.adminToken) }) => {
    async function call(given: Input): Promise<z.output<typeof outcome> & { ms: number }> {
      const { text, ms } = await exchange(`${org.site.url}/mcp`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
        body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: given } }),
      });
      const parsed = answer.safeParse(JSON.parse(text));
      if (!parsed.success) throw new Error(text);
      return { ...parsed.data.result.structuredContent, ms };
    }

    const first = await call(input);
    if (first.status !== 'confirmation_required') return first.ms;
    if (first.approval === 'browser') {
      // A person may have only so many open.
      await org.api(`DELETE /api/org/approvals/${first.approval_url?.split('/').at(-1)}`);
      return first.ms;
    }
    const second = await call({ ...input, confirmation_token: first.confirmation_token, acknowledge_warnings: true });
    if (second.status !== 'executed') throw new Error(`The confirmed call answered ${second.status}.`);
    return first.ms + second.ms;
  };
}
