-- Keeps tenants' queries from parallel plans. Under a policy, PostgreSQL plans an empty IN list as a scan of the whole
-- table, and on a large one starts workers, at 10 ms, for a scan that never runs.
ALTER FUNCTION current_org() PARALLEL UNSAFE;

-- All that a tenant may learn of the others. Where there are none, a new account needs no proof of its address.
CREATE FUNCTION is_only_org() RETURNS boolean LANGUAGE sql STABLE SECURITY DEFINER
  RETURN NOT EXISTS (SELECT FROM orgs WHERE id <> current_org());

-- Most changes are of open jobs, and the first look costs less than an INSERT of nothing.
-- The join leaves out an org that is being deleted.
CREATE OR REPLACE FUNCTION tally_jobs() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM changed WHERE ended_at IS NOT NULL) THEN RETURN NULL; END IF;
  INSERT INTO job_tallies (org_id, slug, state, jobs)
  SELECT org_id, slug, state, count(*) * TG_ARGV[0]::int FROM changed JOIN orgs ON orgs.id = org_id
  WHERE ended_at IS NOT NULL GROUP BY org_id, slug, state;
  RETURN NULL;
END $$;
