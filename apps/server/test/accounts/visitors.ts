import { hashPassword } from '@fleetless/platform/passwords';
import { type FormBrowser, formBrowser, type Visit } from '../harness/browser.ts';
import type { Person } from '../harness/person.ts';
import type { World } from '../harness/world.ts';

export const PASSWORD = 'correct horse battery';
export const NEW_PASSWORD = 'another long password';

/** What a refused attempt may leave behind. */
export const COUNTERS = ['throttles', 'periodic_runs'];

const hashed = await hashPassword(PASSWORD);

export async function withPassword(world: World, made: Person | Promise<Person>) {
  const person = await made;
  await world.sql('UPDATE users SET password_hash = $1 WHERE id = $2', [hashed, person.id]);
  return person;
}

export async function logIn(world: World, email: string, password = PASSWORD, browser = formBrowser(world.url)) {
  const passwordPage = await (await browser.open('/login?next=/account')).submit({ email });
  return passwordPage.submit({ password });
}

/** The address of whoever is signed in with this browser. */
export async function whoIs(browser: FormBrowser): Promise<string | undefined> {
  const { status, html } = await browser.open('/api/auth/me');
  return status === 200 ? JSON.parse(html).email : undefined;
}

export function shownSecret(page: Visit) {
  return page.document.querySelector('.copy:not(code)')?.text;
}

/** Sends a page's first form by hand, for a test that must choose the headers. */
export function postForm(page: Visit, browser: FormBrowser, fields: Record<string, string>, headers = {}) {
  const form = page.document.querySelector('form')!;
  const _csrf = form.querySelector('[name=_csrf]')!.getAttribute('value')!;
  return fetch(page.url.origin + form.getAttribute('action'), {
    method: 'POST',
    redirect: 'manual',
    headers: { cookie: browser.cookies(), ...headers },
    body: new URLSearchParams({ _csrf, ...fields }),
  });
}
