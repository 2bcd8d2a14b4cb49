import { expect, test } from 'vitest';
import { formBrowser } from '../harness/browser.ts';
import { useWorld } from '../harness/world.ts';
import { useDocumentHost } from '../oauth/documents.ts';

const web = await useDocumentHost();
const world = await useWorld({ network: web.network });

/** Where the login leaves a member of a group whose provider has this discovery document. */
async function loginAt(issuer: string, document: object) {
  web.serve(`${issuer}/.well-known/openid-configuration`, {
    issuer,
    authorization_endpoint: 'https://idp.example/authorize',
    ...document,
  });
  const org = await world.org();
  const { email } = await org.member();
  await org.api.ok(`PUT /api/org/groups/${org.groupId}/oidc-provider`, { issuer, client_id: 'fleetless' });
  return (await formBrowser(world.url).open('/login')).submit({ email });
}

const refused = (cause: string) => ({ left: false, text: expect.stringContaining(cause) });

test("an issuer that all of Microsoft's tenants share is refused, and one tenant's own is not", async () => {
  const issuerOf = (tenant: string) => `https://login.microsoftonline.com/${tenant}/v2.0`;
  expect(await loginAt(issuerOf('common'), { issuer: issuerOf('{tenantid}') })).toMatchObject(
    refused('another issuer'),
  );
  expect((await loginAt(issuerOf('one-tenant'), {})).url.host).toBe('idp.example');
});

test('nobody is sent to type their password on a page without https', async () => {
  const page = await loginAt('https://idp.example', { authorization_endpoint: 'http://idp.example/authorize' });
  expect(page).toMatchObject(refused('does not use https'));
});
