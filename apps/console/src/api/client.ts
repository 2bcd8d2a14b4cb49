import { type ErrorBody, Refusal } from '@fleetless/contracts/errors';
import type { operations } from '@fleetless/platform';
import type { DryRun } from '@fleetless/platform/pipeline';
import type { z } from 'zod';

type Operations = { [O in (typeof operations)[number] as NonNullable<O['route']>]: O };

export type Route = keyof Operations;
export type Input<R extends Route> = z.input<Operations[R]['input']>;
export type Output<R extends Route> = z.output<Operations[R]['output']>;

interface Options {
  signal?: AbortSignal;
  ifMatch?: string | undefined;
}

/** Calls the operation with this route. Every failure but an abort is thrown as a `Refusal`. */
export async function call<R extends Route>(route: R, input: Input<R>, options?: Options): Promise<Output<R>> {
  return bodyOf(await send(route, input, options));
}

/** A read with its ETag, for the put that will replace what was read. */
export async function callTagged<R extends Route>(
  route: R,
  input: Input<R>,
): Promise<{ value: Output<R>; etag: string | undefined }> {
  const response = await send(route, input);
  return { value: await bodyOf(response), etag: response.headers.get('etag') ?? undefined };
}

/** What a write would do. Nothing changes. */
export async function dryRun<R extends Route>(route: R, input: Input<R>, options?: Options): Promise<DryRun> {
  return bodyOf(await send(route, input, { ...options, dry: true }));
}

/** For what the browser fetches by itself, such as a download. */
export function urlOf<R extends Route>(route: R, input: Input<R>): string {
  return requestOf(route, input).url.href;
}

export async function send<R extends Route>(
  route: R,
  input: Input<R>,
  { signal, ifMatch, dry }: Options & { dry?: boolean } = {},
): Promise<Response> {
  const { url, method, body } = requestOf(route, input);
  if (dry) url.searchParams.set('dry_run', 'true');
  const headers = { ...(body && { 'content-type': 'application/json' }), ...(ifMatch && { 'if-match': ifMatch }) };
  return fetchOrRefuse(url, { method, body, headers, signal });
}

export async function fetchOrRefuse(url: URL | string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => init.signal?.throwIfAborted());
  if (response?.ok) return response;
  // A proxy's error page is not ours.
  if (!response?.headers.get('content-type')?.startsWith('application/json')) {
    throw new Refusal('unavailable', 'The server cannot be reached. Check your connection and try again.');
  }
  const { code, message, details } = await bodyOf<ErrorBody>(response);
  throw new Refusal(code, message, details);
}

function requestOf(route: string, input: unknown): { url: URL; method: string; body?: string } {
  const [method = '', pattern = ''] = route.split(' ');
  const fields = new Map<string, unknown>(Object.entries(input ?? {}));
  const path = pattern.replace(/:(\w+)/g, (_, name: string) => {
    const value = String(fields.get(name));
    fields.delete(name);
    return encodeURIComponent(value);
  });
  const url = new URL(path, location.origin);
  if (method !== 'GET' && method !== 'DELETE') return { url, method, body: JSON.stringify(Object.fromEntries(fields)) };

  for (const [name, value] of fields) {
    for (const item of [value ?? []].flat()) {
      url.searchParams.append(name, typeof item === 'string' ? item : JSON.stringify(item));
    }
  }
  return { url, method };
}

async function bodyOf<Body>(response: Response): Promise<Body> {
  // The server passed its answer through the very schema that the type comes from.
  return (response.status === 204 ? null : await response.json()) as Body;
}
