import type { Refusal } from '@fleetless/contracts/errors';
import type { FastifyReply } from 'fastify';
import {
  type Brand,
  type Content,
  field,
  form,
  type Html,
  hidden,
  html,
  linkButton,
  notice,
  type Page,
  submit,
  withRefusal,
} from '../pages/index.ts';
import { type Flow, loginPath } from './flow.ts';

export interface Step {
  reply: FastifyReply;
  flow: Flow;
  brand: Brand | undefined;
  refusal?: Refusal | undefined;
  message?: string | undefined;
}

export function emailPage(step: Step): Page {
  const email = field({
    name: 'email',
    label: 'Email',
    type: 'email',
    value: step.flow.login_hint,
    autocomplete: 'username',
    autofocus: true,
  });
  return stepPage(step, 'Sign in', [
    html`<p class="muted">Use the address that your organisation knows you by.</p>`,
    stepForm(step, '', [email, submit('Continue')]),
  ]);
}

/** It rests on nothing but what was typed, so it cannot tell who has an account. */
export function passwordPage(step: Step, offersProvider: boolean): Page {
  const { flow } = step;
  const passwordForm = stepForm(step, '/password', [
    field({
      name: 'email',
      label: 'Email',
      type: 'email',
      value: flow.login_hint,
      autocomplete: 'username',
      attributes: flow.login_hint ? html`readonly` : undefined,
    }),
    field({
      name: 'password',
      label: 'Password',
      type: 'password',
      autocomplete: 'current-password',
      autofocus: !offersProvider,
    }),
    submit('Sign in', offersProvider ? 'secondary' : 'primary'),
  ]);
  const choice = offersProvider && [
    linkButton(loginPath(flow, '/provider'), 'Use single sign-on'),
    html`<p class="or">or with a password</p>`,
  ];
  return {
    ...stepPage(step, offersProvider ? 'Sign in' : 'Enter your password', [choice, passwordForm]),
    footer: html`<a href="${loginPath(flow)}">Use another address</a> · <a href="${loginPath(flow, '/forgot')}">Forgot your password?</a>`,
  };
}

export function codePage(step: Step): Page {
  const code = field({
    name: 'code',
    label: 'Code',
    hint: 'The six digits from your authenticator app, or one of your recovery codes.',
    autocomplete: 'one-time-code',
    autofocus: true,
    attributes: html`autocapitalize="off" spellcheck="false"`,
  });
  return {
    ...stepPage(step, 'Enter your code', stepForm(step, '/code', [code, submit('Sign in')])),
    footer: html`<a href="${loginPath(step.flow)}">Start again</a>`,
  };
}

export function forgotPage(step: Step, canMail: boolean): Page {
  const email = field({
    name: 'email',
    label: 'Email',
    type: 'email',
    value: step.flow.login_hint,
    autocomplete: 'username',
  });
  const body = canMail
    ? [
        html`<p class="muted">We will mail you a link to choose a new one.</p>`,
        stepForm(step, '/forgot', [email, submit('Send the link')]),
      ]
    : html`<p>This server sends no mail, so ask an admin of your organisation for a reset link.</p>
        <p>If you are an admin, ask the server's operator to run <code>fleetless user recover</code>.</p>`;
  return {
    ...stepPage(step, 'Reset your password', body),
    footer: html`<a href="${loginPath(step.flow)}">Back to sign-in</a>`,
  };
}

function stepForm({ reply, flow: { next, app } }: Step, step: string, content: Content): Html {
  return form(reply, `/login${step}`, [hidden({ next, app }), content]);
}

function stepPage({ brand, refusal, message }: Step, title: string, body: Content): Page {
  return withRefusal({ title, brand, body: [notice('success', message), body], leaves: true }, refusal);
}
