import { Refusal } from '@fleetless/contracts/errors';
import type { Caller } from '@fleetless/platform/operation';
import type { FastifyRequest } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { bearerToken } from '../http/bearer.ts';
import { isFromOurPage, sessionCaller } from '../http/session.ts';

/** Who is calling the API: the holder of a token for `api`, or else the console with its session cookie. */
export async function restCaller(request: FastifyRequest, options: DoorOptions): Promise<Caller> {
  const { platform, settings } = options;
  const byCookie = request.headers.authorization === undefined;
  const caller = await (byCookie
    ? sessionCaller(request, options)
    : platform.gate.byToken(bearerToken(request) ?? '', 'api'));
  if (!caller) {
    throw new Refusal(
      'unauthorized',
      `Sign in, or send a live key or token for the API as a bearer. Keys are made at ${settings.publicUrl}/account.`,
    );
  }
  if (byCookie && request.method !== 'GET' && request.method !== 'HEAD' && !isFromOurPage(request, settings)) {
    throw new Refusal('forbidden', 'A session cookie works only from our own pages. A script sends a key as a bearer.');
  }
  return caller;
}
