import { MINUTE_MS } from '@fleetless/platform/runtime';
import { expect, test } from 'vitest';
import { formBrowser } from '../harness/browser.ts';
import { useWorld } from '../harness/world.ts';
import { browserOf } from '../oauth/oauth-client.ts';
import { PASSWORD, withPassword } from './visitors.ts';

const world = await useWorld();
const org = await world.org();
const owner = await withPassword(world, org.owner);
const mcp = await owner.mcp();
let made = 0;

/** A write at level browser. */
async function propose() {
  const args = { email: `admin${++made}@${org.domain}`, group_id: org.adminGroupId };
  const { data } = await mcp.call('console_invitation_create', args);
  const confirm = () => mcp.call('console_invitation_create', { ...args, confirmation_token: data.confirmation_token });
  return { ...data, confirm, page: await (await browserOf(world, owner)).open(data.approval_url) };
}

test('the link asks for a sign-in, shows the proposal, and approving only marks it', async () => {
  const { approval_url, summary, danger, confirm } = await propose();
  const login = await formBrowser(world.url).open(approval_url);
  const page = await (await login.submit({ email: owner.email })).submit({ password: PASSWORD });
  for (const shown of [summary, danger, 'Test client', 'delivery']) expect(page.text).toContain(shown);
  expect((await confirm()).data.status).toBe('awaiting_approval');

  expect((await page.submit({ decision: 'approve' })).text).toContain('Go back to your AI tool');
  expect(await world.sql('SELECT FROM invitations')).toEqual([]);
  expect((await confirm()).data.status).toBe('executed');

  const late = await page.submit({ decision: 'decline' });
  expect([late.status, late.text]).toEqual([409, expect.stringContaining('has run')]);
});

test('declining is final, and is possible until an approved proposal runs', async () => {
  const { page, confirm } = await propose();
  await (await page.submit({ decision: 'approve' })).submit({ decision: 'decline' });
  expect((await page.submit({ decision: 'approve' })).status).toBe(409);
  expect((await confirm()).error?.details.reason).toBe('declined');
});

test('another owner, a bearer token and a form without a decision approve nothing', async () => {
  const { approval_url, page, confirm } = await propose();
  const colleague = await browserOf(world, await org.admin('owner'));
  const foreign = await colleague.open(approval_url);
  expect([foreign.status, foreign.text]).toEqual([404, expect.not.stringContaining('Invite')]);

  const ownForm = await colleague.open('/logout');
  ownForm.document
    .querySelector('form')!
    .setAttribute('action', approval_url)
    .insertAdjacentHTML('beforeend', '<input name="decision">');
  expect((await ownForm.submit({ decision: 'approve' })).status).toBe(404);

  const body = new URLSearchParams({ decision: 'approve' });
  expect(
    (await fetch(approval_url, { method: 'POST', body, headers: { authorization: `Bearer ${mcp.token}` } })).status,
  ).toBe(403);
  expect((await page.submit()).status).toBe(400);
  expect((await confirm()).data.status).toBe('awaiting_approval');
});

test('an expired proposal cannot be approved', async () => {
  const { page } = await propose();
  world.clock.advance(15 * MINUTE_MS);
  const late = await page.submit({ decision: 'approve' });
  expect([late.status, late.document.querySelector('button')]).toEqual([409, null]);
});
