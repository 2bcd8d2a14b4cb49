import { createHmac } from 'node:crypto';
import { Resolver } from 'node:dns/promises';
import { domainToASCII } from 'node:url';
import { Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { recordEvents } from '../audit/index.ts';
import { type Caller, parseInput, type Services } from '../operation/index.ts';
import type { Runtime, Vault } from '../runtime/index.ts';

/** The TXT records of a name, each in the pieces that DNS cut it into. */
export type ResolveTxt = (name: string) => Promise<string[][]>;

declare module '../operation/context.ts' {
  interface Services {
    resolveTxt: ResolveTxt;
  }
}

export const resolveTxtByDns: ResolveTxt = (name) => new Resolver({ timeout: 3000, tries: 2 }).resolveTxt(name);

export const mailDomain = z
  .string()
  .trim()
  .overwrite((text) => (/^[^/?#\\]+$/.test(text) && domainToASCII(text)) || text)
  .refine((text) => z.regexes.domain.test(text) || /^(?:[a-z\d-]{1,63}\.)+xn--[a-z\d-]{1,59}$/.test(text), {
    error: 'must be a mail domain, like example.com',
    params: { rule: 'pattern' },
  })
  .max(240);

/** Its value belongs to this org and this domain, so a record that anyone can read proves nothing for anyone else. */
export function txtRecordOf(vault: Vault, orgId: string, domain: string): { name: string; value: string } {
  const proof = createHmac('sha256', vault.key('domains')).update(`${orgId} ${domain}`).digest('hex').slice(0, 40);
  return { name: `_fleetless.${domain}`, value: `fleetless-verification=${proof}` };
}

/** Verifies a domain by its TXT record. Gives what stood in the way, or null. */
export async function proveByDns(services: Services, caller: Caller, domain: string): Promise<string | null> {
  const { name, value } = txtRecordOf(services.vault, caller.orgId, domain);
  const records = await services.resolveTxt(name).catch((error: NodeJS.ErrnoException) => error);
  if (!Array.isArray(records) && records.code !== 'ENOTFOUND' && records.code !== 'ENODATA') {
    return `The DNS look-up of ${name} failed (${records.code}). Try again later.`;
  }
  if (!Array.isArray(records) || !records.some((pieces) => pieces.join('') === value)) {
    return `${name} has no TXT record with that value. Add it, and allow DNS some time to spread it.`;
  }
  const claimed = await claim(services, caller, domain, 'dns');
  return claimed ? null : 'Another organisation has verified this domain. Ask the operator to move it.';
}

/** The operator's word is proof too. With `move`, the domain is taken from the org that has it. */
export async function verifyDomainAsOperator(
  services: Services,
  orgId: string,
  name: string,
  { move = false } = {},
): Promise<string> {
  const { domain } = parseInput(z.object({ domain: mailDomain }), { domain: name });
  const { database, gate, clock } = services;
  const caller = await gate.operator(orgId);
  const holder = await database.crossTenant.signIn.orgOfDomain(domain);
  if (move && holder !== undefined && holder !== orgId) {
    await database.inOrg(holder, async (db) => {
      await db.verifiedDomain.deleteMany({ where: { domain } });
      recordEvents(
        { db, clock, caller },
        { action: 'domain.release', target: { type: 'domain', id: domain, name: domain } },
      );
    });
  }
  if (await claim(services, caller, domain, 'operator')) return domain;
  throw new Refusal(
    'conflict',
    `${domain} is verified for another organisation, ${holder}. Add --move to take it from there.`,
  );
}

/** False when another org has the domain. */
function claim(
  { database, clock }: Runtime,
  caller: Caller,
  domain: string,
  via: 'dns' | 'operator',
): Promise<boolean> {
  return database.inOrg(caller.orgId, async (db) => {
    const data = { domain, verified_at: new Date(clock.now()) };
    const { count } = await db.verifiedDomain.createMany({ data, skipDuplicates: true });
    if (count === 0) return (await db.verifiedDomain.count({ where: { domain } })) > 0;
    recordEvents(
      { db, clock, caller },
      { action: 'domain.verify', target: { type: 'domain', id: domain, name: domain }, details: { via } },
    );
    return true;
  });
}
