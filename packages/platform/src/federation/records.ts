import { Refusal } from '@fleetless/contracts/errors';
import type { Group, IdentityProvider } from '@fleetless/db';
import { z } from 'zod';
import { findGroup, roleGrants } from '../identity/index.ts';
import { id, type Target, type TxContext, timestamp } from '../operation/index.ts';
import { txtRecordOf } from './domains.ts';
import { callbackUrl } from './relying-party.ts';

export const oneGroup = z.strictObject({ group_id: id('The group.') });

export const domainRecord = z.object({
  domain: z.string(),
  verified: z.boolean(),
  txt_record: z.object({ name: z.string(), value: z.string() }),
});

export const providerRecord = z.object({
  id: z.string(),
  group_id: z.string(),
  issuer: z.string(),
  client_id: z.string(),
  has_client_secret: z.boolean(),
  scopes: z.array(z.string()),
  domains: z.array(z.string()),
  jit_enabled: z.boolean(),
  jit_grants: roleGrants,
  callback_url: z.string(),
  domain_records: z.array(domainRecord),
  created_at: timestamp,
});

export async function toProvider(
  { db, vault, settings }: TxContext,
  row: IdentityProvider,
): Promise<z.input<typeof providerRecord>> {
  const verified = await db.verifiedDomain.findMany({ where: { domain: { in: row.domains } } });
  return {
    ...row,
    has_client_secret: row.sealed_secret !== null,
    jit_grants: roleGrants.parse(row.jit_grants),
    callback_url: callbackUrl(settings, row.group_id),
    domain_records: row.domains.map((domain) => ({
      domain,
      verified: verified.some((one) => one.domain === domain),
      txt_record: txtRecordOf(vault, row.org_id, domain),
    })),
  };
}

export function providerOf({ db }: TxContext, { group_id }: { group_id: string }): Promise<IdentityProvider | null> {
  return db.identityProvider.findFirst({ where: { group_id } });
}

export async function findProvider(
  context: TxContext,
  group_id: string,
): Promise<{ group: Group; provider: IdentityProvider }> {
  const group = await findGroup(context.db, group_id);
  const provider = await providerOf(context, { group_id });
  if (provider) return { group, provider };
  const callback_url = callbackUrl(context.settings, group_id);
  throw new Refusal(
    'not_found',
    `This group has no identity provider. To add one, first register a client there with the callback ${callback_url}.`,
    { callback_url },
  );
}

export function groupTarget({ id, name }: Group): Target {
  return { type: 'group', id, name };
}
