import { recoverUser } from '@fleetless/platform/accounts';
import { MINUTE_MS } from '@fleetless/platform/runtime';
import { TOTP } from 'otpauth';
import { expect, test } from 'vitest';
import { formBrowser } from '../harness/browser.ts';
import { useWorld } from '../harness/world.ts';
import { logIn, NEW_PASSWORD, PASSWORD, shownSecret, whoIs, withPassword } from './visitors.ts';

const world = await useWorld({ env: { FLEETLESS_RATE_LIMIT_SCALE: '1' } });
const org = await world.org();

async function beginEnrolment() {
  const person = await withPassword(world, org.member());
  const browser = formBrowser(world.url);
  const page = await (await logIn(world, person.email, PASSWORD, browser)).click('Set up a second factor');
  const seed = page.document.querySelector('code.copy')!.text;
  const code = () => new TOTP({ secret: seed }).generate({ timestamp: world.clock.now() });
  return { ...person, browser, page, seed, code };
}

async function enrolled() {
  const begun = await beginEnrolment();
  const account = await begun.page.submit({ code: begun.code(), password: PASSWORD });
  world.clock.advance(MINUTE_MS);
  return { ...begun, account, recoveryCodes: shownSecret(account)!.split('\n') };
}

test('setting one up takes the password and a code, and a slip keeps the seed that was scanned', async () => {
  const { page, seed, code, id } = await beginEnrolment();
  const wrongCode = await page.submit({ code: 'abcdef', password: PASSWORD });
  const wrongPassword = await wrongCode.submit({ code: code(), password: 'not the password' });
  expect([wrongCode.status, wrongPassword.status]).toEqual([401, 401]);
  expect(wrongPassword.text).toContain(seed);
  expect(await world.sql('SELECT FROM second_factors WHERE user_id = $1', [id])).toEqual([]);

  expect((await wrongPassword.submit({ code: code(), password: PASSWORD })).text).toContain('Your second factor is on');
});

test('the password alone then starts no session, and a code works once, even twice at once', async () => {
  const { email, code } = await enrolled();
  const browsers = [formBrowser(world.url), formBrowser(world.url)];
  const pages = await Promise.all(browsers.map((browser) => logIn(world, email, PASSWORD, browser)));
  expect(await whoIs(browsers[0]!)).toBeUndefined();

  const typed = code().replace(/^.../, '$& ');
  const ends = await Promise.all(pages.map((page) => page.submit({ code: typed })));
  expect(ends.map(({ status, url }) => `${status} ${url.pathname}`).toSorted()).toEqual([
    '200 /account',
    '401 /login/code',
  ]);
});

test('a recovery code works once, and new ones end the old', async () => {
  const { email, recoveryCodes, account, browser, seed } = await enrolled();
  const use = async (code: string) => (await (await logIn(world, email)).submit({ code })).status;
  expect(recoveryCodes).toHaveLength(10);
  expect([await use(recoveryCodes[0]!.toUpperCase()), await use(recoveryCodes[0]!)]).toEqual([200, 401]);
  expect(shownSecret(await browser.open('/account'))).toBeUndefined();

  const renewed = shownSecret(await account.submit({ password: PASSWORD }, 'New recovery codes'))!.split('\n');
  expect([await use(recoveryCodes[1]!), await use(renewed[0]!)]).toEqual([401, 200]);

  const kept = JSON.stringify([await world.rows(), world.logs]);
  for (const secret of [seed, PASSWORD, renewed[1]!, renewed[1]!.replaceAll('-', '')])
    expect(kept).not.toContain(secret);
});

test('a code is worth nothing without the password, ten minutes after it, or once it has changed', async () => {
  const { email, code, account } = await enrolled();
  const lapsed = expect.stringContaining('This sign-in has lapsed');
  expect(
    (await (await formBrowser(world.url).open(`/login/code?login_hint=${email}`)).submit({ code: code() })).text,
  ).toEqual(lapsed);

  const late = await logIn(world, email);
  world.clock.advance(11 * MINUTE_MS);
  expect((await late.submit({ code: code() })).text).toEqual(lapsed);

  const overtaken = await logIn(world, email);
  await account.submit({ current_password: PASSWORD, password: NEW_PASSWORD });
  expect((await overtaken.submit({ code: code() })).text).toEqual(lapsed);
});

test('codes cannot be guessed at length, not by entering the password again either', async () => {
  const { email, code } = await enrolled();
  const page = await logIn(world, email);
  for (let guess = 0; guess < 10; guess++) await page.submit({ code: 'wrong' });
  expect((await (await logIn(world, email)).submit({ code: code() })).status).toBe(429);
});

test('turning it off takes the password', async () => {
  const { email, account } = await enrolled();
  expect((await account.submit({ password: 'not the password' }, 'Turn off')).status).toBe(401);
  expect((await logIn(world, email)).url.pathname).toBe('/login/code');
  await account.submit({ password: PASSWORD }, 'Turn off');
  expect((await logIn(world, email)).url.pathname).toBe('/account');
});

test("an admin's reset link leaves the second factor on, and the operator's removes it", async () => {
  const { id, email } = await enrolled();
  async function signInAfter(link: string) {
    await (await formBrowser(world.url).open(link)).submit({ password: NEW_PASSWORD });
    return (await logIn(world, email, NEW_PASSWORD)).url.pathname;
  }
  const { reset_url } = await org.api.ok(`POST /api/org/users/${id}/reset-link`, {});
  expect(await signInAfter(reset_url)).toBe('/login/code');
  expect(await signInAfter(await recoverUser(world.platform, email))).toBe('/account');
});
