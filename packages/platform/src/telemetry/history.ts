import { type Personal, parseFieldPath } from '@fleetless/contracts/config';
import { Prisma, type Tx } from '@fleetless/db';

export interface Range {
  robotId: string;
  slug: string;
  from: Date;
  to: Date;
  field: string | undefined;
  limit: number;
}

export interface Sample {
  at: Date;
  value: unknown;
  personal: Personal | null;
}

const MAX_CHARACTERS = 8 * 2 ** 20;
const ROWS_AT_ONCE = [8, 64, 512, 4096, 10_000];

function within({ robotId, slug, from, to }: Range): Prisma.Sql {
  return Prisma.sql`FROM samples
    WHERE org_id = current_org() AND robot_id = ${robotId}::uuid AND slug = ${slug} AND at BETWEEN ${from} AND ${to}`;
}

/** The oldest samples of the range, and whether more follow. Large values make the answer shorter than its limit. */
export async function readSamples(db: Tx, range: Range): Promise<{ samples: Sample[]; truncated: boolean }> {
  const samples: Sample[] = [];
  let characters = 0;
  let from = range.from;
  // The steps grow, so that little is read in vain when values are large.
  for (const step of ROWS_AT_ONCE) {
    const wanted = Math.min(step, range.limit + 1 - samples.length);
    const rows = await db.query<{ at: Date; json: string | null; personal: Personal | null }>`
      SELECT at, personal, CASE WHEN ${characters} + sum(length(json)) OVER (ORDER BY at) <= ${MAX_CHARACTERS} THEN json END AS json
      FROM (SELECT at, personal, value::text AS json ${within({ ...range, from })} ORDER BY at LIMIT ${wanted}) AS page
      ORDER BY at`;
    for (const { at, json, personal } of rows) {
      if (json === null || samples.length === range.limit) return { samples, truncated: true };
      samples.push({ at, value: JSON.parse(json), personal });
      characters += json.length;
      from = new Date(at.getTime() + 1);
    }
    if (rows.length < wanted) break;
  }
  return { samples, truncated: false };
}

/** Each set of personal paths that samples of the range were recorded under. */
export async function personalPathsIn(db: Tx, range: Range): Promise<Personal[]> {
  const rows = await db.query<{ personal: Personal }>`
    SELECT DISTINCT personal ${within(range)} AND personal IS NOT NULL`;
  return rows.map((row) => row.personal);
}

const AGGREGATES = {
  min: Prisma.sql`min(number)::float8`,
  max: Prisma.sql`max(number)::float8`,
  avg: Prisma.sql`avg(number)::float8`,
};

/** One bucket more than the limit, if there is one. Only finite numbers count; true and false are 1 and 0. */
export function readBuckets(
  db: Tx,
  range: Range,
  windowMs: number,
  agg: keyof typeof AGGREGATES,
): Promise<{ at: Date; value: number; count: number }[]> {
  const path = (parseFieldPath(range.field ?? '') ?? []).flatMap(({ name, index }) => [
    ...(name === '' ? [] : [name]),
    ...(index === undefined ? [] : [String(index)]),
  ]);
  const part = path.length === 0 ? Prisma.sql`value` : Prisma.sql`(value #> ${path}::text[])`;
  return db.query`
    SELECT bucket AS at, ${AGGREGATES[agg]} AS value, count(*)::int AS count FROM (
      SELECT date_bin(${windowMs}::float8 * interval '1 millisecond', at, timestamptz 'epoch') AS bucket,
        CASE jsonb_typeof(${part})
          WHEN 'number' THEN ${part}::numeric
          WHEN 'boolean' THEN ${part}::boolean::int
          WHEN 'string' THEN substring(${part} #>> '{}' FROM '^-?[0-9]{16,20}$')::numeric
        END AS number
      ${within(range)}
    ) AS numbers
    WHERE number IS NOT NULL GROUP BY bucket ORDER BY bucket LIMIT ${range.limit + 1}`;
}
