CREATE TYPE "job_state" AS ENUM ('running', 'unknown', 'succeeded', 'failed', 'cancelled', 'lost');

CREATE TABLE "jobs" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "robot_id" UUID NOT NULL,
    "slug" TEXT NOT NULL,
    "state" "job_state" NOT NULL,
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
