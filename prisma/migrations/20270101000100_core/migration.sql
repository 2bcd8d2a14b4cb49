CREATE TYPE "proposal_state" AS ENUM ('pending', 'approved', 'declined', 'revoked', 'executed');

CREATE TYPE "approval_channel" AS ENUM ('token', 'elicitation', 'page');

CREATE TYPE "connection_kind" AS ENUM ('oauth', 'personal_key', 'server_key', 'session');

CREATE TYPE "audience" AS ENUM ('mcp', 'api', 'web');

CREATE TYPE "approval_level" AS ENUM ('none', 'chat', 'browser');

CREATE TYPE "mcp_access" AS ENUM ('default', 'allowed', 'denied');

CREATE TYPE "tier" AS ENUM ('owner', 'developer');

CREATE TABLE "proposals" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "connection_id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "token_hash" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "arguments_digest" TEXT NOT NULL,
    "state_digest" TEXT NOT NULL,
    "approval" "approval_level" NOT NULL,
    "channel" "approval_channel" NOT NULL,
    "state" "proposal_state" NOT NULL DEFAULT 'pending',
    "summary" TEXT NOT NULL,
    "danger" TEXT,
    "warnings" TEXT[],
    "checks" TEXT[],
    "preview" JSON,
    "memo" JSON,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "decided_at" TIMESTAMPTZ(3),

    CONSTRAINT "proposals_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "receipts" (
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "connection_id" UUID NOT NULL,
    "key_hash" TEXT NOT NULL,
    "arguments_digest" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "result" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "receipts_pkey" PRIMARY KEY ("org_id","connection_id","key_hash")
);

CREATE TABLE "apps" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "group_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "branding" JSONB NOT NULL DEFAULT '{}',
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "apps_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "app_robots" (
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "app_id" UUID NOT NULL,
    "robot_id" UUID NOT NULL,

    CONSTRAINT "app_robots_pkey" PRIMARY KEY ("org_id","app_id","robot_id")
);

CREATE TABLE "roles" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "app_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "grants" JSONB NOT NULL DEFAULT '[]',
    "action_history" BOOLEAN NOT NULL DEFAULT false,
    "assets" BOOLEAN NOT NULL DEFAULT false,
    "bulk_commands" BOOLEAN NOT NULL DEFAULT false,
    "personal_data" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "roles_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "assignments" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "group_id" UUID NOT NULL,
    "user_id" UUID NOT NULL,
    "app_id" UUID NOT NULL,
    "role_id" UUID NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "assignments_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "app_clients" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "app_id" UUID NOT NULL,
    "client_name" TEXT NOT NULL,
    "redirect_uris" TEXT[],
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "app_clients_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "audit_events" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "at" TIMESTAMPTZ(3) NOT NULL,
    "actor_type" TEXT NOT NULL,
    "actor_id" UUID,
    "actor_name" TEXT NOT NULL,
    "client_id" TEXT,
    "client_name" TEXT,
    "door" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "target_type" TEXT NOT NULL,
    "target_id" TEXT NOT NULL,
    "target_name" TEXT NOT NULL,
    "details" JSON NOT NULL,
    "proposal_id" UUID,

    CONSTRAINT "audit_events_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "calls" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "actor_id" UUID NOT NULL,
    "actor_name" TEXT NOT NULL,
    "client_id" TEXT,
    "client_name" TEXT NOT NULL,
    "tool" TEXT NOT NULL,
    "arguments" JSON,
    "outcome" TEXT NOT NULL,
    "result_size" INTEGER NOT NULL,
    "duration_ms" DOUBLE PRECISION NOT NULL,
    "proposal_id" UUID,

    CONSTRAINT "calls_pkey" PRIMARY KEY ("org_id","at","id")
) PARTITION BY RANGE ("at");

CREATE TABLE "config_drafts" (
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "robot_id" UUID NOT NULL,
    "revision" INTEGER NOT NULL,
    "source" TEXT NOT NULL,
    "renames" JSONB NOT NULL DEFAULT '{}',
    "saved_by" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "config_drafts_pkey" PRIMARY KEY ("org_id","robot_id","revision")
);

CREATE TABLE "config_versions" (
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "robot_id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "source" TEXT NOT NULL,
    "document" JSON NOT NULL,
    "digest" TEXT NOT NULL,
    "published_by" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "config_versions_pkey" PRIMARY KEY ("org_id","robot_id","version")
);

