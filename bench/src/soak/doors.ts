import { z } from 'zod';
import type { Dice } from './dice.ts';
import type { Installation, Replica } from './installation.ts';
import { callKey, type Ledger } from './ledger.ts';
import { PATIENCE_MS } from './patience.ts';

/** Every name in an org, and all that its robots say, holds the org's tag. */
const TAGS = /tenant\d+/g;

/** A write that has run is answered without its row in the call log if the database stays away for this long. */
const LOG_PATIENCE_MS = 10_000;

export interface Person {
  id: string;
  tag: string;
  /** For MCP, with the connection that it hangs on. */
  token: string;
  connectionId: string;
  session: string;
}

/** `not_known` is an answer that was lost or says `unavailable`: what was asked may or may not have happened. */
export type Answer = { kind: 'yes'; data: unknown } | { kind: 'no'; code: string } | { kind: 'not_known' };

/** One person's ways in. Each request goes to a replica picked at random, whether it is up or not. */
export interface Doors {
  mcp(tool: string, input: Record<string, unknown>): Promise<Answer>;
  rest(route: string, body?: object, headers?: Record<string, string>): Promise<Answer>;
  /** Opens the approval page and presses one of its buttons. */
  decide(approvalUrl: string, decision: 'approve' | 'decline'): Promise<Answer>;
  at(replica: Replica): Doors;
}

export interface Setting {
  installation: Installation;
  ledger: Ledger;
  dice: Dice;
}

type Reply = Pick<Response, 'status' | 'headers'> & { text: string };

const NOT_KNOWN: Answer = { kind: 'not_known' };
const refusal = z.object({ code: z.string() });
const toolResult = z.object({
  result: z.object({
    structuredContent: z.looseObject({}).optional(),
    content: z.tuple([z.object({ text: z.string() })]),
  }),
});
const marked = z.object({ params: z.object({ mark: z.number() }) });

export function doorsOf(setting: Setting, person: Person, only?: Replica): Doors {
  const { installation, ledger, dice } = setting;
  const session = `fleetless_session=${person.session}`;

  async function send(route: string, headers: Record<string, string>, body?: string): Promise<Reply | undefined> {
    const [method, path] = route.split(' ');
    try {
      const response = await fetch((only ?? dice.pick(installation.replicas)).url + path, {
        method,
        headers: { origin: installation.publicUrl, ...headers },
        body,
        redirect: 'manual',
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      const text = await response.text();
      if (text.match(TAGS)?.some((tag) => tag !== person.tag))
        ledger.violate('apart', `${route} gave ${person.tag} ${text}`);
      if (response.status === 500 || text.includes('internal_error'))
        ledger.violate('sound', `${route} answered ${text}`);
      if (response.status < 500) return { status: response.status, headers: response.headers, text };
    } catch (error) {
      if (error instanceof Error && error.name === 'TimeoutError') ledger.violate('sound', `${route} never answered.`);
    }
    ledger.count('answers not known');
    return undefined;
  }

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
      const answer: Answer = data ? { kind: 'yes', data } : refused(code);
      if (answer.kind === 'not_known') return answer;

      const outcome = data ? z.string().catch('ok').parse(data.status) : code;
      if (outcome === 'executed' && performance.now() - asked > LOG_PATIENCE_MS) return answer;
      // The log masks the parameters of a command that the caller may not send.
      const mark = code === 'forbidden' ? undefined : marked.safeParse(input).data?.params.mark;
      const key = callKey({ actor: person.id, tool, outcome, mark: mark ?? null });
      ledger.calls.set(key, (ledger.calls.get(key) ?? 0) + 1);
      ledger.count('calls answered');
      return answer;
    },

    async rest(route, body, headers) {
      const response = await send(route, { cookie: session, ...headers }, JSON.stringify(body));
      if (!response) return NOT_KNOWN;
      const data: unknown = JSON.parse(response.text || 'null');
      return response.status < 300 ? { kind: 'yes', data } : refused(refusal.parse(data).code);
    },

    async decide(approvalUrl, decision) {
      const { pathname } = new URL(approvalUrl);
      const page = await send(`GET ${pathname}`, { cookie: session });
      if (!page) return NOT_KNOWN;
      const _csrf = /name="_csrf" value="([^"]+)"/.exec(page.text)?.[1] ?? '';
      const cookies = [session, ...page.headers.getSetCookie().map((cookie) => cookie.replace(/;.*/, ''))];
      const headers = { cookie: cookies.join('; '), 'content-type': 'application/x-www-form-urlencoded' };
      const posted = await send(`POST ${pathname}`, headers, String(new URLSearchParams({ _csrf, decision })));
      if (!posted) return NOT_KNOWN;
      return posted.headers.get('location') === pathname ? { kind: 'yes', data: null } : refused(String(posted.status));
    },
  };
}

/** The part of a yes that has this shape. */
export function read<Shape>(answer: Answer, shape: z.ZodType<Shape>): Shape | undefined {
  return answer.kind === 'yes' ? shape.safeParse(answer.data).data : undefined;
}

export const made = z.object({ id: z.string() });
