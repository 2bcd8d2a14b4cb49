import { type Exposure, exposuresOf, type RobotConfig } from '@fleetless/contracts/config';
import type { Tx } from '@fleetless/db';
import { LRUCache } from 'lru-cache';

/** A robot with what it exposes now. */
export interface PublishedRobot {
  id: string;
  name: string;
  /** 0, with no configuration and no exposures, before the first publish. */
  version: number;
  config: RobotConfig | null;
  exposures: ReadonlyMap<string, Exposure>;
}

// A digest names one document for ever, so this needs no invalidation.
const documents = new LRUCache<string, RobotConfig>({
  maxSize: 64 * 2 ** 20,
  sizeCalculation: (config) => JSON.stringify(config).length,
});

const NO_EXPOSURES = new Map<string, Exposure>();

/** The named robots, or all of the org's, in the order of their ids. */
export async function loadRobots(db: Tx, ids?: string[]): Promise<PublishedRobot[]> {
  const robots = await db.robot.findMany({
    where: ids && { id: { in: ids } },
    select: { id: true, name: true, published_version: true, published_digest: true },
    orderBy: { id: 'asc' },
  });

  const configs = new Map<string | null, RobotConfig | undefined>([[null, undefined]]);
  const missing: { robot_id: string; version: number }[] = [];
  for (const { id, published_version, published_digest } of robots) {
    if (published_digest === null || configs.has(published_digest)) continue;
    configs.set(published_digest, documents.get(published_digest));
    if (!configs.get(published_digest)) missing.push({ robot_id: id, version: published_version });
  }
  for (const { digest, document } of await loadDocuments(db, missing)) {
    documents.set(digest, document);
    configs.set(digest, document);
  }

  return robots.map(({ id, name, published_version, published_digest }) => {
    const config = configs.get(published_digest) ?? null;
    return { id, name, version: published_version, config, exposures: config ? exposuresOf(config) : NO_EXPOSURES };
  });
}

async function loadDocuments(
  db: Tx,
  versions: { robot_id: string; version: number }[],
): Promise<{ digest: string; document: RobotConfig }[]> {
  if (versions.length === 0) return [];
  return db.query`
    SELECT digest, document FROM config_versions
    JOIN json_to_recordset(${JSON.stringify(versions)}::json) AS wanted (robot_id uuid, version int) USING (robot_id, version)`;
}
