-- CreateEnum
CREATE TYPE "asset_kind" AS ENUM ('urdf', 'mesh', 'texture', 'other');

-- CreateEnum
CREATE TYPE "asset_sync_state" AS ENUM ('running', 'finished', 'refused_busy', 'interrupted');

-- CreateTable
CREATE TABLE "assets" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "robot_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "kind" "asset_kind" NOT NULL,
    "blob_key" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "references" TEXT[],
    "sync_id" UUID,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "assets_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "asset_blobs" (
    "key" TEXT NOT NULL,
    "org_id" UUID DEFAULT current_org(),
    "size" INTEGER NOT NULL,
    "unused_since" TIMESTAMPTZ(3),

    CONSTRAINT "asset_blobs_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "asset_syncs" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "robot_id" UUID NOT NULL,
    "token_hash" TEXT,
    "state" "asset_sync_state" NOT NULL DEFAULT 'running',
    "stored" INTEGER NOT NULL DEFAULT 0,
    "total" INTEGER NOT NULL DEFAULT 0,
    "reported" JSONB NOT NULL DEFAULT '[]',
    "refused" JSONB NOT NULL DEFAULT '[]',
    "started_at" TIMESTAMPTZ(3) NOT NULL,
    "heard_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "asset_syncs_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "assets_org_id_robot_id_id_idx" ON "assets"("org_id", "robot_id", "id");

-- CreateIndex
CREATE INDEX "assets_blob_key_idx" ON "assets"("blob_key");

-- CreateIndex
CREATE UNIQUE INDEX "assets_org_id_robot_id_path_key" ON "assets"("org_id", "robot_id", "path");

-- CreateIndex
CREATE UNIQUE INDEX "asset_blobs_org_id_key_key" ON "asset_blobs"("org_id", "key");

-- CreateIndex
CREATE INDEX "asset_syncs_org_id_robot_id_id_idx" ON "asset_syncs"("org_id", "robot_id", "id");

-- AddForeignKey
ALTER TABLE "assets" ADD CONSTRAINT "assets_org_id_robot_id_fkey" FOREIGN KEY ("org_id", "robot_id") REFERENCES "robots"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "assets" ADD CONSTRAINT "assets_org_id_blob_key_fkey" FOREIGN KEY ("org_id", "blob_key") REFERENCES "asset_blobs"("org_id", "key") ON DELETE NO ACTION ON UPDATE NO ACTION DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "asset_blobs" ADD CONSTRAINT "asset_blobs_org_id_fkey" FOREIGN KEY ("org_id") REFERENCES "orgs"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "asset_syncs" ADD CONSTRAINT "asset_syncs_org_id_robot_id_fkey" FOREIGN KEY ("org_id", "robot_id") REFERENCES "robots"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

CALL isolate('assets');
CALL isolate('asset_blobs', 'SELECT, INSERT, UPDATE');
CALL isolate('asset_syncs');