CREATE TABLE "connections" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "kind" "connection_kind" NOT NULL,
    "audience" "audience" NOT NULL,
    "name" TEXT NOT NULL,
    "user_id" UUID,
    "client_id" TEXT,
    "app_id" UUID,
    "role_id" UUID,
    "permissions" TEXT[],
    "expires_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "connections_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "tokens" (
    "hash" TEXT NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "connection_id" UUID NOT NULL,
    "expires_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "tokens_pkey" PRIMARY KEY ("hash")
);

CREATE TABLE "orgs" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "approval_floor" "approval_level" NOT NULL DEFAULT 'none',
    "access_version" BIGINT NOT NULL DEFAULT 0,
    "fleet_version" BIGINT NOT NULL DEFAULT 0,
    "quota_robots" INTEGER NOT NULL DEFAULT 10000,
    "quota_apps" INTEGER NOT NULL DEFAULT 200,
    "quota_users" INTEGER NOT NULL DEFAULT 10000,
    "quota_asset_bytes" BIGINT NOT NULL DEFAULT 10737418240,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "orgs_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "groups" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "name" TEXT NOT NULL,
    "is_org_admins" BOOLEAN NOT NULL DEFAULT false,
    "mcp_enabled" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "groups_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "users" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "group_id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "display_name" TEXT,
    "mcp_access" "mcp_access" NOT NULL DEFAULT 'default',
    "tier" "tier",
    "password_hash" TEXT,
    "vouched_until" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "users_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "invitations" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "group_id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "assignments" JSONB NOT NULL,
    "token_hash" TEXT NOT NULL,
    "mailed" BOOLEAN NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "invitations_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "periodic_runs" (
    "name" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "periodic_runs_pkey" PRIMARY KEY ("name")
);

CREATE TABLE "platform_secrets" (
    "name" TEXT NOT NULL,
    "sealed" TEXT NOT NULL,

    CONSTRAINT "platform_secrets_pkey" PRIMARY KEY ("name")
);

