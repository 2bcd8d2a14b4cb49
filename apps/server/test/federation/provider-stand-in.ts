import { hash, randomUUID } from 'node:crypto';
import formbody from '@fastify/formbody';
import Fastify from 'fastify';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { afterAll } from 'vitest';
import type { Json } from '../harness/clients.ts';

export const CLIENT = { client_id: 'fleetless', client_secret: 'marker-of-the-client-secret' };

/** What the provider does at the next login. */
export interface Script {
  claims?: object;
  /** Claims that only the UserInfo endpoint gives. */
  userInfo?: object;
  error?: string;
  signedByStranger?: boolean;
}

/** An OpenID provider that signs in whoever the test says, and says whatever the test likes. Its codes work for ever. */
export async function useProvider() {
  const [keys, strangers] = [await generateKeyPair('RS256'), await generateKeyPair('RS256')];
  const logins = new Map<string, Script & { query: Json }>();
  let script: Script = {};
  const app = Fastify({ forceCloseConnections: true }).register(formbody);

  // Each first path segment is an issuer of its own.
  const issuerOf = ({ params }: Json): string => `${origin}/${params.realm}`;
  app.get('/:realm/.well-known/openid-configuration', (request) => ({
    issuer: issuerOf(request).replace('/impostor', '/main'),
    authorization_endpoint: `${issuerOf(request)}/authorize`,
    token_endpoint: `${origin}/token`,
    userinfo_endpoint: `${origin}/userinfo`,
    jwks_uri: `${origin}/jwks`,
  }));
  app.get('/jwks', async () => ({ keys: [await exportJWK(keys.publicKey)] }));

  app.get('/:realm/authorize', (request, reply) => {
    const query: Json = request.query;
    const code = randomUUID();
    logins.set(code, { ...script, query: { ...query, iss: issuerOf(request) } });
    const answer = new URLSearchParams({ state: query.state, ...(script.error ? { error: script.error } : { code }) });
    return reply.redirect(`${query.redirect_uri}?${answer.toString()}`);
  });

  app.post('/token', async ({ body, headers }: Json, reply) => {
    const { query, claims, signedByStranger } = logins.get(body.code)!;
    const credentials = decodeURIComponent(atob(headers.authorization?.slice('Basic '.length) ?? ''));
    if (credentials !== Object.values(CLIENT).join(':')) return reply.code(401).send({ error: 'invalid_client' });
    if (
      hash('sha256', body.code_verifier, 'base64url') !== query.code_challenge ||
      body.redirect_uri !== query.redirect_uri
    ) {
      return reply.code(400).send({ error: 'invalid_grant' });
    }
    const now = Math.floor(Date.now() / 1000);
    const id_token = await new SignJWT({
      iss: query.iss,
      aud: query.client_id,
      nonce: query.nonce,
      iat: now,
      exp: now + 600,
      ...claims,
    })
      .setProtectedHeader({ alg: 'RS256' })
      .sign((signedByStranger ? strangers : keys).privateKey);
    return { id_token, access_token: body.code, token_type: 'Bearer' };
  });

  app.get('/userinfo', ({ headers }) => {
    const { claims, userInfo } = logins.get(headers.authorization!.slice('Bearer '.length))!;
    return { ...claims, ...userInfo };
  });

  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  afterAll(() => app.close());
  return {
    origin,
    issuer: `${origin}/main`,
    next: (next: Script) => {
      script = next;
    },
  };
}
