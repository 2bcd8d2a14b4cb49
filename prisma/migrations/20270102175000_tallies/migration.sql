CREATE TABLE "org_tallies" (
    "org_id" UUID NOT NULL,
    "robots" INTEGER NOT NULL DEFAULT 0,
    "apps" INTEGER NOT NULL DEFAULT 0,
    "users" INTEGER NOT NULL DEFAULT 0,
    "asset_bytes" BIGINT NOT NULL DEFAULT 0,
    "stored_bytes" BIGINT NOT NULL DEFAULT 0,

    CONSTRAINT "org_tallies_pkey" PRIMARY KEY ("org_id")
);

CREATE TABLE "group_tallies" (
    "org_id" UUID NOT NULL,
    "group_id" UUID NOT NULL,
    "apps" INTEGER NOT NULL DEFAULT 0,
    "users" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "group_tallies_pkey" PRIMARY KEY ("org_id","group_id")
);

ALTER TABLE "org_tallies" ADD CONSTRAINT "org_tallies_org_id_fkey" FOREIGN KEY ("org_id") REFERENCES "orgs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "group_tallies" ADD CONSTRAINT "group_tallies_org_id_group_id_fkey" FOREIGN KEY ("org_id", "group_id") REFERENCES "groups"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Only the triggers below write them.
CALL isolate('org_tallies', 'SELECT');
CALL isolate('group_tallies', 'SELECT');

-- For rows that came without triggers, as those from before this migration did. Nothing else may write meanwhile.
CREATE PROCEDURE recount_tallies() LANGUAGE sql AS $$
  DELETE FROM org_tallies;
  INSERT INTO org_tallies (org_id, robots, apps, users, asset_bytes, stored_bytes)
  SELECT id,
    (SELECT count(*) FROM robots WHERE org_id = orgs.id),
    (SELECT count(*) FROM apps WHERE org_id = orgs.id),
    (SELECT count(*) FROM users WHERE org_id = orgs.id),
    (SELECT coalesce(sum(size), 0) FROM (SELECT DISTINCT blob_key, size FROM assets WHERE org_id = orgs.id) AS used),
    (SELECT coalesce(sum(size), 0) FROM asset_blobs WHERE org_id = orgs.id)
  FROM orgs;

  DELETE FROM group_tallies;
  INSERT INTO group_tallies (org_id, group_id, apps, users)
  SELECT org_id, id, coalesce(apps, 0), coalesce(users, 0) FROM groups
  LEFT JOIN (SELECT group_id AS id, count(*) AS apps FROM apps GROUP BY 1) AS with_apps USING (id)
  LEFT JOIN (SELECT group_id AS id, count(*) AS users FROM users GROUP BY 1) AS with_users USING (id);
$$;

CALL recount_tallies();

CREATE FUNCTION open_tally() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  IF TG_TABLE_NAME = 'orgs' THEN
    INSERT INTO org_tallies (org_id) VALUES (NEW.id);
  ELSE
    INSERT INTO group_tallies (org_id, group_id) VALUES (NEW.org_id, NEW.id);
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER open_tally AFTER INSERT ON orgs FOR EACH ROW EXECUTE FUNCTION open_tally();
CREATE TRIGGER open_tally AFTER INSERT ON groups FOR EACH ROW EXECUTE FUNCTION open_tally();

-- Robots, apps and users -----------------------------------------------------------------------------------------------

-- A table's tally is the column of its name. The joins with orgs leave out one that is being deleted.
CREATE FUNCTION tally_rows() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
  sign int := CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
