import { knownBrowser, markBrowser, type Session, signOut } from '@fleetless/platform/accounts';
import type { Caller } from '@fleetless/platform/operation';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { keepCookie } from '../http/cookies.ts';
import { sessionCaller, sessionCookie } from '../http/session.ts';
import { loginPath } from './flow.ts';

/** Hands the browser its session, in place of any that it had, and sends it on. */
export async function enter(
  reply: FastifyReply,
  options: DoorOptions,
  { token, person }: Session,
  next?: string,
): Promise<FastifyReply> {
  await endSession(reply.request, options);
  await rememberBrowser(reply, options, person.email);
  const cookie = sessionCookie(options.settings);
  return reply
    .setCookie(cookie.name, token, cookie.options)
    .redirect(next ?? (person.tier ? '/console' : '/account'), 303);
}

export async function rememberBrowser(
  reply: FastifyReply,
  { platform, settings }: DoorOptions,
  email: string,
): Promise<void> {
  keepCookie(reply, settings, 'browser', await markBrowser(platform, email), knownBrowser.minutes);
}

export async function endSession(request: FastifyRequest, options: DoorOptions, everywhere = false): Promise<void> {
  const caller = await sessionCaller(request, options);
  if (caller) await options.platform.run(signOut, { ...caller, door: 'web' }, { everywhere });
}

type Handler = (request: FastifyRequest, reply: FastifyReply) => Promise<FastifyReply>;

/** A page for those who are signed in. Anyone else signs in first, and comes back to `returnTo` or to the same URL. */
export function signedIn(
  options: DoorOptions,
  handle: (caller: Caller, reply: FastifyReply) => Promise<FastifyReply>,
  returnTo?: string,
): Handler {
  return async (request, reply) => {
    const caller = await sessionCaller(request, options);
    if (!caller) return reply.redirect(loginPath({ next: returnTo ?? request.url }), 303);
    return handle({ ...caller, door: 'web' }, reply);
  };
}
