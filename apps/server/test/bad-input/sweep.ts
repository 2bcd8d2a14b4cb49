import { expect, test } from 'vitest';
import type { CappedWorld } from './capped-world.ts';
import { expectNoFailure, FORM } from './send.ts';
import { BAD_TEXT, share } from './spoil.ts';

const FIELDS = 'next app email login_hint cursor token code state iss error _csrf'.split(' ');
const COOKIES = [
  ...'flash hand_off csrf code browser'.split(' ').map((name) => `fleetless_${name}`),
  '_interaction',
  '_interaction_resume',
];
const HEADERS =
  'accept accept-encoding range if-none-match if-modified-since x-forwarded-for access-control-request-headers'.split(
    ' ',
  );
const CREDENTIALS = (bad: string) => ({
  cookie: `fleetless_session=${bad}`,
  authorization: `Bearer ${bad}`,
  origin: bad,
  host: bad,
});

/** The routes that read nothing but what the sweep spoils: their path, `FIELDS`, `COOKIES` and headers. */
export const PLAIN_ROUTES = [
  'OPTIONS *',
  ...['/', '/mcp', '/mcp/'].flatMap((path) => [`GET ${path}`, `DELETE ${path}`]),
  ...[
    '/healthz /readyz /metrics /bridge',
    '/.well-known/oauth-authorization-server /.well-known/openid-configuration /oauth/jwks',
    '/.well-known/oauth-protected-resource /.well-known/oauth-protected-resource/',
    '/.well-known/oauth-protected-resource/mcp /.well-known/oauth-protected-resource/mcp/',
    '/oauth/authorize/:uid /oauth/consent/:uid /approvals/:id /account /account/second-factor',
    '/login /login/password /login/code /login/forgot /login/provider /login/callback/:group_id /logout',
    '/reset/:token /invitations/:token /setup/:token',
    '/console /console/* /console/assets/*',
    '/api/openapi.json /api/docs /api/docs/ /api/docs/json /api/docs/yaml /api/docs/static/*',
    '/api/docs/static/index.html /api/docs/static/swagger-initializer.js',
  ].flatMap((paths) => paths.split(' ').map((path) => `GET ${path}`)),
];

/** What can be done to any route without knowing it. The routes come from the router itself. */
export function describeSweep(world: CappedWorld, operationRoutes: string[]) {
  const siteOf = (route: string) =>
    route.endsWith(' /metrics') ? `http://localhost:${world.settings.metricsPort}` : world.url;

  test('no route fails, whatever its path, query, cookies or headers hold', async () => {
    const { api } = await world.org();
    for (const [place, route] of world.routes.entries()) {
      // The operations share one handler, as HEAD shares that of GET, so among them one value each is enough.
      const sharesHandler = operationRoutes.includes(route) || route.startsWith('HEAD');
      const values = sharesHandler ? [BAD_TEXT[place % BAD_TEXT.length]!] : share(BAD_TEXT);
      await Promise.all(
        values.map((bad, turn) => {
          const short = bad.slice(0, 300);
          const fields = FIELDS.map((name) => `${name}=${short}`).join('&');
          const path = route.replace(' *', ' /*').replaceAll(/:\w+|\*/g, () => bad);
          const headers = {
            ...FORM,
            ...api.credentials,
            ...Object.fromEntries(HEADERS.map((name) => [name, short])),
            cookie: [api.cookie, ...COOKIES.map((name) => `${name}=${short}`)].join('; '),
            ...((place + turn) % 4 === 0 && CREDENTIALS(short)),
          };
          return expectNoFailure(siteOf(route), `${path}?${fields}`, {
            headers,
            body: /^(GET|HEAD)/.test(route) ? undefined : fields,
          });
        }),
      );
    }
  });

  test('no page or endpoint fails on a body that is large, or of another type', async () => {
    for (const route of world.routes.filter((one) => one.startsWith('POST') && !operationRoutes.includes(one))) {
      for (const sending of [
        { headers: FORM, body: `a=${'x'.repeat(70_000)}` },
        { headers: { 'content-type': 'application/json; charset=unknown' }, body: '{"a":' },
      ]) {
        const { status } = await expectNoFailure(world.url, route.replaceAll(/:\w+/g, 'x'), sending);
        expect(status, route).toBeGreaterThanOrEqual(400);
      }
    }
  });
}
