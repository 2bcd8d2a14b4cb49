import { z } from 'zod';
import { browserOn } from './browser.ts';
import type { Replica } from './installation.ts';
import { callKey } from './ledger.ts';
import { type Setting, wireOf } from './wire.ts';

/** A write that has run is answered without its row in the call log if the database stays away for this long. */
const LOG_PATIENCE_MS = 10_000;

export interface Person {
  id: string;
  tag: string;
  /** For MCP. */
  token: string;
  session: string;
}

/** `not_known` is an answer that was lost or says `unavailable`: what was asked may or may not have happened. */
export type Answer = { kind: 'yes'; data: unknown } | { kind: 'no'; code: string } | { kind: 'not_known' };

/** One person's ways in. An image is given as its bytes. */
export interface Doors {
  mcp(tool: string, input: Record<string, unknown>): Promise<Answer>;
  rest(route: string, body?: object, headers?: Record<string, string>): Promise<Answer>;
  /** Opens the approval page and presses one of its buttons. */
  decide(approvalUrl: string, decision: 'approve' | 'decline'): Promise<Answer>;
  at(replica: Replica): Doors;
}

export const NOT_KNOWN: Answer = { kind: 'not_known' };
const refusal = z.object({ code: z.string() });
const toolResult = z.object({
  result: z.object({
    structuredContent: z.looseObject({}).optional(),
    content: z.tuple([z.object({ text: z.string() })], z.object({ data: z.string() })),
  }),
});
const marked = z.object({ params: z.object({ mark: z.number() }) });

export function doorsOf(setting: Setting, person: Person, only?: Replica): Doors {
  const { installation, ledger } = setting;
  const send = wireOf(setting, person.tag, only);

  function refused(code: string): Answer {
    return ['unavailable', 'bridge_timeout', 'internal_error'].includes(code) ? NOT_KNOWN : { kind: 'no', code };
  }

  return {
    at: (replica) => doorsOf(setting, person, replica),

    async mcp(tool, input) {
      const headers = {
        authorization: `Bearer ${person.token}`,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        'mcp-protocol-version': '2025-06-18',
      };
      const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: tool, arguments: input } };
      const asked = performance.now();
      const response = await send('POST /mcp', headers, JSON.stringify(request));
      if (!response) return NOT_KNOWN;
      if (response.status !== 200) return refused(refusal.parse(JSON.parse(response.text)).code);

      const { structuredContent: data, content } = toolResult.parse(JSON.parse(response.text)).result;
      const code = content[0].text.replace(/:.*/s, '');
      const given = data ?? (content[1] && Buffer.from(content[1].data, 'base64'));
      const answer: Answer = given ? { kind: 'yes', data: given } : refused(code);
      if (answer.kind === 'not_known') return answer;

      const outcome = given ? z.string().catch('ok').parse(data?.status) : code;
      if (outcome === 'executed' && performance.now() - asked > LOG_PATIENCE_MS) return answer;
      // The log masks the parameters of a command that the caller may not send.
      const mark = code === 'forbidden' ? undefined : marked.safeParse(input).data?.params.mark;
      const key = callKey({ actor: person.id, tool, outcome, mark: mark ?? null });
      ledger.calls.set(key, (ledger.calls.get(key) ?? 0) + 1);
      ledger.count('calls answered');
      return answer;
    },

    async rest(route, body, headers) {
      const response = await send(
        route,
        { cookie: `fleetless_session=${person.session}`, ...headers },
        JSON.stringify(body),
      );
      if (!response) return NOT_KNOWN;
      if (response.headers.get('content-type') === 'image/jpeg') return { kind: 'yes', data: response.bytes };
      const data: unknown = JSON.parse(response.text || 'null');
      return response.status < 300 ? { kind: 'yes', data } : refused(refusal.parse(data).code);
    },

    async decide(approvalUrl, decision) {
      const browser = browserOn(send, installation.publicUrl, person.session);
      const page = await browser.submit(await browser.open(approvalUrl), { decision });
      if (!page) return NOT_KNOWN;
      const isTaken = page.status === 200 && page.location.href === approvalUrl;
      return isTaken ? { kind: 'yes', data: null } : refused(String(page.status));
    },
  };
}

/** The part of a yes that has this shape. */
export function read<Shape>(answer: Answer, shape: z.ZodType<Shape>): Shape | undefined {
  return answer.kind === 'yes' ? shape.safeParse(answer.data).data : undefined;
}

export const made = z.object({ id: z.string() });
