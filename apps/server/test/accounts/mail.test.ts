import { expect, test } from 'vitest';
import { formBrowser } from '../harness/browser.ts';
import { useWorld } from '../harness/world.ts';
import { useMailbox } from './mailbox.ts';
import { logIn, NEW_PASSWORD, PASSWORD, withPassword } from './visitors.ts';

const mailbox = await useMailbox();
const world = await useWorld({ env: { ...mailbox.env, FLEETLESS_RATE_LIMIT_SCALE: '1' } });
const [org, other] = [await world.org(), await world.org()];

const open = (link: string) => formBrowser(world.url).open(link);
const invite = (email: string) => org.api.ok('POST /api/org/invitations', { email, group_id: org.groupId });
const askForReset = async (email: string) => (await open('/login/forgot')).submit({ email });

test('an invitation goes only by mail, and its link is proof of the address', async () => {
  const email = 'someone@elsewhere.example';
  expect(await invite(email)).toMatchObject({ mailed: true, accept_url: null });
  const end = await (await open(await mailbox.linkFor(email))).submit({ password: PASSWORD });
  expect(end.text).toContain('Your account is ready');
  expect(mailbox.lettersTo(email)).toMatchObject([{ to: [email], from: 'robots@acme.example' }]);
});

test("an invitation to another org's person takes nothing from them", async () => {
  await invite(other.owner.email);
  const page = await open(await mailbox.linkFor(other.owner.email));
  expect([page.status, page.text]).toEqual([409, expect.stringContaining('has an account already')]);
});

test('asking for a reset answers the same for everyone, and mails only an account', async () => {
  const { email } = await withPassword(world, org.member());
  const unknown = await askForReset('nobody@nowhere.example');
  const known = await askForReset(email);
  expect([known.status, known.text]).toEqual([unknown.status, unknown.text]);

  const link = await mailbox.linkFor(email);
  expect((await logIn(world, email)).status).toBe(200);
  const passwordPage = await (await open(link)).submit({ password: NEW_PASSWORD });
  expect((await passwordPage.submit({ password: NEW_PASSWORD })).url.pathname).toBe('/account');
  expect((await open(link)).status).toBe(404);
  expect(mailbox.lettersTo('nobody@nowhere.example')).toEqual([]);
});

test('an address cannot be flooded with reset mails', async () => {
  const { email } = await org.member();
  const answers = await Promise.all(Array.from({ length: 6 }, () => askForReset(email)));
  expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
  await expect.poll(() => mailbox.lettersTo(email).length).toBe(5);
});

test("a member's reset link is mailed and not shown, and the admin hears when the mail server refuses it", async () => {
  const issue = ({ id }: { id: string }) => org.api.call(`POST /api/org/users/${id}/reset-link`, {});
  const member = await org.member();
  expect((await issue(member)).body).toMatchObject({ mailed: true, reset_url: null });
  expect((await open(await mailbox.linkFor(member.email))).text).toContain('Choose a password');

  expect((await issue(await org.member({ email: `refused@${org.domain}` }))).body.code).toBe('unavailable');
});
