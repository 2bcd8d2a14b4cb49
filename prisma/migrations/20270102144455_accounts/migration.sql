-- CreateEnum
CREATE TYPE "reset_issuer" AS ENUM ('self', 'admin', 'operator');

-- CreateTable
CREATE TABLE "throttles" (
    "key" VARCHAR(255) NOT NULL,
    "points" INTEGER NOT NULL DEFAULT 0,
    "expire" BIGINT,

    CONSTRAINT "throttles_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "setup_links" (
    "token_hash" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "setup_links_pkey" PRIMARY KEY ("token_hash")
);

-- CreateTable
CREATE TABLE "reset_links" (
    "token_hash" TEXT NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "user_id" UUID NOT NULL,
    "issuer" "reset_issuer" NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "reset_links_pkey" PRIMARY KEY ("token_hash")
);

-- CreateTable
CREATE TABLE "second_factors" (
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "user_id" UUID NOT NULL,
    "sealed_seed" TEXT NOT NULL,
    "last_step" INTEGER NOT NULL,
    "recovery_hashes" TEXT[],

    CONSTRAINT "second_factors_pkey" PRIMARY KEY ("org_id","user_id")
);

-- CreateTable
CREATE TABLE "identity_providers" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "group_id" UUID NOT NULL,
    "issuer" TEXT NOT NULL,
    "client_id" TEXT NOT NULL,
    "sealed_secret" TEXT,
    "scopes" TEXT[],
    "domains" TEXT[],
    "jit_enabled" BOOLEAN NOT NULL,
    "jit_grants" JSONB NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "identity_providers_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "identity_links" (
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "user_id" UUID NOT NULL,
    "group_id" UUID NOT NULL,
    "issuer" TEXT NOT NULL,
    "subject" TEXT NOT NULL,

    CONSTRAINT "identity_links_pkey" PRIMARY KEY ("org_id","user_id")
);

-- CreateTable
CREATE TABLE "verified_domains" (
    "domain" TEXT NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "verified_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "verified_domains_pkey" PRIMARY KEY ("domain")
);

-- CreateIndex
CREATE INDEX "reset_links_org_id_user_id_idx" ON "reset_links"("org_id", "user_id");

-- CreateIndex
CREATE UNIQUE INDEX "identity_providers_org_id_group_id_key" ON "identity_providers"("org_id", "group_id");

-- CreateIndex
CREATE UNIQUE INDEX "identity_links_org_id_group_id_issuer_subject_key" ON "identity_links"("org_id", "group_id", "issuer", "subject");

-- CreateIndex
CREATE INDEX "verified_domains_org_id_idx" ON "verified_domains"("org_id");

-- AddForeignKey
ALTER TABLE "reset_links" ADD CONSTRAINT "reset_links_org_id_user_id_fkey" FOREIGN KEY ("org_id", "user_id") REFERENCES "users"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "second_factors" ADD CONSTRAINT "second_factors_org_id_user_id_fkey" FOREIGN KEY ("org_id", "user_id") REFERENCES "users"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "identity_providers" ADD CONSTRAINT "identity_providers_org_id_group_id_fkey" FOREIGN KEY ("org_id", "group_id") REFERENCES "groups"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "identity_links" ADD CONSTRAINT "identity_links_org_id_user_id_fkey" FOREIGN KEY ("org_id", "user_id") REFERENCES "users"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "identity_links" ADD CONSTRAINT "identity_links_org_id_group_id_fkey" FOREIGN KEY ("org_id", "group_id") REFERENCES "identity_providers"("org_id", "group_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "verified_domains" ADD CONSTRAINT "verified_domains_org_id_fkey" FOREIGN KEY ("org_id") REFERENCES "orgs"("id") ON DELETE CASCADE ON UPDATE CASCADE;
CALL isolate('reset_links');
CALL isolate('second_factors');
CALL isolate('identity_providers');
CALL isolate('identity_links');
CALL isolate('verified_domains');
