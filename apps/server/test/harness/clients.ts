import { Client, type ClientOptions, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';

// oxlint-disable-next-line typescript/no-explicit-any -- a test reads whatever came over the wire
export type Json = any;

export interface ToolResult {
  /** The structured content; undefined for a refusal. */
  data: Json;
  error: { code: string; message: string; details: Json } | undefined;
  text: string;
  content: Json[];
}

export function readToolResult({ content, structuredContent, isError }: Json): ToolResult {
  const text: string = content[0].text;
  const [, code = '', message = '', details = '{}'] = text.match(/^(\w+): (.*)\n(.*)$/s) ?? [];
  return {
    data: structuredContent,
    error: isError ? { code, message, details: JSON.parse(details) } : undefined,
    text,
    content,
  };
}

/** MCP over plain HTTP, in the handshake era. */
export function mcpClient(url: string, token: string) {
  const post = (method: string, params?: object, headers: Record<string, string> = {}) =>
    fetch(`${url}/mcp`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
    });

  /** One tools/call. A refusal, the door's own included, comes back as `error`. */
  async function call(name: string, args: object = {}): Promise<ToolResult> {
    const body: Json = await (await post('tools/call', { name, arguments: args })).json();
    return body.result
      ? readToolResult(body.result)
      : { data: undefined, error: body.error ?? body, text: JSON.stringify(body), content: [] };
  }

  /** Proposes, and confirms by token if there is a proposal. */
  async function confirm(name: string, args: object = {}): Promise<ToolResult> {
    const first = await call(name, args);
    if (first.data?.status !== 'confirmation_required') return first;
    return call(name, { ...args, confirmation_token: first.data.confirmation_token, acknowledge_warnings: true });
  }

  return {
    token,
    post,
    call,
    confirm,
    /** A read's data, or a confirmed write's result. Throws on anything else. */
    async ok(name: string, args: object = {}): Promise<Json> {
      const { data, text } = await confirm(name, args);
      if (!data || data.status === 'awaiting_approval') throw new Error(`${name} did not run: ${text}`);
      return data.status === 'executed' ? data.result : data;
    },
    tools: async (): Promise<Json[]> => ((await (await post('tools/list')).json()) as Json).result.tools,
    /** The official 2.x client on the same token, speaking 2026-07-28 unless told otherwise. */
    async sdk(options: ClientOptions = {}) {
      const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: 'auto' }, ...options });
      const requestInit = { headers: { authorization: `Bearer ${token}` } };
      await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
      return client;
    },
  };
}

export function restClient(url: string, credentials: Record<string, string>) {
  /** `call('PATCH /api/org', { name })`. The body is parsed if it is JSON, and otherwise a Buffer. */
  async function call(route: string, body?: unknown, headers: Record<string, string> = {}) {
    const [method, path] = route.split(' ');
    const response = await fetch(url + path, {
      method,
      headers: { ...credentials, ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    const answer: Json = isJson ? await response.json() : Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: response.headers, body: response.status === 204 ? null : answer };
  }

  return {
    credentials,
    call,
    /** The body of a success. Throws on anything else. */
    async ok(route: string, body?: unknown): Promise<Json> {
      const answer = await call(route, body);
      if (answer.status >= 300) throw new Error(`${route} answered ${answer.status}: ${JSON.stringify(answer.body)}`);
      return answer.body;
    },
  };
}
