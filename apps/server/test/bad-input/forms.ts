import { firstOrgLink, recoverUser } from '@fleetless/platform/accounts';
import { hash } from 'argon2';
import { TOTP } from 'otpauth';
import { describe, expect, test } from 'vitest';
import { NEW_PASSWORD, PASSWORD } from '../accounts/visitors.ts';
import { type FormBrowser, formBrowser, type Visit } from '../harness/browser.ts';
import type { TestOrg } from '../harness/org.ts';
import { setStage } from '../matrix/stage.ts';
import { registeredClient } from '../oauth/oauth-client.ts';
import type { CappedWorld } from './capped-world.ts';
import { expectNoFailure, FORM } from './send.ts';
import { encodeFields, type Fields, spoilFields } from './spoil.ts';

// A stored hash names its own cost. See capped-server.ts.
const CHEAP_HASH = await hash(PASSWORD, { memoryCost: 64, timeCost: 1, parallelism: 1 });

/** Leads the browser to the page that has the form, and says what a person would type there. */
type Approach = (world: CappedWorld, browser: FormBrowser) => Promise<[page: Visit, typed: Fields]>;

let shared: Promise<TestOrg> | undefined;

async function signedIn(world: CappedWorld, browser: FormBrowser) {
  shared ??= world.org();
  const org = await shared;
  const person = await org.admin();
  await world.sql('UPDATE users SET password_hash = $1 WHERE id = $2', [CHEAP_HASH, person.id]);
  browser.setCookie((await person.session()).cookie);
  return { ...person, org };
}

const onPage =
  (path: string, typed: Fields = {}): Approach =>
  async (world, browser) => {
    await signedIn(world, browser);
    return [await browser.open(path), typed];
  };

async function enrolment(browser: FormBrowser): Promise<[Visit, Record<string, string>]> {
  const page = await browser.open('/account/second-factor');
  const code = new TOTP({ secret: page.document.querySelector('code.copy')!.text }).generate();
  return [page, { code, password: PASSWORD }];
}

async function withSecondFactor(world: CappedWorld, browser: FormBrowser) {
  const { email } = await signedIn(world, browser);
  const [page, typed] = await enrolment(browser);
  const account = await page.submit(typed);
  return { email, account, recoveryCode: account.document.querySelector('pre.copy')!.text.split('\n')[0] };
}

export const FORMS: Record<string, Approach> = {
  // First, since its link works only while there is no org.
  'POST /setup/:token': async (world, browser) => [
    await browser.open((await firstOrgLink(world.platform))!),
    { name: 'Acme', email: 'owner@acme.example', password: PASSWORD },
  ],
  'POST /login': async (world, browser) => [
    await browser.open(`/login?next=/account&app=${(await registeredClient(world)).id}`),
    { email: 'somebody@acme.example' },
  ],
  async 'POST /login/password'(world, browser) {
    const { email } = await signedIn(world, browser);
    return [await browser.open('/login/password'), { email, password: PASSWORD }];
  },
  'POST /login/forgot': onPage('/login/forgot', { email: 'nobody@acme.example' }),
  async 'POST /login/code'(world, browser) {
    const { email, recoveryCode } = await withSecondFactor(world, browser);
    const passwordPage = await browser.open('/login/password');
    return [await passwordPage.submit({ email, password: PASSWORD }), { code: recoveryCode }];
  },
  'POST /logout': onPage('/logout?next=/account', { everywhere: undefined }),
  async 'POST /reset/:token'(world, browser) {
    const { email } = await signedIn(world, browser);
    return [await browser.open(await recoverUser(world.platform, email)), { password: NEW_PASSWORD }];
  },
  async 'POST /invitations/:token'(world, browser) {
    const { org } = await signedIn(world, browser);
    const email = `invited@${org.domain}`;
    await org.api.ok('POST /api/org/invitations', { email, group_id: org.groupId });
    return [await browser.open(await world.mailbox.linkFor(email)), { display_name: 'Operator', password: PASSWORD }];
  },
  'POST /account/profile': onPage('/account', { display_name: 'Operator' }),
  'POST /account/password': onPage('/account', { current_password: PASSWORD, password: NEW_PASSWORD }),
  'POST /account/keys': onPage('/account', { name: 'Key' }),
  async 'POST /account/connections/:id'(world, browser) {
    await (await signedIn(world, browser)).mcp();
    return [await browser.open('/account'), {}];
  },
  async 'POST /account/second-factor'(world, browser) {
    await signedIn(world, browser);
    return enrolment(browser);
  },
  'POST /account/second-factor/change': async (world, browser) => [
    (await withSecondFactor(world, browser)).account,
    { password: PASSWORD },
  ],
  async 'POST /approvals/:id'(world, browser) {
    const { org, mcp } = await signedIn(world, browser);
    const { id } = await org.robot();
    const proposal = await (await mcp()).call('console_robot_token_rotate', { robot_id: id });
    return [await browser.open(proposal.data.approval_url), { decision: 'approve' }];
  },
  async 'POST /oauth/consent/:uid'(world, browser) {
    await signedIn(world, browser);
    return [await browser.open((await registeredClient(world)).authorizeUrl()), { decision: 'allow' }];
  },
};

/** These spend nothing, so the database need not be put back after them. */
const REPEATABLE = ['/login', '/login/forgot', '/account/profile', '/account/keys'].map((path) => `POST ${path}`);

/** The form's fields are read from the page, so that a new one is tried without anybody having to list it. */
function formOn(page: Visit, route: string) {
  const pattern = new RegExp(`^${route.replace(/:\w+/, '[^/]+')}$`);
  const form = page.document.querySelectorAll('form').find((one) => pattern.test(`POST ${one.getAttribute('action')}`));
  if (!form) throw new Error(`No form at ${page.url.href} goes to ${route}. The page says: ${page.text}`);
  const fields: Fields = {};
  for (const control of form.querySelectorAll('[name]')) {
    const { value } = (control.querySelector('option') ?? control).attributes;
    fields[control.getAttribute('name')!] = control.tagName === 'BUTTON' ? undefined : value;
  }
  return { action: form.getAttribute('action')!, fields };
}

export function describeForms(world: CappedWorld) {
  describe('no form fails, whatever a field holds', () => {
    test.for(Object.entries(FORMS))('%s', async ([route, approach]) => {
      const browser = formBrowser(world.url);
      const [page, typed] = await approach(world, browser);
      const { action, fields } = formOn(page, route);
      const { _csrf, ...valid } = { ...fields, ...typed };
      const stage = REPEATABLE.includes(route) ? undefined : await setStage(world);

      async function submit(body: string) {
        const headers = { ...FORM, cookie: browser.cookies(action) };
        const { status } = await expectNoFailure(world.url, `POST ${action}`, {
          headers,
          body: `_csrf=${_csrf}&${body}`,
        });
        // A form that was accepted may have spent its link or ended its session, and the next would get nowhere.
        if (status === 303) await stage?.reset();
        return status;
      }

      expect(await submit(encodeFields(valid))).toBe(303);
      for (const body of spoilFields(valid)) await submit(body);
    });
  });
}
