import type { Refusal } from '@fleetless/contracts/errors';
import { openResetLink, requestReset, resetPassword } from '@fleetless/platform/accounts';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { DoorOptions } from '../door.ts';
import {
  accountField,
  firstValue,
  flash,
  form,
  formRefusal,
  html,
  newPasswordField,
  sendPage,
  submit,
} from '../pages/index.ts';
import { rememberBrowser } from './browser-session.ts';
import { flowOf, loginPath } from './flow.ts';
import { serveLink } from './link-page.ts';
import { stepOf } from './step.ts';
import { forgotPage } from './views.ts';

export function serveReset(pages: FastifyInstance, options: DoorOptions): void {
  const { platform } = options;

  async function showForgot(reply: FastifyReply, refusal?: Refusal): Promise<FastifyReply> {
    return sendPage(reply, forgotPage(await stepOf(reply, options, refusal), platform.mail.configured));
  }

  pages.get('/login/forgot', (_request, reply) => showForgot(reply));

  pages.post('/login/forgot', async (request, reply) => {
    const flow = flowOf(request);
    if (!platform.mail.configured) return showForgot(reply);
    try {
      await requestReset(platform, { email: flow.login_hint ?? '', ip: request.ip });
    } catch (error) {
      return showForgot(reply, formRefusal(error, reply));
    }
    await flash(reply, platform, {
      message: 'If that address has a password here, a link is on its way. It works for an hour.',
    });
    return reply.redirect(loginPath(flow, '/forgot'), 303);
  });

  serveLink(pages, '/reset', {
    async show(token, reply) {
      const { email, password_hash } = await openResetLink(platform, token);
      return {
        title: 'Choose a password',
        body: [
          password_hash &&
            html`<p class="muted">This signs you out everywhere, and ends your connections and keys.</p>`,
          form(reply, `/reset/${token}`, [accountField(email), newPasswordField(), submit('Save the password')]),
        ],
      };
    },

    async use(token, reply) {
      const { email } = await resetPassword(platform, token, firstValue(reply.request, 'password'));
      await rememberBrowser(reply, options, email);
      await flash(reply, platform, { message: 'Your password is saved. Sign in with it.' });
      return reply.redirect(loginPath({ login_hint: email }, '/password'), 303);
    },
  });
}
