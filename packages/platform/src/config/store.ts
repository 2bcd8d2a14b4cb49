import type { RobotConfig } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import { asJson, type ConfigDraft, type ConfigVersion, type Tx } from '@fleetless/db';
import { z } from 'zod';
import type { TxContext } from '../operation/index.ts';
import type { Vault } from '../runtime/index.ts';
import type { Renames } from './weakening.ts';

export const KEPT_REVISIONS = 50;
const VERSIONS_AT_ONCE = 20;

/** Within PostgreSQL's integer. */
export const serial = z.int32().min(0);

export interface Draft {
  /** 0, with an empty source, until the first put. */
  revision: number;
  source: string;
  renames: Renames;
}

/** A text may hold camera passwords anywhere, even in a comment, so it is stored encrypted as a whole. */
export type Store = Pick<TxContext, 'db' | 'vault'>;

export async function latestDraft({ db, vault }: Store, robot_id: string): Promise<Draft> {
  const row = await db.configDraft.findFirst({ where: { robot_id }, orderBy: { revision: 'desc' } });
  return row ? toDraft(vault, row) : { revision: 0, source: '', renames: new Map() };
}

export async function findDraft({ db, vault }: Store, robot_id: string, revision: number): Promise<Draft | null> {
  const row = await db.configDraft.findFirst({ where: { robot_id, revision } });
  return row && toDraft(vault, row);
}

async function toDraft(vault: Vault, { revision, source, renames }: ConfigDraft): Promise<Draft> {
  return {
    revision,
    source: await vault.open(source),
    renames: new Map(Object.entries(z.record(z.string(), z.string()).parse(renames))),
  };
}

export function checkRevision({ revision }: Draft, expected: number): void {
  if (revision === expected) return;
  throw new Refusal(
    'conflict',
    `The draft is at revision ${revision}, not ${expected}. Read it, make your change to that text, and send expected_revision: ${revision}.`,
    { revision },
  );
}

export async function saveDraft(
  { db, vault, caller, clock }: TxContext,
  robot_id: string,
  draft: Draft,
): Promise<void> {
  await db.configDraft.create({
    data: {
      robot_id,
      revision: draft.revision,
      source: await vault.seal(draft.source),
      renames: asJson(Object.fromEntries(draft.renames)),
      saved_by: caller.actor.name,
      created_at: new Date(clock.now()),
    },
  });
  await db.configDraft.deleteMany({ where: { robot_id, revision: { lte: draft.revision - KEPT_REVISIONS } } });
}

export async function findVersion(
  { db, vault }: Store,
  robot_id: string,
  version: number,
): Promise<ConfigVersion | null> {
  const row = await db.configVersion.findFirst({ where: { robot_id, version } });
  return row && { ...row, source: await vault.open(row.source) };
}

export function documentOf({ document }: { document: unknown }): RobotConfig {
  // Only a publish writes this column, with what the parser gave it, less the cameras' secrets.
  return document as RobotConfig;
}

/** Each different document that was ever published, a few at a time. */
export async function* publishedDocuments(db: Tx, robot_id: string): AsyncGenerator<RobotConfig> {
  const distinct = await db.configVersion.groupBy({
    by: ['digest'],
    where: { robot_id },
    _max: { version: true },
    orderBy: { digest: 'asc' },
  });
  const versions = distinct.flatMap(({ _max }) => _max.version ?? []);
  while (versions.length > 0) {
    const where = { robot_id, version: { in: versions.splice(0, VERSIONS_AT_ONCE) } };
    const rows = await db.configVersion.findMany({ where, select: { document: true }, orderBy: { version: 'asc' } });
    yield* rows.map(documentOf);
  }
}
