import type { AlertState, LatestValue, Tx } from '@fleetless/db';
import type { Context } from '../operation/index.ts';
import { checkSurveySize, type Latest, MAX_SURVEY_CHARACTERS, storedPersonal } from './latest.ts';
import type { Firing } from './telemetry.ts';

/** What is known of a robot, online or not. `values` follows the order of the slugs that were asked for. */
export interface Known {
  online: boolean;
  values: (Latest | undefined)[];
  alerts: Firing[];
}

const BRIDGE_STATE = 'bridge_state';
const ROBOT_DETAILS = 'robot_details';

function builtin(value: unknown, at: number): Latest {
  return { value, at, definition: '', personal: null };
}

/** Robots that are online answer from their holders' memory; only the others are looked up in the database. */
export async function survey(
  context: Context,
  robotIds: string[],
  slugs: string[],
  withAlerts: boolean,
): Promise<Map<string, Known>> {
  const now = context.clock.now();
  const stateAt = slugs.indexOf(BRIDGE_STATE);
  const known = new Map<string, Known>();
  const glances = await context.telemetry.glance(context.caller.orgId, robotIds, slugs, withAlerts);
  for (const { robotId, latencyMs, values, alerts } of glances) {
    if (stateAt >= 0) values[stateAt] = builtin({ online: true, latency_ms: latencyMs }, now);
    known.set(robotId, { online: true, values, alerts });
  }

  const offline = robotIds.filter((id) => !known.has(id));
  for (const id of offline) {
    const values = slugs.map((slug) =>
      slug === BRIDGE_STATE ? builtin({ online: false, latency_ms: null }, now) : undefined,
    );
    known.set(id, { online: false, values, alerts: [] });
  }
  if (offline.length > 0 && (withAlerts || slugs.length > 0))
    await addStored(context, known, offline, slugs, withAlerts);
  if (slugs.includes(ROBOT_DETAILS)) await addDetails(context, known, slugs.indexOf(ROBOT_DETAILS));
  return known;
}

function addStored(
  { transaction }: Context,
  known: Map<string, Known>,
  ids: string[],
  slugs: string[],
  withAlerts: boolean,
): Promise<void> {
  return transaction(async (db) => {
    for (const row of slugs.length > 0 ? await storedValues(db, ids, slugs) : []) {
      checkSurveySize(row.characters);
      known.get(row.robot_id)?.values.splice(slugs.indexOf(row.slug), 1, {
        value: JSON.parse(row.value),
        at: row.received_at.getTime(),
        definition: row.definition,
        personal: storedPersonal.parse(row.personal),
      });
    }
    const alerts = withAlerts ? await db.alertState.findMany({ where: { robot_id: { in: ids }, firing: true } }) : [];
    for (const row of alerts) known.get(row.robot_id)?.alerts.push(storedAlert(row));
  });
}

/** `characters` is the size of them all. Past the limit, no value leaves the database. */
function storedValues(db: Tx, ids: string[], slugs: string[]): Promise<(LatestValue & { characters: number })[]> {
  return db.query`
    SELECT org_id, robot_id, slug, definition, personal, received_at, characters,
      CASE WHEN characters <= ${MAX_SURVEY_CHARACTERS} THEN value ELSE '' END AS value
    FROM (
      SELECT *, (sum(octet_length(value)) OVER ())::float8 AS characters FROM latest_values
      WHERE robot_id = ANY (${ids}::uuid[]) AND slug = ANY (${slugs}::text[])
    ) AS wanted`;
}

async function addDetails({ transaction, clock }: Context, known: Map<string, Known>, index: number): Promise<void> {
  const robots = await transaction((db) =>
    db.robot.findMany({ where: { id: { in: [...known.keys()] } }, select: { id: true, details: true } }),
  );
  for (const { id, details } of robots) known.get(id)?.values.splice(index, 1, builtin(details, clock.now()));
}

export function storedAlert({ slug, alert, value, since, personal }: AlertState): Firing {
  return { slug, alert, value: JSON.parse(value), at: since.getTime(), personal: storedPersonal.parse(personal) };
}