CREATE TABLE "robots" (
    "id" UUID NOT NULL,
    "org_id" UUID NOT NULL DEFAULT current_org(),
    "name" TEXT NOT NULL,
    "token_hash" TEXT NOT NULL,
    "details" JSON NOT NULL DEFAULT '{}',
    "published_version" INTEGER NOT NULL DEFAULT 0,
    "published_digest" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "robots_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "proposals_token_hash_key" ON "proposals"("token_hash");

CREATE INDEX "proposals_org_id_connection_id_idx" ON "proposals"("org_id", "connection_id");

CREATE INDEX "proposals_org_id_expires_at_idx" ON "proposals"("org_id", "expires_at");

CREATE INDEX "proposals_open" ON "proposals"("org_id", "user_id", "expires_at") WHERE (state = ANY (ARRAY['pending'::proposal_state, 'approved'::proposal_state]));

CREATE UNIQUE INDEX "proposals_org_id_id_key" ON "proposals"("org_id", "id");

CREATE UNIQUE INDEX "apps_org_id_id_key" ON "apps"("org_id", "id");

CREATE UNIQUE INDEX "apps_org_id_group_id_id_key" ON "apps"("org_id", "group_id", "id");

CREATE INDEX "app_robots_org_id_robot_id_idx" ON "app_robots"("org_id", "robot_id");

CREATE UNIQUE INDEX "roles_org_id_app_id_id_key" ON "roles"("org_id", "app_id", "id");

CREATE UNIQUE INDEX "roles_org_id_app_id_name_key" ON "roles"("org_id", "app_id", "name");

CREATE INDEX "assignments_org_id_app_id_role_id_idx" ON "assignments"("org_id", "app_id", "role_id");

CREATE UNIQUE INDEX "assignments_org_id_user_id_app_id_key" ON "assignments"("org_id", "user_id", "app_id");

CREATE UNIQUE INDEX "app_clients_org_id_app_id_id_key" ON "app_clients"("org_id", "app_id", "id");

CREATE INDEX "audit_events_org_id_at_id_idx" ON "audit_events"("org_id", "at", "id");

CREATE INDEX "audit_events_org_id_actor_id_at_id_idx" ON "audit_events"("org_id", "actor_id", "at", "id");

CREATE INDEX "audit_events_org_id_actor_name_at_id_idx" ON "audit_events"("org_id", "actor_name", "at", "id");

CREATE INDEX "audit_events_org_id_action_at_id_idx" ON "audit_events"("org_id", "action", "at", "id");

CREATE INDEX "audit_events_org_id_target_id_at_id_idx" ON "audit_events"("org_id", "target_id", "at", "id");

CREATE INDEX "calls_tool_idx" ON "calls" USING BRIN ("tool" text_bloom_ops(n_distinct_per_range = 100)) WITH (autosummarize = on);

CREATE INDEX "calls_org_id_actor_id_at_idx" ON "calls"("org_id", "actor_id", "at");

CREATE INDEX "connections_org_id_user_id_idx" ON "connections"("org_id", "user_id");

CREATE INDEX "connections_org_id_app_id_idx" ON "connections"("org_id", "app_id");

CREATE UNIQUE INDEX "connections_org_id_id_key" ON "connections"("org_id", "id");

CREATE INDEX "tokens_org_id_connection_id_idx" ON "tokens"("org_id", "connection_id");

CREATE UNIQUE INDEX "groups_org_id_id_key" ON "groups"("org_id", "id");

CREATE UNIQUE INDEX "groups_org_id_name_key" ON "groups"("org_id", "name");

CREATE UNIQUE INDEX "groups_one_of_admins" ON "groups"("org_id", "is_org_admins") WHERE (is_org_admins);

CREATE UNIQUE INDEX "users_email_key" ON "users"("email");

CREATE UNIQUE INDEX "users_org_id_id_key" ON "users"("org_id", "id");

CREATE UNIQUE INDEX "users_org_id_group_id_id_key" ON "users"("org_id", "group_id", "id");

CREATE INDEX "invitations_org_id_group_id_idx" ON "invitations"("org_id", "group_id");

CREATE UNIQUE INDEX "invitations_token_hash_key" ON "invitations"("token_hash");

CREATE UNIQUE INDEX "invitations_org_id_id_key" ON "invitations"("org_id", "id");

CREATE UNIQUE INDEX "invitations_org_id_email_key" ON "invitations"("org_id", "email");

CREATE UNIQUE INDEX "robots_token_hash_key" ON "robots"("token_hash");

CREATE UNIQUE INDEX "robots_org_id_id_key" ON "robots"("org_id", "id");

ALTER TABLE "proposals" ADD CONSTRAINT "proposals_org_id_connection_id_fkey" FOREIGN KEY ("org_id", "connection_id") REFERENCES "connections"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "receipts" ADD CONSTRAINT "receipts_org_id_connection_id_fkey" FOREIGN KEY ("org_id", "connection_id") REFERENCES "connections"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "apps" ADD CONSTRAINT "apps_org_id_fkey" FOREIGN KEY ("org_id") REFERENCES "orgs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "apps" ADD CONSTRAINT "apps_org_id_group_id_fkey" FOREIGN KEY ("org_id", "group_id") REFERENCES "groups"("org_id", "id") ON DELETE NO ACTION ON UPDATE CASCADE;

ALTER TABLE "app_robots" ADD CONSTRAINT "app_robots_org_id_app_id_fkey" FOREIGN KEY ("org_id", "app_id") REFERENCES "apps"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "app_robots" ADD CONSTRAINT "app_robots_org_id_robot_id_fkey" FOREIGN KEY ("org_id", "robot_id") REFERENCES "robots"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "roles" ADD CONSTRAINT "roles_org_id_app_id_fkey" FOREIGN KEY ("org_id", "app_id") REFERENCES "apps"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "assignments" ADD CONSTRAINT "assignments_org_id_group_id_user_id_fkey" FOREIGN KEY ("org_id", "group_id", "user_id") REFERENCES "users"("org_id", "group_id", "id") ON DELETE CASCADE ON UPDATE NO ACTION;

ALTER TABLE "assignments" ADD CONSTRAINT "assignments_org_id_group_id_app_id_fkey" FOREIGN KEY ("org_id", "group_id", "app_id") REFERENCES "apps"("org_id", "group_id", "id") ON DELETE CASCADE ON UPDATE NO ACTION;

ALTER TABLE "assignments" ADD CONSTRAINT "assignments_org_id_app_id_role_id_fkey" FOREIGN KEY ("org_id", "app_id", "role_id") REFERENCES "roles"("org_id", "app_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "app_clients" ADD CONSTRAINT "app_clients_org_id_app_id_fkey" FOREIGN KEY ("org_id", "app_id") REFERENCES "apps"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "audit_events" ADD CONSTRAINT "audit_events_org_id_fkey" FOREIGN KEY ("org_id") REFERENCES "orgs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "config_drafts" ADD CONSTRAINT "config_drafts_org_id_robot_id_fkey" FOREIGN KEY ("org_id", "robot_id") REFERENCES "robots"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "config_versions" ADD CONSTRAINT "config_versions_org_id_robot_id_fkey" FOREIGN KEY ("org_id", "robot_id") REFERENCES "robots"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "connections" ADD CONSTRAINT "connections_org_id_fkey" FOREIGN KEY ("org_id") REFERENCES "orgs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "connections" ADD CONSTRAINT "connections_org_id_user_id_fkey" FOREIGN KEY ("org_id", "user_id") REFERENCES "users"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "connections" ADD CONSTRAINT "connections_org_id_app_id_fkey" FOREIGN KEY ("org_id", "app_id") REFERENCES "apps"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "connections" ADD CONSTRAINT "connections_org_id_app_id_role_id_fkey" FOREIGN KEY ("org_id", "app_id", "role_id") REFERENCES "roles"("org_id", "app_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "tokens" ADD CONSTRAINT "tokens_org_id_connection_id_fkey" FOREIGN KEY ("org_id", "connection_id") REFERENCES "connections"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "groups" ADD CONSTRAINT "groups_org_id_fkey" FOREIGN KEY ("org_id") REFERENCES "orgs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "users" ADD CONSTRAINT "users_org_id_fkey" FOREIGN KEY ("org_id") REFERENCES "orgs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "users" ADD CONSTRAINT "users_org_id_group_id_fkey" FOREIGN KEY ("org_id", "group_id") REFERENCES "groups"("org_id", "id") ON DELETE NO ACTION ON UPDATE CASCADE;

ALTER TABLE "invitations" ADD CONSTRAINT "invitations_org_id_group_id_fkey" FOREIGN KEY ("org_id", "group_id") REFERENCES "groups"("org_id", "id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "robots" ADD CONSTRAINT "robots_org_id_fkey" FOREIGN KEY ("org_id") REFERENCES "orgs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Row-level security ----------------------------------------------------------------------------------------------------

ALTER TABLE orgs ENABLE ROW LEVEL SECURITY;
CREATE POLICY own_org ON orgs USING (id = current_org());
GRANT SELECT, INSERT, UPDATE, DELETE ON orgs TO fleetless_tenant;

CALL isolate('groups');
CALL isolate('users');
CALL isolate('invitations');
CALL isolate('apps');
CALL isolate('app_robots');
CALL isolate('roles');
CALL isolate('assignments');
CALL isolate('app_clients');
CALL isolate('connections');
CALL isolate('tokens');
CALL isolate('robots');
CALL isolate('config_drafts');
CALL isolate('config_versions');
CALL isolate('proposals');
CALL isolate('receipts');
CALL isolate('audit_events', 'SELECT, INSERT');
CALL isolate('calls', 'SELECT');

-- What a foreign key would do for the call log, without its cost on every insert.
CREATE FUNCTION delete_calls_of_org() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  DELETE FROM calls WHERE org_id = OLD.id;
  RETURN NULL;
END $$;

CREATE TRIGGER delete_calls AFTER DELETE ON orgs FOR EACH ROW EXECUTE FUNCTION delete_calls_of_org();

-- The access version ----------------------------------------------------------------------------------------------------

-- Servers cache grants and configurations under this version, so every table that they are built from raises it.
-- Robots are many, so they have a version of their own, which changes to roles and assignments leave alone.
-- Once per transaction and table is enough.
CREATE FUNCTION raise_access_version() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  org uuid := coalesce(NEW.org_id, OLD.org_id);
  raised text := 'fleetless.raised_by_' || TG_TABLE_NAME;
BEGIN
  IF current_setting(raised, true) IS DISTINCT FROM org::text THEN
    UPDATE orgs SET access_version = access_version + 1,
      fleet_version = CASE WHEN TG_TABLE_NAME IN ('robots', 'app_robots') THEN access_version + 1 ELSE fleet_version END
    WHERE id = org;
    PERFORM set_config(raised, org::text, true);
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER raise_access_version AFTER INSERT OR UPDATE OR DELETE ON assignments
  FOR EACH ROW EXECUTE FUNCTION raise_access_version();
CREATE TRIGGER raise_access_version AFTER INSERT OR UPDATE OR DELETE ON roles
  FOR EACH ROW EXECUTE FUNCTION raise_access_version();
CREATE TRIGGER raise_access_version AFTER INSERT OR UPDATE OR DELETE ON app_robots
  FOR EACH ROW EXECUTE FUNCTION raise_access_version();
CREATE TRIGGER raise_access_version AFTER INSERT OR UPDATE OF name, published_version, published_digest OR DELETE ON robots
  FOR EACH ROW EXECUTE FUNCTION raise_access_version();
