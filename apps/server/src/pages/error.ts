import type { Refusal } from '@fleetless/contracts/errors';
import { notice } from './controls.ts';
import { html } from './html.ts';
import type { Page } from './layout.ts';

const TITLES: Record<number, string> = {
  400: 'That did not work',
  401: 'You are not signed in',
  403: 'Not allowed',
  404: 'Nothing here',
  409: 'That did not work',
  429: 'Too many attempts',
};

/** A `Refusal` fits. The code is shown for whoever is asked for help. */
export function errorPage(failure: { status: number; code: string; message: string; title?: string }): Page {
  const { status, code, message, title = TITLES[status] ?? 'Something went wrong' } = failure;
  return { status, title, body: notice('error', message), footer: html`Error code: <code>${code}</code>` };
}

/** A form's page again, with why it was refused. */
export function withRefusal(page: Page, refusal: Refusal | undefined): Page {
  if (!refusal) return page;
  const why = notice('error', html`<span data-code="${refusal.code}">${refusal.message}</span>`);
  return { ...page, status: refusal.status, body: [why, page.body] };
}
