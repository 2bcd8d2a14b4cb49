import { firstOrgLink, recoverUser } from '@fleetless/platform/accounts';
import { verifyDomainAsOperator } from '@fleetless/platform/federation';
import axe from 'axe-core';
import { TOTP } from 'otpauth';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { useFederation } from '../federation/scene.ts';
import { launchChromium } from '../harness/browser.ts';
import type { Json } from '../harness/clients.ts';
import { openWorld } from '../harness/world.ts';
import { PASSWORD, withPassword } from './visitors.ts';

const { world, federate } = await useFederation();
const org = await world.org('Acme');
const owner = await withPassword(world, org.owner);
const PHONE = { viewport: { width: 360, height: 740 } };

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function logIn(page: Page) {
  await page.getByLabel('Email').fill(owner.email);
  await press(page, 'Continue');
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Sign in');
}

/** A publish that takes a bound off a parameter, which needs the approval page. */
async function proposeWeakening() {
  const source = (bound: string) => `fleetless: 1
services:
  set_speed:
    ros_name: /set_speed
    type: example_interfaces/srv/SetSpeed
    description: Sets how fast the robot may drive in the aisles of the warehouse, in metres a second.
    parameters:
      speed: { type: float64${bound} }
    message: { data: "\${speed}" }
`;
  const robot = await org.robot(undefined, source(', max_value: 1'));
  const mcp = await owner.mcp();
  await mcp.ok('console_config_draft_put', { robot_id: robot.id, source: source(''), expected_revision: 1 });
  const { data } = await mcp.call('console_config_publish', { robot_id: robot.id });
  const confirm = () =>
    mcp.call('console_config_publish', { robot_id: robot.id, confirmation_token: data.confirmation_token });
  return { url: data.approval_url as string, confirm };
}

test('on a phone and without JavaScript, a person signs in, reads the diff and approves', async ({ skip }) => {
  const { url, confirm } = await proposeWeakening();
  const page = await (await launchChromium({ skip })).newPage({ ...PHONE, javaScriptEnabled: false });
  await page.goto(url);
  await logIn(page);

  expect(await page.locator('del').innerText()).toContain('max_value: 1');
  expect((await confirm()).data.status).toBe('awaiting_approval');
  await press(page, 'Approve');
  await page.getByRole('heading', { name: 'Approved' }).waitFor();
  expect((await confirm()).data.status).toBe('executed');
});

test('every page fits a phone, passes axe in light and dark, and breaks no rule of its own policy', async ({
  skip,
}) => {
  const page = await (await launchChromium({ skip })).newPage(PHONE);
  const faults: string[] = [];
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });

  async function check(heading: string, address?: string) {
    if (address) await page.goto(new URL(address, world.url).href);
    await page.getByRole('heading', { name: heading, level: 1 }).waitFor();
    await page.evaluate(`${axe.source}; document.querySelectorAll('details').forEach((one) => (one.open = true))`);
    if (await page.evaluate('document.documentElement.scrollWidth > innerWidth')) faults.push(`${heading}: too wide`);
    for (const [colorScheme, options] of [
      ['light', {}],
      ['dark', { runOnly: 'color-contrast' }],
    ] as const) {
      await page.emulateMedia({ colorScheme });
      const { violations }: Json = await page.evaluate(`axe.run(${JSON.stringify(options)})`);
      for (const { id, nodes } of violations) faults.push(`${heading}, ${colorScheme}: ${id} at ${nodes[0].html}`);
    }
  }

  await verifyDomainAsOperator(world.platform, org.id, 'acme.example');
  const invitation = await org.api.ok('POST /api/org/invitations', {
    email: 'new@acme.example',
    group_id: org.adminGroupId,
  });
  await federate(org, { domains: ['acme.example'] });

  await using empty = await openWorld();

  await check('Create your organisation', await firstOrgLink(empty.platform));
  await check('Connect your AI tool', '/');
  await check('Accept your invitation', invitation.accept_url);
  await check('Choose a password', await recoverUser(world.platform, owner.email));
  await check('Nothing here', '/reset/spent');
  await check('Reset your password', '/login/forgot');
  await check('Sign in', '/login/password?login_hint=new@acme.example');
  await check('Enter your password', `/login/password?login_hint=${owner.email}`);
  await check('Enter your code', '/login/code');
  await check('Sign in', (await proposeWeakening()).url);
  await logIn(page);
  await check('Approve this?');
  await check('Set up a second factor', '/account/second-factor');
  await page
    .getByLabel('The code that the app shows')
    .fill(new TOTP({ secret: await page.locator('.copy').innerText() }).generate());
  await page.getByLabel('Your current password').fill(PASSWORD);
  await press(page, 'Turn it on');
  await check('Your account');
  expect(faults).toEqual([]);
});
