import { beginHandOff, type Destination, finishHandOff, handOffTicket, wayIn } from '@fleetless/platform/federation';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { dropCookie, keepCookie, readCookie } from '../http/cookies.ts';
import { errorPage, formRefusal, linkButton, sendPage } from '../pages/index.ts';
import { enter } from './browser-session.ts';
import { type Flow, flowOf, loginPath } from './flow.ts';

/** Sends the browser to an identity provider, with the cookie that lets it, and no other, come back. */
export async function handOff(
  reply: FastifyReply,
  { platform, settings }: DoorOptions,
  destination: Destination,
): Promise<FastifyReply> {
  const flow = flowOf(reply.request);
  try {
    const { url, ticket } = await beginHandOff(platform, destination, { flow, ip: reply.request.ip });
    keepCookie(reply, settings, 'hand_off', ticket, handOffTicket.minutes);
    return await reply.redirect(url, 303);
  } catch (error) {
    return showFailure(reply, error, flow);
  }
}

export function serveHandOff(pages: FastifyInstance, options: DoorOptions): void {
  const { platform, settings } = options;

  pages.get('/login/provider', async (request, reply) => {
    const flow = flowOf(request);
    const way = await wayIn(platform, flow.login_hint ?? '', flow.app);
    return way ? handOff(reply, options, way) : reply.redirect(loginPath(flow), 303);
  });

  pages.get<{ Params: { group_id: string } }>('/login/callback/:group_id', async (request, reply) => {
    const begun = await handOffTicket.open(platform, readCookie(request, settings, 'hand_off'));
    const { searchParams } = new URL(request.url, settings.publicUrl);
    try {
      const session = await finishHandOff(platform, begun, { groupId: request.params.group_id, searchParams });
      dropCookie(reply, settings, 'hand_off');
      return await enter(reply, options, session, begun?.flow.next);
    } catch (error) {
      return showFailure(reply, error, begun?.flow ?? {});
    }
  });
}

/** It shows the cause, and offers no password. */
function showFailure(reply: FastifyReply, error: unknown, flow: Flow): FastifyReply {
  const page = errorPage(formRefusal(error, reply));
  return sendPage(reply, {
    ...page,
    title: 'Sign-in failed',
    body: [page.body, linkButton(loginPath(flow), 'Start again')],
  });
}
