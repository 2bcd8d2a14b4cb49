import { expect, test, vi } from 'vitest';
import { formBrowser } from '../harness/browser.ts';
import { useWorld } from '../harness/world.ts';
import { countHashes } from './hashes.ts';
import { logIn, PASSWORD, postForm, withPassword } from './visitors.ts';

vi.mock('argon2', { spy: true });

// At a fifth of the real limits: 2 tries from one place, 6 for an address, 20 from a network.
const world = await useWorld({ env: { FLEETLESS_RATE_LIMIT_SCALE: '0.2', FLEETLESS_TRUST_PROXY: '127.0.0.1' } });
const org = await world.org();
const stranger = formBrowser(world.url);
const page = await stranger.open('/login/password');

function attempt(email: string, source: string, password = 'a wrong guess') {
  return postForm(page, stranger, { email, password }, { 'x-forwarded-for': source });
}

async function statuses(attempts: Promise<Response>[]) {
  return (await Promise.all(attempts)).map(({ status }) => status).toSorted((a, b) => a - b);
}

test('guesses are cut off before any hashing, alike for an unknown address, and the person still gets in elsewhere', async () => {
  const { email } = await withPassword(world, org.member());
  for (const address of [email, 'nobody@nowhere.example']) {
    const burst = await countHashes(() => statuses(Array.from({ length: 8 }, () => attempt(address, '192.0.2.1'))));
    expect(burst).toEqual({ result: [401, 401, 429, 429, 429, 429, 429, 429], hashes: 2 });
  }

  const refused = await attempt(email, '192.0.2.1', PASSWORD);
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await attempt(email, '192.0.2.2', PASSWORD)).status).toBe(303);
});

test('guesses from many places close an address to new browsers for a while, but not to a known one', async () => {
  const { email } = await withPassword(world, org.member());
  const known = formBrowser(world.url);
  await logIn(world, email, PASSWORD, known);

  const spread = Array.from({ length: 7 }, (_, index) => attempt(email, `198.51.100.${index}`));
  expect(await statuses(spread)).toEqual([401, 401, 401, 401, 401, 401, 429]);
  expect((await logIn(world, email)).status).toBe(429);
  expect((await logIn(world, email, PASSWORD, known)).url.pathname).toBe('/account');

  await world.sql('UPDATE throttles SET expire = expire - 15 * 60000');
  expect((await logIn(world, email)).url.pathname).toBe('/account');
});

test('one network, an IPv6 /64 included, cannot try address after address', async () => {
  const sweep = Array.from({ length: 21 }, (_, index) =>
    attempt(`person${index}@sweep.example`, `2001:db8:0:1::${index}`),
  );
  expect((await statuses(sweep)).slice(-2)).toEqual([401, 429]);
  expect((await attempt('person@sweep.example', '2001:db8:0:2::1')).status).toBe(401);
});

test('the count outlives the server that began it', async () => {
  await statuses([attempt('kept@nowhere.example', '192.0.2.9'), attempt('kept@nowhere.example', '192.0.2.9')]);
  await world.restart();
  expect((await attempt('kept@nowhere.example', '192.0.2.9')).status).toBe(429);
  expect(JSON.stringify(await world.rows())).not.toContain('kept@nowhere.example');
});

test('right passwords are not counted', async () => {
  const { email } = await withPassword(world, org.member());
  for (let round = 0; round < 7; round++) expect((await attempt(email, '192.0.2.7', PASSWORD)).status).toBe(303);
});
