-- Keeps tenants' queries from parallel plans. Under a policy, PostgreSQL plans an empty IN list as a scan of the whole
-- table, and on a large one starts workers, at 10 ms, for a scan that never runs.
ALTER FUNCTION current_org() PARALLEL UNSAFE;

-- All that a tenant may learn of the others. Where there are none, a new account needs no proof of its address.
CREATE FUNCTION is_only_org() RETURNS boolean LANGUAGE sql STABLE SECURITY DEFINER
  RETURN NOT EXISTS (SELECT FROM orgs WHERE id <> current_org());
