import { defineTicket } from '@fleetless/platform/accounts';
import type { Runtime } from '@fleetless/platform/runtime';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { dropCookie, keepCookie, readCookie } from '../http/cookies.ts';

const content = z.object({
  message: z.string(),
  /** Shown once, and only to the session that made it. */
  secret: z.object({ text: z.string(), sessionId: z.string().optional() }).optional(),
});
const ticket = defineTicket('flash', 1, content);

type Flash = z.infer<typeof content>;

/** Leaves word for the page that a form redirects to. */
export async function flash(reply: FastifyReply, runtime: Runtime, word: Flash): Promise<void> {
  keepCookie(reply, runtime.settings, 'flash', await ticket.seal(runtime, word), ticket.minutes);
}

export async function takeFlash(reply: FastifyReply, runtime: Runtime): Promise<Flash | undefined> {
  const sealed = readCookie(reply.request, runtime.settings, 'flash');
  if (sealed === undefined) return undefined;
  dropCookie(reply, runtime.settings, 'flash');
  return ticket.open(runtime, sealed);
}
