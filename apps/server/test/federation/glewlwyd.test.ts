import { verifyDomainAsOperator } from '@fleetless/platform/federation';
import { expect, test } from 'vitest';
import { PASSWORD } from '../accounts/visitors.ts';
import { launchChromium } from '../harness/browser.ts';
import { openWorld } from '../harness/world.ts';
import { CALLBACK, mcpStatus, registeredClient } from '../oauth/oauth-client.ts';
import { startGlewlwyd } from './glewlwyd.ts';
import { CLIENT } from './provider-stand-in.ts';

test('in Chromium, a federated address goes to glewlwyd and comes back with a working MCP token', async ({ skip }) => {
  const { issuer, admin } = await startGlewlwyd({ skip });
  await using world = await openWorld({ env: { FLEETLESS_PRIVATE_HOSTS: '127.0.0.1' } });
  const org = await world.org();
  const { email } = await org.member();
  // glewlwyd sends no email_verified.
  await verifyDomainAsOperator(world.platform, org.id, org.domain);
  const { callback_url } = await org.api.ok(`PUT /api/org/groups/${org.groupId}/oidc-provider`, {
    issuer,
    ...CLIENT,
    scopes: ['openid'],
  });

  await admin.ok('POST /api/user/', {
    username: email,
    email,
    password: PASSWORD,
    scope: ['openid', 'g_profile'],
    enabled: true,
  });
  await admin.ok('POST /api/client/', {
    ...CLIENT,
    name: 'Fleetless',
    confidential: true,
    enabled: true,
    redirect_uri: [callback_url],
    authorization_type: ['code'],
    token_endpoint_auth_method: ['client_secret_post'],
  });

  const tool = await registeredClient(world);
  const page = await (await launchChromium({ skip })).newPage();
  await page.goto(tool.authorizeUrl());
  await page.getByLabel('Email').fill(email);
  await page.getByRole('button', { name: 'Continue' }).click();

  await page.waitForURL('**/login.html*');
  await page.locator('#username').fill(email);
  await page.locator('#password').fill(PASSWORD);
  await page.locator('#loginbut').click();
  await page.getByRole('button', { name: 'Continue' }).click();

  await expect.poll(() => page.innerText('body')).toContain('Connect an AI tool?');
  const [returned] = await Promise.all([
    page.waitForRequest(`${CALLBACK}*`),
    page.getByRole('button', { name: 'Allow' }).click(),
  ]);
  const { body } = await tool.redeem(new URL(returned.url()).searchParams.get('code')!);
  expect(await mcpStatus(world, body.access_token)).toBe(200);
});
