import { hash, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { type Browser, browserOn, FORM } from './browser.ts';
import { type Answer, NOT_KNOWN, type Person, read } from './doors.ts';
import type { Replica } from './installation.ts';
import { type Setting, wireOf } from './wire.ts';

export const PASSWORD = 'the password of every newcomer';

// The browser stops before it gets there.
const CALLBACK = 'https://tool.example/callback';
/** A second use of a code ends its connection if it comes ten seconds after the first. */
const DOUBLE_SEND_MS = 5000;

const tokenPair = z.object({ access_token: z.string(), refresh_token: z.string() });
type Tokens = z.output<typeof tokenPair>;

export type Account = Pick<Person, 'id' | 'tag'> & { email: string };

/** An AI tool that a person has connected, and the browser in which they did. */
export interface Tool {
  person: Person;
  browser: Browser;
  /** Every pair that it has been given, the newest last. */
  tokens: Tokens[];
  refresh(pair: Tokens, only?: Replica): Promise<Answer>;
  /** RFC 7009. */
  revoke(token: string): Promise<Answer>;
}

/** The whole way of a real client. Gives `refused` if a page or an endpoint said no, and nothing if a fault got in the way. */
export async function connectTool(setting: Setting, account: Account): Promise<Tool | { refused: string } | undefined> {
  const { installation, ledger, dice } = setting;
  const { email } = account;

  async function ask(endpoint: string, fields: object, only?: Replica): Promise<Answer> {
    const [headers, body] =
      endpoint === 'register'
        ? [{ 'content-type': 'application/json' }, JSON.stringify(fields)]
        : [FORM, String(new URLSearchParams({ ...fields }))];
    const reply = await wireOf(setting, account.tag, only)(`POST /oauth/${endpoint}`, headers, body);
    if (!reply) return NOT_KNOWN;
    return reply.status < 300
      ? { kind: 'yes', data: JSON.parse(reply.text || 'null') }
      : { kind: 'no', code: reply.text };
  }

  const registered = await ask('register', { client_name: `${account.tag} tool`, redirect_uris: [CALLBACK] });
  const client = read(registered, z.object({ client_id: z.string() }));
  if (!client) return refusalIn([registered]);

  const code_verifier = randomUUID() + randomUUID();
  const challenge = { code_challenge: hash('sha256', code_verifier, 'base64url'), code_challenge_method: 'S256' };
  const query = new URLSearchParams({ ...client, ...challenge, response_type: 'code', redirect_uri: CALLBACK });
  const browser = browserOn(wireOf(setting, account.tag), installation.publicUrl);
  let page = await browser.open(`/oauth/authorize?${query.toString()}`);
  const next = page?.location.searchParams.get('next') ?? '';
  page = await browser.submit(page, { email, next });
  page = await browser.submit(page, { email, next, password: PASSWORD });
  page = await browser.submit(page, { decision: 'allow', account: email, permission: 'robots:control' }, next);
  if (!page || page.location.searchParams.get('error') === 'temporarily_unavailable') return undefined;
  const code = page.location.searchParams.get('code');
  if (!code) return { refused: `${page.status} at ${page.location.href}: ${page.text.replace(/.*<h1/s, '<h1')}` };

  const asked = performance.now();
  const redemption = { ...client, grant_type: 'authorization_code', code, code_verifier, redirect_uri: CALLBACK };
  const answers = await Promise.all(Array.from({ length: 1 + dice.below(3) }, () => ask('token', redemption)));
  const tokens = answers.flatMap((answer) => read(answer, tokenPair) ?? []);
  if (tokens.length > 1) ledger.violate('signed_in', `One code of ${email} gave ${tokens.length} tokens.`);
  // A try whose answer was lost may yet arrive, late enough to count as a theft.
  if (answers.includes(NOT_KNOWN) || performance.now() - asked > DOUBLE_SEND_MS) return undefined;
  if (!tokens[0]) return refusalIn(answers);

  return {
    person: { ...account, token: tokens[0].access_token, session: browser.cookies.get('fleetless_session') ?? '' },
    browser,
    tokens,
    async refresh({ refresh_token }, only) {
      const answer = await ask('token', { ...client, grant_type: 'refresh_token', refresh_token }, only);
      const successors = read(answer, tokenPair);
      if (successors) tokens.push(successors);
      return answer;
    },
    revoke: (token) => ask('revoke', { ...client, token }),
  };
}

function refusalIn([first]: Answer[]): { refused: string } | undefined {
  return first?.kind === 'no' ? { refused: first.code } : undefined;
}
