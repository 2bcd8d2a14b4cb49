CREATE TABLE "jobs" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "robot_id" UUID NOT NULL,
    "slug" TEXT NOT NULL,
    "state" TEXT NOT NULL CHECK (state IN ('running', 'unknown', 'succeeded', 'failed', 'cancelled', 'lost')),
    "params" JSON NOT NULL,
    "personal" JSONB,
    "progress" DOUBLE PRECISION,
    "feedback" JSON,
    "result" JSON,
    "error" JSON,
    "started_by" TEXT NOT NULL,
    "started_by_id" UUID,
    "proposal_id" UUID,
    "started_at" TIMESTAMPTZ(3) NOT NULL,
    "changed_at" TIMESTAMPTZ(3) NOT NULL,
    "ended_at" TIMESTAMPTZ(3),

    CONSTRAINT "jobs_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "jobs_org_id_id_idx" ON "jobs"("org_id", "id");

CREATE INDEX "jobs_org_id_state_id_idx" ON "jobs"("org_id", "state", "id");

CREATE INDEX "jobs_org_id_robot_id_id_idx" ON "jobs"("org_id", "robot_id", "id");

CREATE INDEX "jobs_org_id_robot_id_slug_id_idx" ON "jobs"("org_id", "robot_id", "slug", "id");

CREATE UNIQUE INDEX "jobs_one_open_per_slug" ON "jobs"("org_id", "robot_id", "slug") WHERE (ended_at IS NULL);

ALTER TABLE "jobs" ADD CONSTRAINT "jobs_org_id_robot_id_fkey" FOREIGN KEY ("org_id", "robot_id") REFERENCES "robots"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

CALL isolate('jobs');

CREATE TABLE "job_tallies" (
    "id" UUID NOT NULL DEFAULT gen_random_uuid(),
    "org_id" UUID NOT NULL,
    "slug" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "jobs" INTEGER NOT NULL,

    CONSTRAINT "job_tallies_pkey" PRIMARY KEY ("org_id","id")
);

ALTER TABLE "job_tallies" ADD CONSTRAINT "job_tallies_org_id_fkey" FOREIGN KEY ("org_id") REFERENCES "orgs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CALL isolate('job_tallies', 'SELECT, INSERT');

-- The join leaves out an org that is being deleted.
CREATE FUNCTION tally_jobs() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO job_tallies (org_id, slug, state, jobs)
  SELECT org_id, slug, state, count(*) * TG_ARGV[0]::int FROM changed JOIN orgs ON orgs.id = org_id
  WHERE ended_at IS NOT NULL GROUP BY org_id, slug, state;
  RETURN NULL;
END $$;

CREATE TRIGGER tally_inserted AFTER INSERT ON jobs REFERENCING NEW TABLE AS changed EXECUTE FUNCTION tally_jobs('1');
CREATE TRIGGER tally_updated AFTER UPDATE ON jobs REFERENCING NEW TABLE AS changed EXECUTE FUNCTION tally_jobs('1');
CREATE TRIGGER tally_replaced AFTER UPDATE ON jobs REFERENCING OLD TABLE AS changed EXECUTE FUNCTION tally_jobs('-1');
CREATE TRIGGER tally_deleted AFTER DELETE ON jobs REFERENCING OLD TABLE AS changed EXECUTE FUNCTION tally_jobs('-1');
