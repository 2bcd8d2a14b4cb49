import type { Caller } from '@fleetless/platform/operation';
import type { FastifyRequest } from 'fastify';
import type { DoorOptions } from '../door.ts';
import type { ServerSettings } from '../settings.ts';
import { ownOrigins } from './addresses.ts';
import { cookieFor } from './cookies.ts';

export function sessionCookie(settings: ServerSettings): ReturnType<typeof cookieFor> {
  return cookieFor(settings, 'session');
}

/** The person who is signed in with this browser, if any. */
export async function sessionCaller(
  request: FastifyRequest,
  { platform, settings }: DoorOptions,
): Promise<Caller | undefined> {
  const token = request.cookies[sessionCookie(settings).name];
  return token === undefined ? undefined : platform.gate.byToken(token, 'web');
}

/** Browsers name the page's origin on every request that can change something, and no page can forge it. */
export function isFromOurPage({ headers }: FastifyRequest, settings: ServerSettings): boolean {
  return headers['sec-fetch-site'] === 'same-origin' || ownOrigins(settings).includes(headers.origin ?? '');
}