BEGIN
  EXECUTE format(
    'UPDATE org_tallies SET %1$I = %1$I + $1 * counted.count
     FROM (SELECT org_id, count(*) FROM changed GROUP BY 1) AS counted JOIN orgs ON orgs.id = counted.org_id
     WHERE org_tallies.org_id = counted.org_id', TG_TABLE_NAME) USING sign;
  IF TG_TABLE_NAME <> 'robots' THEN
    EXECUTE format(
      'UPDATE group_tallies SET %1$I = %1$I + $1 * counted.count
       FROM (SELECT org_id, group_id, count(*) FROM changed GROUP BY 1, 2) AS counted JOIN orgs ON orgs.id = counted.org_id
       WHERE (group_tallies.org_id, group_tallies.group_id) = (counted.org_id, counted.group_id)', TG_TABLE_NAME) USING sign;
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER tally_inserted AFTER INSERT ON robots REFERENCING NEW TABLE AS changed EXECUTE FUNCTION tally_rows();
CREATE TRIGGER tally_deleted AFTER DELETE ON robots REFERENCING OLD TABLE AS changed EXECUTE FUNCTION tally_rows();
CREATE TRIGGER tally_inserted AFTER INSERT ON apps REFERENCING NEW TABLE AS changed EXECUTE FUNCTION tally_rows();
CREATE TRIGGER tally_deleted AFTER DELETE ON apps REFERENCING OLD TABLE AS changed EXECUTE FUNCTION tally_rows();
CREATE TRIGGER tally_inserted AFTER INSERT ON users REFERENCING NEW TABLE AS changed EXECUTE FUNCTION tally_rows();
CREATE TRIGGER tally_deleted AFTER DELETE ON users REFERENCING OLD TABLE AS changed EXECUTE FUNCTION tally_rows();

CREATE FUNCTION tally_move() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  EXECUTE format(
    'UPDATE group_tallies SET %1$I = %1$I + CASE group_id WHEN $3 THEN 1 ELSE -1 END WHERE org_id = $1 AND group_id IN ($2, $3)',
    TG_TABLE_NAME) USING NEW.org_id, OLD.group_id, NEW.group_id;
  RETURN NULL;
END $$;

CREATE TRIGGER tally_moved AFTER UPDATE OF group_id ON apps
  FOR EACH ROW WHEN (OLD.group_id <> NEW.group_id) EXECUTE FUNCTION tally_move();
CREATE TRIGGER tally_moved AFTER UPDATE OF group_id ON users
  FOR EACH ROW WHEN (OLD.group_id <> NEW.group_id) EXECUTE FUNCTION tally_move();

-- Bytes ----------------------------------------------------------------------------------------------------------------

-- Content counts from its first asset to its last. Assets change only under the org's lock, so none is unseen here.
CREATE FUNCTION tally_assets() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
DECLARE
  sign int := CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
BEGIN
  UPDATE org_tallies SET asset_bytes = asset_bytes + sign * bytes FROM (
    SELECT org_id, sum(size) AS bytes
    FROM (SELECT org_id, blob_key, size, count(*) FROM changed JOIN orgs ON orgs.id = org_id GROUP BY 1, 2, 3) AS blob
    WHERE NOT EXISTS (SELECT FROM assets WHERE blob_key = blob.blob_key OFFSET greatest(0, sign * blob.count))
    GROUP BY 1) AS counted
  WHERE org_tallies.org_id = counted.org_id;
  RETURN NULL;
END $$;

CREATE TRIGGER tally_inserted AFTER INSERT ON assets REFERENCING NEW TABLE AS changed EXECUTE FUNCTION tally_assets();
CREATE TRIGGER tally_deleted AFTER DELETE ON assets REFERENCING OLD TABLE AS changed EXECUTE FUNCTION tally_assets();

CREATE FUNCTION tally_blob() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  UPDATE org_tallies SET stored_bytes = stored_bytes + coalesce(NEW.size, -OLD.size)
  WHERE org_id = coalesce(NEW.org_id, OLD.org_id);
  RETURN NULL;
END $$;

-- At the commit, so that the collector does not hold the tally's lock while it waits for the store.
CREATE CONSTRAINT TRIGGER tally_blob AFTER INSERT OR DELETE ON asset_blobs
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION tally_blob();
