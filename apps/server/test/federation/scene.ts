import { once } from 'node:events';
import { connect } from 'node:net';
import { formBrowser, type Visit } from '../harness/browser.ts';
import type { TestOrg } from '../harness/org.ts';
import { useWorld } from '../harness/world.ts';
import { CALLBACK, oauthClient } from '../oauth/oauth-client.ts';
import { CLIENT, type Script, useProvider } from './provider-stand-in.ts';

/** What a provider says of someone whose address it has verified. */
export const asserting = (email: string, more = {}): Script => ({
  claims: { sub: `id of ${email}`, email, email_verified: true, ...more },
});

/** A server with a provider beside it. Its DNS is `txt`, every name is on a private network, and it dials only loopback. */
export async function useFederation(env: Record<string, string> = {}) {
  const provider = await useProvider();
  const txt = new Map<string, string[][]>();
  const dialled: string[] = [];
  const world = await useWorld({
    env: { FLEETLESS_PRIVATE_HOSTS: '127.0.0.1', ...env },
    resolveTxt: async (name) => txt.get(name) ?? Promise.reject(Object.assign(new Error(name), { code: 'ENOTFOUND' })),
    network: {
      resolve: async () => ['10.0.0.1'],
      async connect(address, { origin, port }) {
        dialled.push(address);
        if (origin !== provider.origin) throw new Error('Only the stand-in may be dialled.');
        const socket = connect(Number(port), '127.0.0.1');
        await once(socket, 'connect');
        return socket;
      },
    },
  });
  const newBrowser = () => formBrowser(world.url, provider.origin);
  const routeOf = (org: TestOrg) => `/api/org/groups/${org.groupId}/oidc-provider`;

  return {
    world,
    provider,
    txt,
    dialled,
    newBrowser,
    routeOf,
    federate: (org: TestOrg, settings = {}) =>
      org.api.ok(`PUT ${routeOf(org)}`, { issuer: provider.issuer, ...CLIENT, ...settings }),

    /** Types the address at the login, and takes the way to the provider where there is a choice. */
    async signIn(
      email: string,
      script = asserting(email),
      { browser = newBrowser(), start = '/login' } = {},
    ): Promise<Visit> {
      provider.next(script);
      const page = await (await browser.open(start)).submit({ email });
      const choice = page.document.querySelector('a[href^="/login/provider"]');
      return choice ? page.click(choice.text) : page;
    },

    async appOf(org: TestOrg) {
      const app = await org.api.ok('POST /api/apps', { name: 'Carts', group_id: org.groupId });
      const { client_id } = await org.api.ok(`POST /api/apps/${app.id}/oauth-clients`, {
        client_name: 'Web',
        redirect_uris: [CALLBACK],
      });
      const client = oauthClient(world, client_id);
      return { client, start: client.authorizeUrl(), grant: { app_id: app.id, role_id: app.roles[0].id } };
    },
  };
}
