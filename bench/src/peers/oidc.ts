// oidc-provider as its docs set it up: a plain Prisma adapter, rotating refresh tokens and JWT access tokens.
// It answers each line on standard input with a new refresh token.

import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import { PrismaPg } from '@prisma/adapter-pg';
import Provider, { type Adapter, type AdapterPayload } from 'oidc-provider';
import { PrismaClient } from '../../../packages/db/src/generated/client.ts';

const [port, connectionString] = process.argv.slice(2);
const RESOURCE = 'https://peer.example/mcp';

// Any table of ids and payloads will do, and this one of ours has no index but its key.
const { oauthRequest: table } = new PrismaClient({ adapter: new PrismaPg({ connectionString }) });

function adapter(model: string): Adapter {
  const where = (id: string): { id: string } => ({ id: `${model} ${id}` });
  const unused = async (): Promise<undefined> => undefined;
  const loaded = new Map<string, AdapterPayload>();
  return {
    async upsert(id, payload, seconds = 3600) {
      const data = { payload: JSON.stringify(payload), expires_at: new Date(Date.now() + seconds * 1000) };
      await table.upsert({ where: where(id), create: { ...where(id), ...data }, update: data });
    },
    async find(id) {
      const row = await table.findUnique({ where: where(id) });
      // It was written from one.
      const payload = row ? (JSON.parse(row.payload) as AdapterPayload) : undefined;
      if (payload) loaded.set(id, payload);
      return payload;
    },
    async consume(id) {
      // One update, as with a column of its own.
      await table.update({
        where: where(id),
        data: { payload: JSON.stringify({ ...loaded.get(id), consumed: true }) },
      });
      loaded.delete(id);
    },
    findByUid: unused,
    findByUserCode: unused,
    destroy: unused,
    revokeByGrantId: unused,
  };
}

const key = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' });
const provider = new Provider(`http://localhost:${port}`, {
  adapter,
  jwks: { keys: [key] },
  cookies: { keys: [randomUUID()] },
  clientDefaults: { id_token_signed_response_alg: 'ES256' },
  clients: [
    {
      client_id: 'bench',
      token_endpoint_auth_method: 'none',
      grant_types: ['authorization_code', 'refresh_token'],
      redirect_uris: ['https://client.example/callback'],
    },
  ],
  findAccount: (_ctx, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
  ttl: { AccessToken: 3600, RefreshToken: 86_400, Grant: 86_400 },
  features: {
    devInteractions: { enabled: false },
    resourceIndicators: {
      enabled: true,
      useGrantedResource: () => true,
      getResourceServerInfo: () => ({ scope: 'mcp', accessTokenFormat: 'jwt', jwt: { sign: { alg: 'ES256' } } }),
    },
  },
});
provider.listen(Number(port), '127.0.0.1', () => console.log('ready'));

for await (const accountId of createInterface({ input: process.stdin })) {
  const grant = new provider.Grant({ accountId, clientId: 'bench' });
  grant.addResourceScope(RESOURCE, 'mcp');
  const client = await provider.Client.find('bench');
  if (!client) throw new Error('The client is missing.');
  const grantId = await grant.save();
  console.log(
    await new provider.RefreshToken({
      client,
      accountId,
      grantId,
      gty: 'authorization_code',
      scope: 'mcp',
      resource: RESOURCE,
    }).save(),
  );
}
