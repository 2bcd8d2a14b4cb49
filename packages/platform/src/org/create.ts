import type { Group, Org } from '@fleetless/db';
import { z } from 'zod';
import { type Author, recordEvents } from '../audit/index.ts';
import { label, parseInput } from '../operation/index.ts';
import { newId, type Runtime } from '../runtime/index.ts';

const OPERATOR: Author = { actor: { type: 'operator', id: null, name: 'operator' }, door: 'cli', connection: null };

const newOrg = z.strictObject({ name: label("The organisation's name.") });

/** A new org with its Org Admins group, which is still empty. */
export async function createOrg(
  { database, clock }: Pick<Runtime, 'database' | 'clock'>,
  input: z.input<typeof newOrg>,
): Promise<{ org: Org; admins: Group }> {
  const { name } = parseInput(newOrg, input);
  const id = newId();
  return database.inOrg(id, async (db) => {
    const org = await db.org.create({ data: { id, name } });
    const admins = await db.group.create({ data: { name: 'Org Admins', is_org_admins: true } });
    recordEvents({ db, clock, caller: OPERATOR }, { action: 'org.create', target: { type: 'org', id, name } });
    return { org, admins };
  });
}
