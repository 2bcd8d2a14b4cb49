import { invalid, Refusal, type Violation } from '@fleetless/contracts/errors';
import type { IdentityProvider } from '@fleetless/db';
import { z } from 'zod';
import { faultsIn, findGroup, findRoles, roleInApp } from '../identity/index.ts';
import { defineWrite, id, type TxContext } from '../operation/index.ts';
import { isPrivateHost } from '../outbound/index.ts';
import { quoted } from '../runtime/index.ts';
import { mailDomain } from './domains.ts';
import { groupTarget, oneGroup, providerOf, providerRecord, toProvider } from './records.ts';
import { vouchedUntil, withdrawVouching } from './vouching.ts';

const pattern = (error: string): { error: string; params: { rule: string } } => ({
  error,
  params: { rule: 'pattern' },
});
const distinct = (list: string[]): string[] => [...new Set(list)];

const input = oneGroup.extend({
  issuer: z
    .string()
    .trim()
    .max(500)
    .refine(isIssuer, pattern('must be the issuer URL, with no query, credentials or /.well-known/ part'))
    .describe('Its https issuer URL.'),
  client_id: z.string().trim().min(1).max(500).describe('Our client id there.'),
  client_secret: z
    .string()
    .min(1)
    .max(2000)
    .optional()
    .describe('Write-only. Left out, it is kept unless the issuer changes.'),
  scopes: z
    .array(
      z.string().refine((scope) => /^[!#-[\]-~]{1,200}$/.test(scope), pattern('must be one scope, without spaces')),
    )
    .max(20)
    .overwrite((scopes) => distinct(['openid', ...scopes]))
    .default(['openid', 'email', 'profile'])
    .describe('Scopes to ask for.'),
  domains: z
    .array(mailDomain)
    .max(20)
    .overwrite(distinct)
    .default([])
    .describe('Mail domains that lead here, once verified.'),
  jit_enabled: z.boolean().default(false).describe('Create a person at their first login.'),
  jit_grants: z
    .array(z.strictObject({ app_id: id('An app of the group.'), role_id: id('Its role.') }))
    .max(200)
    .default([])
    .describe('The roles that they get.'),
});
type Input = z.output<typeof input>;

export const putProvider = defineWrite({
  tool: 'console_group_oidc_provider_put',
  route: 'PUT /api/org/groups/:group_id/oidc-provider',
  access: 'admin',
  effect: 'destructive_idempotent',
  approval: 'browser',
  action: 'oidc_provider.put',
  title: "Set a group's identity provider",
  description:
    'Set the OpenID Connect provider where a group signs in, in place of passwords. Replaces all its settings.',
  input,
  output: providerRecord,
  etag: providerOf,
  async plan(context, wanted) {
    const { db, vault, clock } = context;
    const { client_secret, ...fields } = wanted;
    const { group_id, issuer } = fields;
    const group = await findGroup(db, group_id);
    if (group.is_org_admins) {
      throw new Refusal(
        'conflict',
        'Admins always sign in by password, so that no provider can lock them out. Choose another group.',
      );
    }
    const roles = await findRoles(db, group, fields.jit_grants);
    const violations = [
      ...(await faultsInAddresses(context, wanted)),
      ...faultsIn('jit_grants', fields.jit_grants, roles),
    ];
    if (violations.length > 0) throw invalid(violations);
    const before = await providerOf(context, wanted);
    const keptSecret = before?.issuer === issuer ? before.sealed_secret : null;

    return {
      summary: `Have the group ${quoted(group.name)} sign in at ${quoted(issuer, issuer.length)}`,
      danger: dangerOf(wanted, before),
      target: groupTarget(group),
      basis: [group, before],
      preview: {
        ...(before && before.issuer !== issuer && { issuer_before: before.issuer }),
        client_id: fields.client_id,
        client_secret: client_secret ? 'new' : keptSecret ? 'kept' : 'none',
        scopes: fields.scopes,
        domains: fields.domains,
        first_login_creates_the_user: fields.jit_enabled,
        roles_at_first_login: roles.map(roleInApp),
      },
      async apply() {
        const data = { ...fields, sealed_secret: client_secret ? await vault.seal(client_secret) : keptSecret };
        // Today's members keep their connections for as long as a login at the provider would have given them.
        if (!before) await db.user.updateMany({ where: { group_id }, data: { vouched_until: vouchedUntil(clock) } });
        else if (before.issuer !== issuer) await withdrawVouching(db, group_id);
        const where = { org_id_group_id: { org_id: group.org_id, group_id } };
        return toProvider(context, await db.identityProvider.upsert({ where, create: data, update: data }));
      },
    };
  },
});

/** openid-client would take a /.well-known/ URL as it is, and not hold the document's issuer against it. */
function isIssuer(text: string): boolean {
  const url = /^https?:\/\/[!-~]+$/.test(text) && !/[?#\\]/.test(text) ? URL.parse(text) : null;
  return url !== null && !url.username && !url.password && !url.href.includes('/.well-known/');
}

async function faultsInAddresses(
  { db, settings }: TxContext,
  { group_id, issuer, domains }: Input,
): Promise<Violation[]> {
  const violations: Violation[] = [];
  const url = new URL(issuer);
  if (url.protocol === 'http:' && !isPrivateHost(url, settings.privateHosts)) {
    const message = 'must be https, unless the operator lists its host in FLEETLESS_PRIVATE_HOSTS';
    violations.push({ field: 'issuer', rule: 'pattern', message });
  }

  const others = await db.identityProvider.findMany({
    where: { group_id: { not: group_id }, domains: { hasSome: domains } },
    include: { group: true },
  });
  for (const [index, domain] of domains.entries()) {
    const other = others.find((provider) => provider.domains.includes(domain));
    const message = other && `leads to the provider of the group ${quoted(other.group.name)}; take it from there first`;
    if (message) violations.push({ field: `domains[${index}]`, rule: 'uniqueItems', message });
  }
  return violations;
}

function dangerOf({ issuer, jit_enabled }: Input, before: IdentityProvider | null): string {
  return [
    'Whoever runs that provider can sign in as any member of the group.',
    !before && "The members' passwords stop working.",
    before &&
      before.issuer !== issuer &&
      "The issuer changes, so the members' links, sessions, connections and keys end.",
    jit_enabled && 'Anyone whom it signs in can get an account here.',
  ]
    .filter(Boolean)
    .join(' ');
}
