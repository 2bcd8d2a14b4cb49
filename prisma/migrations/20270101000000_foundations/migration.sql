-- Tenancy -------------------------------------------------------------------------------------------------------------

-- Tenant transactions take this role. Roles belong to the cluster, so another database may have made it already.
DO $$
BEGIN
  IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'fleetless_tenant') THEN
    CREATE ROLE fleetless_tenant NOLOGIN NOBYPASSRLS;
  END IF;
EXCEPTION WHEN duplicate_object OR unique_violation THEN NULL;
END $$;

DO $$
BEGIN
  SET LOCAL ROLE fleetless_tenant;
  RESET ROLE;
EXCEPTION WHEN insufficient_privilege THEN
  GRANT fleetless_tenant TO CURRENT_USER;
END $$;

GRANT USAGE ON SCHEMA public TO fleetless_tenant;

CREATE FUNCTION current_org() RETURNS uuid LANGUAGE sql STABLE PARALLEL SAFE
  RETURN nullif(current_setting('fleetless.org', true), '')::uuid;

-- Opens a table to tenant transactions, for the rows of their own org.
CREATE PROCEDURE isolate(tenant_table regclass, privileges text DEFAULT 'SELECT, INSERT, UPDATE, DELETE')
LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY', tenant_table);
  EXECUTE format('CREATE POLICY own_org ON %s USING (org_id = current_org())', tenant_table);
  EXECUTE format('GRANT %s ON %s TO fleetless_tenant', privileges, tenant_table);
END $$;

-- Partitions by day -----------------------------------------------------------------------------------------------------

-- Tenants have no use of this schema, so they cannot go around a policy by naming a partition.
CREATE SCHEMA partitions;

CREATE FUNCTION add_partition(parent text, moment timestamptz) RETURNS void LANGUAGE plpgsql SET timezone = 'UTC' AS $$
DECLARE
  day timestamptz := date_trunc('day', moment);
  child text := format('partitions.%I', parent || to_char(day, '_YYYYMMDD'));
BEGIN
  PERFORM pg_advisory_xact_lock(hashtextextended('partitions', 0));
  IF NOT EXISTS (SELECT FROM pg_tables WHERE format('%I.%I', schemaname, tablename) = child) THEN
    -- Attaching does not block the parent's readers and writers, as PARTITION OF would.
    EXECUTE format('CREATE TABLE %s (LIKE %I INCLUDING DEFAULTS INCLUDING CONSTRAINTS)', child, parent);
    EXECUTE format('ALTER TABLE %I ATTACH PARTITION %s FOR VALUES FROM (%L) TO (%L)', parent, child, day, day + '1 day');
  END IF;
END $$;

-- Gives up rather than make every query on the table queue behind a long one; the next run tries again.
CREATE FUNCTION drop_partitions(parent text, moment timestamptz) RETURNS void LANGUAGE plpgsql
SET timezone = 'UTC' SET lock_timeout = '1s' AS $$
DECLARE
  child regclass;
BEGIN
  PERFORM pg_advisory_xact_lock(hashtextextended('partitions', 0));
  FOR child IN
    SELECT inhrelid FROM pg_inherits JOIN pg_class ON pg_class.oid = inhrelid
    WHERE inhparent = parent::regclass AND right(relname, 8) < to_char(moment, 'YYYYMMDD')
  LOOP
    EXECUTE format('DROP TABLE %s', child);
  END LOOP;
END $$;
