import type { Site } from '../harness/site.ts';

/** A UUIDv7 for the row `n` at the time `at`, so that ids sort by age as the server's own do. */
const ID = `(lpad(to_hex((extract(epoch FROM at) * 1000)::bigint), 12, '0') || '70008' || lpad(to_hex(n), 15, '0'))::uuid`;

/** Rows from six days ago until an hour ago, so many for each robot, which take the robots and people in turn. */
const rows = (each: number): string => `(
  SELECT n, now() - interval '6 days' + interval '143 hours' * (n / (size * ${each})::float8) AS at, org_id,
    robots[1 + n % size] AS robot_id, people[1 + n % size] AS user_id, connections[1 + n % size] AS connection_id
  FROM (SELECT org_id, cardinality(robots) AS size, robots, people, connections FROM (
    SELECT id AS org_id, ARRAY(SELECT id FROM robots) AS robots, ARRAY(SELECT id FROM users ORDER BY id) AS people,
      ARRAY(SELECT DISTINCT ON (user_id) id FROM connections ORDER BY user_id) AS connections
    FROM orgs OFFSET 0) AS lists) AS org, generate_series(0, (size * ${each})::int - 1) AS n) AS made`;

const ACTIONS = `(ARRAY['robot.command', 'user.sign_in', 'robot.update', 'config.publish', 'asset.link'])[1 + n % 5]`;
const TOOLS = `(ARRAY['datapoint_read', 'robots_list', 'service_call', 'job_get', 'robot_describe'])[1 + n % 5]`;

/** How many samples the rover alone has, for each robot of the org. They lie half a second apart. */
const ROVER_SAMPLES_EACH = 100;

const statements = (roverId: string): string[] => [
  `INSERT INTO audit_events (id, org_id, at, actor_type, actor_id, actor_name, door, action, target_type, target_id, target_name, details)
   SELECT ${ID}, org_id, at, 'user', user_id, user_id || '@bench.example', 'mcp', ${ACTIONS}, 'robot', robot_id, 'robot', '{}' FROM ${rows(100)}`,
  `INSERT INTO jobs (id, org_id, robot_id, slug, state, params, result, started_by, started_by_id, started_at, changed_at, ended_at)
   SELECT ${ID}, org_id, robot_id, 'beep', CASE WHEN n % 19 = 0 THEN 'failed' ELSE 'succeeded' END, '{}', '{"success":true}',
     'operator@bench.example', user_id, at, at, at FROM ${rows(100)}`,
  `INSERT INTO calls (id, org_id, at, actor_id, actor_name, client_name, tool, arguments, outcome, result_size, duration_ms)
   SELECT ${ID}, org_id, at, user_id, user_id || '@bench.example', 'Bench', ${TOOLS}, '{}', 'ok', 200, 1 FROM ${rows(100)}`,
  `INSERT INTO samples (org_id, robot_id, slug, at, value)
   SELECT org_id, robot_id, 'battery', at, to_jsonb(n % 100) FROM ${rows(100)} WHERE robot_id <> '${roverId}'`,
  `INSERT INTO samples (org_id, robot_id, slug, at, value)
   SELECT org_id, '${roverId}', 'battery', now() - interval '1 minute' - n * interval '500 ms', to_jsonb(n % 100) FROM ${rows(ROVER_SAMPLES_EACH)}`,
  `INSERT INTO proposals (id, org_id, connection_id, user_id, token_hash, action, arguments_digest, state_digest, approval, channel, state, summary, warnings, checks, created_at, expires_at)
   SELECT ${ID}, org_id, connection_id, user_id, n, 'service_call', '', '', 'chat', 'token', 'executed', 'Call beep', '{}', '{}', at, at FROM ${rows(10)}`,
  `WITH blobs AS (INSERT INTO asset_blobs (key, org_id, size) SELECT org_id || '/' || n, org_id, 1000 FROM ${rows(5)})
   INSERT INTO assets (id, org_id, robot_id, name, path, kind, blob_key, size, "references", created_at)
   SELECT ${ID}, org_id, robot_id, n || '.stl', n || '.stl', 'mesh', org_id || '/' || n, 1000, '{}', at FROM ${rows(5)}`,
  `INSERT INTO alert_states (id, org_id, robot_id, slug, alert, firing, since, value)
   SELECT ${ID}, org_id, robot_id, 'battery', 'low', n % 10 = 0, at, '10' FROM ${rows(1)}`,
  `INSERT INTO robot_links (org_id, robot_id, link_id, bridge_version, connected_at, disconnected_at, applied_version)
   SELECT org_id, robot_id, ${ID}, 'bench', at, at, 1 FROM ${rows(1)}`,
  `WITH teams AS (INSERT INTO groups (id, org_id, name) SELECT ${ID}, org_id, 'Team ' || n FROM ${rows(0.1)} RETURNING *),
     invited AS (INSERT INTO invitations (id, org_id, group_id, email, assignments, token_hash, mailed, expires_at)
       SELECT id, org_id, id, id || '@invited.example', '[]', id, false, now() + '1 day' FROM teams)
   INSERT INTO apps (id, org_id, group_id, name) SELECT id, org_id, id, name FROM teams`,
];

/** Gives the site's one org a past, in proportion to its robots. */
export async function seedPast({ sql }: Site, roverId: string): Promise<void> {
  await sql(`UPDATE orgs SET quota_apps = 100000`);
  await sql(`SELECT add_partition(parent, now() - day * interval '1 day')
             FROM unnest(ARRAY['calls', 'samples']) AS parent, generate_series(0, 6) AS day`);
  // These rows refer to what exists, and checking their foreign keys one by one would take most of the time.
  // That also turns off the triggers that keep tallies.
  await Promise.all(statements(roverId).map((text) => sql(`SET LOCAL session_replication_role = replica; ${text}`)));
  await sql(
    `INSERT INTO job_tallies (org_id, slug, state, jobs) SELECT org_id, slug, state, count(*) FROM jobs GROUP BY 1, 2, 3`,
  );
  await sql('CALL recount_tallies()');
  // What autovacuum and the checkpointer would otherwise do in the middle of the measurement.
  await sql('VACUUM ANALYZE');
  await sql('CHECKPOINT');
}
