import { Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { defineRead, defineWrite } from '../operation/index.ts';
import { quoted } from '../runtime/index.ts';
import { proveByDns } from './domains.ts';
import {
  domainRecord,
  findProvider,
  groupTarget,
  oneGroup,
  providerOf,
  providerRecord,
  toProvider,
} from './records.ts';
import { authorizationRequest } from './relying-party.ts';
import { withdrawVouching } from './vouching.ts';

export const getProvider = defineRead({
  tool: 'console_group_oidc_provider_get',
  route: 'GET /api/org/groups/:group_id/oidc-provider',
  access: 'admin',
  title: "Read a group's identity provider",
  description:
    "Read a group's OpenID Connect provider, with the callback URL to register there and each domain's TXT record.",
  input: oneGroup,
  output: providerRecord,
  etag: providerOf,
  run: async (context, { group_id }) => toProvider(context, (await findProvider(context, group_id)).provider),
});

const finding = z.string().nullable();

export const verifyProvider = defineWrite({
  tool: 'console_group_oidc_provider_verify',
  route: 'POST /api/org/groups/:group_id/oidc-provider/verify',
  access: 'admin',
  effect: 'change',
  approval: 'none',
  action: 'oidc_provider.verify',
  title: "Verify a group's identity provider",
  description: "Try the provider's discovery, and verify each of its domains whose DNS TXT record is in place.",
  input: oneGroup,
  output: z.object({
    discovery: z.object({ ok: z.boolean(), problem: finding }),
    domain_records: z.array(domainRecord.extend({ problem: finding })),
  }),
  headline: ({ discovery, domain_records }) =>
    [discovery, ...domain_records].flatMap(({ problem }) => problem ?? []).join(' ') || undefined,
  async plan(context, { group_id }) {
    const { group, provider } = await findProvider(context, group_id);
    const { domain_records } = await toProvider(context, provider);
    return {
      summary: `Check the identity provider and the domains of the group ${quoted(group.name)}`,
      target: groupTarget(group),
      basis: provider,
      apply: async () => ({
        discovery: { ok: false, problem: 'The check has not finished. Run it again.' },
        domain_records: domain_records.map((record) => ({ ...record, problem: null })),
      }),
      async finish(services) {
        const [discovery, ...records] = await Promise.all([
          authorizationRequest(services, provider).then(
            () => ({ ok: true, problem: null }),
            (error: unknown) => {
              if (error instanceof Refusal) return { ok: false, problem: error.message };
              throw error;
            },
          ),
          ...domain_records.map(async (record) => {
            const problem = record.verified ? null : await proveByDns(services, services.caller, record.domain);
            return { ...record, verified: problem === null, problem };
          }),
        ]);
        return { discovery, domain_records: records };
      },
    };
  },
});

export const deleteProvider = defineWrite({
  tool: 'console_group_oidc_provider_delete',
  route: 'DELETE /api/org/groups/:group_id/oidc-provider',
  access: 'admin',
  effect: 'destructive',
  approval: 'browser',
  action: 'oidc_provider.delete',
  title: "Remove a group's identity provider",
  description: "Remove a group's OpenID Connect provider. Its members then sign in by password.",
  input: oneGroup,
  output: z.null(),
  async plan(context, { group_id }) {
    const { db } = context;
    const { group, provider } = await findProvider(context, group_id);
    return {
      summary: `Remove the identity provider ${quoted(provider.issuer, provider.issuer.length)} from the group ${quoted(group.name)}`,
      danger:
        "The members' links, sessions, connections and keys end. They sign in by password again, even those whom the provider had disabled; one without a password needs a reset link.",
      target: groupTarget(group),
      basis: provider,
      async apply() {
        await withdrawVouching(db, group_id);
        await db.identityProvider.delete({ where: { id: provider.id } });
        return null;
      },
    };
  },
});
