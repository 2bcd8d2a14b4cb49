import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';

interface Sending {
  headers?: Record<string, string>;
  body?: string | Buffer | undefined;
}

export const FORM = { 'content-type': 'application/x-www-form-urlencoded' };
export const JSON_BODY = { 'content-type': 'application/json' };

/** Our own word for a failure, OAuth's, JSON-RPC's, and a line of a stack trace. */
const FAILURE = /internal_error|server_error|"code":-32603|\.[jt]s:\d+:\d/;

/** Sends a request as it is written, which `fetch` would not, and expects no failure of the server's own. */
export async function expectNoFailure(site: string, route: string, { headers, body }: Sending = {}) {
  const [method, path] = route.split(' ');
  const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
  const sending = request({
    host: '127.0.0.1',
    port: new URL(site).port,
    method,
    path,
    headers: { host: new URL(site).host, ...length, ...headers },
  });
  const [response] = await once(sending.end(body), 'response');
  const answer = {
    status: response.statusCode as number,
    location: response.headers.location,
    text: await text(response),
  };

  // The API's reference names every error.
  const isReference = /^\/api\/(openapi|docs)/.test(path!);
  if (answer.status >= 500 || (!isReference && FAILURE.test(`${answer.location} ${answer.text}`))) {
    const sent = `${route} ${JSON.stringify(headers)} ${String(body).slice(0, 5000)}`.replaceAll(/x{100,}/g, 'x…');
    expect.fail(`${sent}\nwas answered with ${answer.status} ${answer.location ?? ''} ${answer.text.slice(-1000)}`);
  }
  return answer;
}
