-- CreateTable
CREATE TABLE "robot_links" (
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "robot_id" UUID NOT NULL,
    "link_id" UUID NOT NULL,
    "replica" INTEGER,
    "bridge_version" TEXT NOT NULL,
    "connected_at" TIMESTAMPTZ(3) NOT NULL,
    "disconnected_at" TIMESTAMPTZ(3),
    "applied_version" INTEGER,
    "apply_errors" JSONB NOT NULL DEFAULT '[]',

    CONSTRAINT "robot_links_pkey" PRIMARY KEY ("robot_id")
);

-- CreateTable
CREATE TABLE "robot_graphs" (
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "robot_id" UUID NOT NULL,
    "graph" JSON NOT NULL,
    "received_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "robot_graphs_pkey" PRIMARY KEY ("org_id","robot_id")
);

-- CreateTable
CREATE TABLE "robot_types" (
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "robot_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "definition" JSON NOT NULL,

    CONSTRAINT "robot_types_pkey" PRIMARY KEY ("org_id","robot_id","name")
);

-- CreateTable
CREATE TABLE "latest_values" (
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "robot_id" UUID NOT NULL,
    "slug" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "definition" TEXT NOT NULL,
    "personal" JSONB,
    "received_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "latest_values_pkey" PRIMARY KEY ("org_id","robot_id","slug")
);

-- CreateTable
CREATE TABLE "samples" (
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "robot_id" UUID NOT NULL,
    "slug" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "value" JSONB NOT NULL,
    "personal" JSONB,

    CONSTRAINT "samples_pkey" PRIMARY KEY ("org_id","robot_id","slug","at")
) PARTITION BY RANGE ("at");

-- CreateTable
CREATE TABLE "alert_states" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "robot_id" UUID NOT NULL,
    "slug" TEXT NOT NULL,
    "alert" TEXT NOT NULL,
    "firing" BOOLEAN NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "value" TEXT NOT NULL,
    "personal" JSONB,

    CONSTRAINT "alert_states_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "camera_frames" (
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "robot_id" UUID NOT NULL,
    "slug" TEXT NOT NULL,
    "image" BYTEA NOT NULL,
    "definition" TEXT NOT NULL,
    "received_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "camera_frames_pkey" PRIMARY KEY ("org_id","robot_id","slug")
);

-- CreateIndex
CREATE UNIQUE INDEX "robot_links_org_id_robot_id_key" ON "robot_links"("org_id", "robot_id");

-- CreateIndex
CREATE INDEX "alert_states_org_id_id_idx" ON "alert_states"("org_id", "id");

-- CreateIndex
CREATE INDEX "alert_states_org_id_firing_id_idx" ON "alert_states"("org_id", "firing", "id");

-- CreateIndex
CREATE UNIQUE INDEX "alert_states_org_id_robot_id_slug_alert_key" ON "alert_states"("org_id", "robot_id", "slug", "alert");

-- AddForeignKey
ALTER TABLE "robot_links" ADD CONSTRAINT "robot_links_org_id_robot_id_fkey" FOREIGN KEY ("org_id", "robot_id") REFERENCES "robots"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "robot_graphs" ADD CONSTRAINT "robot_graphs_org_id_robot_id_fkey" FOREIGN KEY ("org_id", "robot_id") REFERENCES "robots"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "robot_types" ADD CONSTRAINT "robot_types_org_id_robot_id_fkey" FOREIGN KEY ("org_id", "robot_id") REFERENCES "robots"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "latest_values" ADD CONSTRAINT "latest_values_org_id_robot_id_fkey" FOREIGN KEY ("org_id", "robot_id") REFERENCES "robots"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "alert_states" ADD CONSTRAINT "alert_states_org_id_robot_id_fkey" FOREIGN KEY ("org_id", "robot_id") REFERENCES "robots"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "camera_frames" ADD CONSTRAINT "camera_frames_org_id_robot_id_fkey" FOREIGN KEY ("org_id", "robot_id") REFERENCES "robots"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

CALL isolate('robot_links');
CALL isolate('robot_graphs');
CALL isolate('robot_types');
CALL isolate('latest_values');
CALL isolate('samples');
CALL isolate('alert_states');
CALL isolate('camera_frames');

-- What a foreign key would do for the history, without its cost on every insert.
CREATE FUNCTION delete_samples_of_robot() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  DELETE FROM samples WHERE org_id = OLD.org_id AND robot_id = OLD.id;
  RETURN NULL;
END $$;

CREATE TRIGGER delete_samples AFTER DELETE ON robots FOR EACH ROW EXECUTE FUNCTION delete_samples_of_robot();
