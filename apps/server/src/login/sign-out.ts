import type { FastifyInstance } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { sessionCookie } from '../http/session.ts';
import { firstValue, flash, form, hidden, html, sendPage, submit } from '../pages/index.ts';
import { endSession } from './browser-session.ts';
import { flowOf, loginPath } from './flow.ts';

export function serveSignOut(pages: FastifyInstance, options: DoorOptions): void {
  pages.get('/logout', (request, reply) =>
    sendPage(reply, {
      title: 'Sign out',
      body: [
        html`<p class="muted">Your AI tools stay connected. You can revoke them on <a href="/account">your account page</a>.</p>`,
        form(reply, '/logout', [hidden(flowOf(request)), submit('Sign out')]),
      ],
    }),
  );

  pages.post('/logout', async (request, reply) => {
    await endSession(request, options, firstValue(request, 'everywhere') === 'true');
    await flash(reply, options.platform, { message: 'You are signed out.' });
    const cookie = sessionCookie(options.settings);
    return reply.clearCookie(cookie.name, cookie.options).redirect(loginPath(flowOf(request)), 303);
  });
}
