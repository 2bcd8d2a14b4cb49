import type { Platform } from '@fleetless/platform';
import { createOrgWithOwner } from '@fleetless/platform/accounts';
import { getUsage, setQuotas } from '@fleetless/platform/org';
import { quoted } from '@fleetless/platform/runtime';
import { withPlatform } from './run.ts';

export async function createOrg(name: string, email: string): Promise<void> {
  const { org, url } = await withPlatform((platform) => createOrgWithOwner(platform, { name, email }));
  console.log(`Created ${quoted(org.name, 100)} with the id ${org.id}.`);
  console.log(`Give its owner this link, where they choose a password. It works once, for 7 days:\n\n  ${url}`);
}

export async function listOrgs({ json }: { json?: boolean }): Promise<void> {
  const orgs = await withPlatform(({ database }) => database.crossTenant.orgs.list());
  if (json) console.log(JSON.stringify(orgs, null, 2));
  else if (orgs.length === 0) console.log('There is no organisation yet. "fleetless org create" makes one.');
  else console.table(orgs, ['id', 'name', 'users', 'apps', 'robots']);
}

interface QuotaOptions {
  robots?: number;
  apps?: number;
  users?: number;
  assetBytes?: number;
}

export async function changeQuotas(nameOrId: string, options: QuotaOptions): Promise<void> {
  const { assetBytes: asset_bytes, ...counts } = options;
  const { quotas } = await withPlatform(async (platform) => {
    const operator = await platform.gate.operator(await findOrgId(platform, nameOrId));
    if (Object.keys(options).length > 0) await platform.run(setQuotas, operator, { ...counts, asset_bytes });
    return platform.run(getUsage, operator, { days: 1 });
  });
  console.table(quotas);
}

export async function findOrgId({ database }: Platform, nameOrId: string): Promise<string> {
  const orgs = await database.crossTenant.orgs.list();
  // An id comes first, since an owner can give their org any name, another org's id included.
  const byId = orgs.find(({ id }) => id === nameOrId);
  const [org, another] = byId ? [byId] : orgs.filter(({ name }) => name === nameOrId);
  if (org && !another) return org.id;
  const problem = org ? 'Several organisations have the name' : 'No organisation has the name or id';
  throw new Error(`${problem} ${quoted(nameOrId)}. Take an id from "fleetless org list".`);
}
