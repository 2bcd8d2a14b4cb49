import type { Refusal } from '@fleetless/contracts/errors';
import { beginSecondFactor, getMe, listOwnConnections } from '@fleetless/platform/accounts';
import type { Caller } from '@fleetless/platform/operation';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { signedIn } from '../login/browser-session.ts';
import {
  firstValue,
  flash,
  formRefusal,
  html,
  notice,
  sendPage,
  takeFlash,
  usePages,
  withRefusal,
} from '../pages/index.ts';
import { connectionsSection, keysSection } from './connections.ts';
import { FORMS } from './forms.ts';
import { profileSection, whoYouAre } from './profile.ts';
import { enrolmentPage } from './second-factor.ts';

/** A person's own page: connections and keys, name, password and second factor. */
export async function accountDoor(pages: FastifyInstance, options: DoorOptions): Promise<void> {
  const { platform } = options;
  await usePages(pages, options.settings);

  async function showAccount(caller: Caller, reply: FastifyReply, refusal?: Refusal): Promise<FastifyReply> {
    const me = await platform.run(getMe, caller, {});
    const connections = await platform.run(listOwnConnections, caller, {
      cursor: firstValue(reply.request, 'cursor') || undefined,
    });
    const { message, secret } = (await takeFlash(reply, platform)) ?? {};
    const body = [
      notice('success', message),
      secret && secret.sessionId === caller.connection?.id && html`<pre class="copy">${secret.text}</pre>`,
      whoYouAre(me),
      connectionsSection(reply, me, connections),
      keysSection(reply, me),
      profileSection(reply, me),
    ];
    const footer = me.tier && html`<a href="/console">Open the console</a>`;
    return sendPage(reply, withRefusal({ title: 'Your account', wide: true, body, footer }, refusal));
  }

  async function showEnrolment(caller: Caller, reply: FastifyReply, refusal?: Refusal): Promise<FastifyReply> {
    const begun = await platform.run(beginSecondFactor, caller, { token: firstValue(reply.request, 'token') });
    return sendPage(reply, withRefusal(enrolmentPage(reply, begun), refusal));
  }

  pages.get('/account', signedIn(options, showAccount));
  pages.get('/account/second-factor', signedIn(options, showEnrolment));

  for (const [path, handle] of Object.entries(FORMS)) {
    const showAgain = path === '/account/second-factor' ? showEnrolment : showAccount;
    async function submit(caller: Caller, reply: FastifyReply): Promise<FastifyReply> {
      try {
        const { message, secret } = await handle(platform, caller, reply.request);
        await flash(reply, platform, {
          message,
          secret: secret ? { text: secret, sessionId: caller.connection?.id } : undefined,
        });
        return await reply.redirect('/account', 303);
      } catch (error) {
        return showAgain(caller, reply, formRefusal(error, reply));
      }
    }
    pages.post(path, signedIn(options, submit, '/account'));
  }
}
