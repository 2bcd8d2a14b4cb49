import { hash, randomBytes } from 'node:crypto';
import { formBrowser, type Visit } from '../harness/browser.ts';
import { type Json, mcpClient } from '../harness/clients.ts';
import type { Person } from '../harness/person.ts';
import type { World } from '../harness/world.ts';

export const CALLBACK = 'https://tool.example/callback';

/** An undefined value leaves the parameter out, and a list repeats it. */
type Params = Record<string, string | string[] | undefined>;

function encode(params: Params) {
  return new URLSearchParams(
    Object.entries(params).flatMap(([name, values = []]) =>
      [values].flat().map((value) => [name, value] as [string, string]),
    ),
  );
}

async function post(url: string, body: string | URLSearchParams, headers: Record<string, string> = {}) {
  const response = await fetch(url, { method: 'POST', headers, body });
  const text = await response.text();
  return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
}

export function register(world: World, metadata: unknown, headers: Record<string, string> = {}) {
  return post(`${world.url}/oauth/register`, JSON.stringify(metadata), {
    'content-type': 'application/json',
    ...headers,
  });
}

/** A browser in which the person is signed in already. */
export async function browserOf(world: World, person: Person) {
  const browser = formBrowser(world.url);
  browser.setCookie((await person.session()).cookie);
  return browser;
}

/** The parameters in an error page's link back to the client. */
export function answerOffered({ document }: Visit) {
  return Object.fromEntries(new URL(document.querySelector('a.button')!.getAttribute('href')!).searchParams);
}

/** An OAuth client written out by hand, so that a test can bend any part of it. */
export function oauthClient(world: World, client_id: string, redirect_uri = CALLBACK, headers = {}) {
  const code_verifier = randomBytes(32).toString('base64url');
  const challenge = { code_challenge: hash('sha256', code_verifier, 'base64url'), code_challenge_method: 'S256' };
  const token = (params: Params, url = world.url) =>
    post(`${url}/oauth/token`, encode({ client_id, ...params }), headers);

  const usual = { response_type: 'code', client_id, redirect_uri, state: 'state', ...challenge };
  const authorizeUrl = (params: Params = {}) =>
    `${world.url}/oauth/authorize?${encode({ ...usual, ...params }).toString()}`;
  const open = async (person: Person, params?: Params) => (await browserOf(world, person)).open(authorizeUrl(params));
  /** What the client is told of a faulty request, once the person has chosen to return to it. */
  const refusal = async (person: Person, params: Params) => answerOffered(await open(person, params));
  const redeem = (code: string, params: Params = {}) =>
    token({ grant_type: 'authorization_code', code, code_verifier, redirect_uri, ...params });

  async function code(person: Person, params?: Params, permission: string[] = []) {
    const { url, text } = await (await open(person, params)).submit({ decision: 'allow', permission });
    if (!url.searchParams.has('code')) throw new Error(`No code at ${url.href}: ${text}`);
    return url.searchParams.get('code')!;
  }

  return {
    id: client_id,
    authorizeUrl,
    open,
    refusal,
    code,
    redeem,
    refresh: (refresh_token: string, params: Params = {}, url?: string) =>
      token({ grant_type: 'refresh_token', refresh_token, ...params }, url),
    revoke: (revoked: string) => post(`${world.url}/oauth/revoke`, encode({ client_id, token: revoked })),
    /** From the authorization request to the token response. */
    async connect(person: Person, params: Params = {}, permissions?: string[]): Promise<Json> {
      const { status, body } = await redeem(await code(person, params, permissions), { resource: params.resource });
      if (status !== 200) throw new Error(`No token: ${JSON.stringify(body)}`);
      return body;
    },
  };
}

export async function registeredClient(world: World, metadata: object = {}) {
  const { body } = await register(world, { client_name: 'Test tool', redirect_uris: [CALLBACK], ...metadata });
  return oauthClient(world, body.client_id);
}

/** The HTTP status that MCP gives to a token. */
export async function mcpStatus(world: World, token: string) {
  return (await mcpClient(world.url, token).post('ping')).status;
}
