import type { Refusal } from '@fleetless/contracts/errors';
import { awaitingCode, signInWithCode, signInWithPassword } from '@fleetless/platform/accounts';
import { hasRoutedDomain, wayIn } from '@fleetless/platform/federation';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { dropCookie, keepCookie, readCookie } from '../http/cookies.ts';
import { firstValue, formRefusal, sendPage } from '../pages/index.ts';
import { enter } from './browser-session.ts';
import { flowOf, loginPath } from './flow.ts';
import { handOff } from './hand-off.ts';
import { stepOf } from './step.ts';
import { codePage, emailPage, passwordPage } from './views.ts';

/** Email, then a hand-off or a password, then a second factor. */
export function serveSignIn(pages: FastifyInstance, options: DoorOptions): void {
  const { platform, settings } = options;

  pages.get('/login', async (_request, reply) => sendPage(reply, emailPage(await stepOf(reply, options))));

  pages.post('/login', async (request, reply) => {
    const flow = flowOf(request);
    if (!flow.login_hint) return reply.redirect(loginPath(flow), 303);
    const way = await wayIn(platform, flow.login_hint, flow.app);
    if (way && !way.offersPassword) return handOff(reply, options, way);
    return reply.redirect(loginPath(flow, '/password'), 303);
  });

  async function showPassword(reply: FastifyReply, refusal?: Refusal): Promise<FastifyReply> {
    const step = await stepOf(reply, options, refusal);
    return sendPage(reply, passwordPage(step, await hasRoutedDomain(platform, step.flow.login_hint ?? '')));
  }

  pages.get('/login/password', (_request, reply) => showPassword(reply));

  pages.post('/login/password', async (request, reply) => {
    const flow = flowOf(request);
    try {
      const outcome = await signInWithPassword(platform, {
        email: flow.login_hint ?? '',
        password: firstValue(request, 'password'),
        ip: request.ip,
        browserMark: readCookie(request, settings, 'browser'),
      });
      if ('token' in outcome) return await enter(reply, options, outcome, flow.next);
      keepCookie(reply, settings, 'code', outcome.awaitingCode, awaitingCode.minutes);
      return await reply.redirect(loginPath(flow, '/code'), 303);
    } catch (error) {
      return showPassword(reply, formRefusal(error, reply));
    }
  });

  pages.get('/login/code', async (_request, reply) => sendPage(reply, codePage(await stepOf(reply, options))));

  pages.post('/login/code', async (request, reply) => {
    try {
      const session = await signInWithCode(
        platform,
        readCookie(request, settings, 'code'),
        firstValue(request, 'code'),
      );
      dropCookie(reply, settings, 'code');
      return await enter(reply, options, session, flowOf(request).next);
    } catch (error) {
      const refusal = formRefusal(error, reply);
      if (refusal.code === 'unauthorized') return showPassword(reply, refusal);
      return sendPage(reply, codePage(await stepOf(reply, options, refusal)));
    }
  });
}
