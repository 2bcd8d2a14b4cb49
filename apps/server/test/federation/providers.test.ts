import { expect, test } from 'vitest';
import { COUNTERS } from '../accounts/visitors.ts';
import { browserOf } from '../oauth/oauth-client.ts';
import { CLIENT } from './provider-stand-in.ts';
import { useFederation } from './scene.ts';

const { world, provider, federate, signIn, routeOf, txt, dialled, appOf } = await useFederation();

test('a put over MCP waits for the approval page, and its secret is never seen again', async () => {
  const org = await world.org();
  const mcp = await org.owner.mcp();
  const args = { group_id: org.groupId, issuer: provider.issuer, ...CLIENT };
  const { data: waiting } = await mcp.confirm('console_group_oidc_provider_put', args);
  expect(waiting.status).toBe('awaiting_approval');

  const { data: proposal } = await mcp.call('console_group_oidc_provider_put', args);
  const page = await (await browserOf(world, org.owner)).open(proposal.approval_url);
  await page.submit({ decision: 'approve' });
  const { data } = await mcp.call('console_group_oidc_provider_put', {
    ...args,
    confirmation_token: proposal.confirmation_token,
  });
  expect(data.result).toMatchObject({
    has_client_secret: true,
    callback_url: `${world.url}/login/callback/${org.groupId}`,
  });

  const read = await mcp.ok('console_group_oidc_provider_get', { group_id: org.groupId });
  expect(JSON.stringify([proposal, page.html, data, read, world.logs, await world.rows()])).not.toContain(
    CLIENT.client_secret,
  );
});

test('a secret that is left out is kept, but never goes to another issuer', async () => {
  const org = await world.org();
  const { email } = await org.member();
  await federate(org);
  await federate(org, { client_secret: undefined });
  expect((await signIn(email)).url.pathname).toBe('/account');

  const changed = await federate(org, { client_secret: undefined, issuer: `${provider.origin}/second` });
  expect(changed.has_client_secret).toBe(false);
  expect((await signIn(email)).text).toContain('invalid_client');
});

test('a put names every fault, honours If-Match, and is refused for the admins', async () => {
  const org = await world.org();
  const { grant } = await appOf(org);
  await federate(org, { domains: ['Taken.example'] });
  const second = await org.api.ok('POST /api/org/groups', { name: 'Second' });
  const put = (groupId: string, fields: object, headers = {}) =>
    org.api.call(
      `PUT /api/org/groups/${groupId}/oidc-provider`,
      { issuer: provider.issuer, ...CLIENT, ...fields },
      headers,
    );
  const faults = async (fields: object) =>
    (await put(second.id, fields)).body.details.violations.map(({ field }: { field: string }) => field);
  const before = await world.rows(COUNTERS);

  expect(
    await faults({
      issuer: 'https://idp.example/.well-known/openid-configuration',
      scopes: ['a b'],
      domains: ['@x.example', 'x.example/y'],
    }),
  ).toEqual(['issuer', 'scopes[0]', 'domains[0]', 'domains[1]']);
  expect(await faults({ issuer: 'http://idp.example', domains: ['taken.example'], jit_grants: [grant] })).toEqual([
    'issuer',
    'domains[0]',
    'jit_grants[0]',
  ]);
  expect((await put(org.groupId, {}, { 'if-match': '"stale"' })).body.code).toBe('conflict');
  expect((await put(org.adminGroupId, {})).body.code).toBe('conflict');
  expect(await world.rows(COUNTERS)).toEqual(before);
});

test("a domain is verified by its org's own TXT record, for one org only", async () => {
  const [org, rival] = [await world.org(), await world.org()];
  const recordOf = async (one: typeof org) =>
    (await federate(one, { domains: ['shared.example'] })).domain_records[0].txt_record;
  const [own, rivals] = [await recordOf(org), await recordOf(rival)];
  const verify = async (one: typeof org) => (await one.api.ok(`POST ${routeOf(one)}/verify`, {})).domain_records[0];

  expect(await verify(org)).toMatchObject({ verified: false, problem: expect.stringContaining('no TXT record') });
  txt.set(own.name, [['v=spf1'], [own.value.slice(0, 9), own.value.slice(9)]]);
  expect((await verify(rival)).verified).toBe(false);
  expect(await verify(org)).toMatchObject({ verified: true, problem: null });
  expect((await org.api.ok(`GET ${routeOf(org)}`)).domain_records[0].verified).toBe(true);

  txt.set(own.name, [[rivals.value]]);
  expect(await verify(rival)).toMatchObject({
    verified: false,
    problem: expect.stringContaining('Another organisation'),
  });
});

test('verify tries discovery, holds the document to its issuer, and dials no private address', async () => {
  const org = await world.org();
  async function discoveryAt(issuer: string) {
    await federate(org, { issuer });
    return (await org.api.ok(`POST ${routeOf(org)}/verify`, {})).discovery;
  }
  expect(await discoveryAt(provider.issuer)).toEqual({ ok: true, problem: null });
  expect((await discoveryAt(`${provider.origin}/impostor`)).problem).toContain('issuer');
  expect((await discoveryAt(`${provider.origin}/no/such`)).problem).toContain('404');
  expect((await discoveryAt('https://intranet.example')).problem).toContain('has no public address');

  const page = await signIn((await org.member()).email);
  expect([page.status, page.text]).toEqual([503, expect.stringContaining('has no public address')]);
  expect(new Set(dialled)).toEqual(new Set(['127.0.0.1']));
});
