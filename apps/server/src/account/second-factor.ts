import type { beginSecondFactor } from '@fleetless/platform/accounts';
import type { FastifyReply } from 'fastify';
import { renderSVG } from 'uqr';
import type { z } from 'zod';
import { field, form, hidden, html, type Page, submit } from '../pages/index.ts';
import { currentPasswordField } from './profile.ts';

export function enrolmentPage(
  reply: FastifyReply,
  { seed, uri, token }: z.output<typeof beginSecondFactor.output>,
): Page {
  const picture = `data:image/svg+xml;base64,${btoa(renderSVG(uri, { border: 4 }))}`;
  return {
    title: 'Set up a second factor',
    body: html`<p class="muted">Scan this with an authenticator app, <a href="${uri}">open it in one on this device</a>, or type the key.</p>
      <img class="qr" src="${picture}" alt="QR code of the key below">
      <code class="copy">${seed}</code>
      ${form(reply, '/account/second-factor', [
        hidden({ token }),
        field({
          name: 'code',
          label: 'The code that the app shows',
          autocomplete: 'one-time-code',
          attributes: html`inputmode="numeric"`,
        }),
        currentPasswordField('password'),
        submit('Turn it on'),
      ])}`,
    footer: html`<a href="/account">Back to your account</a>`,
  };
}
