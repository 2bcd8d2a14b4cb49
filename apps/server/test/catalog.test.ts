import { describe, expect, test } from 'vitest';
import type { Json } from './harness/clients.ts';
import { useWorld } from './harness/world.ts';

const world = await useWorld();
const org = await world.org();
const [member, admin] = [await (await org.member()).mcp(), await org.owner.mcp()];
const [robotTools, allTools] = [await member.tools(), await admin.tools()];

const words = (text: string) => text.trim().split(/\s+/);
const namesOf = (tools: Json[]): string[] => tools.map(({ name }) => name);

const ROBOT_READS = words(`robots_list robot_describe datapoint_read datapoint_history job_get jobs_list camera_snapshot
  assets_list asset_get urdf_get`);
const ROBOT_COMMANDS = words('service_call action_start job_cancel publish');

// By the hints that are true. Each name starts with `console_`.
const CONSOLE_TOOLS = {
  readOnly: `
    org_get org_usage_get org_health_get org_jobs_list org_alerts_list audit_list approvals_list groups_list group_get
    group_oidc_provider_get users_list user_get user_access_explain user_move_preview user_connections_list
    invitations_list assignments_list apps_list app_get app_move_preview app_oauth_clients_list roles_list
    role_permissions_get role_mcp_preview server_keys_list robots_list robot_get robot_exposures
    robot_deletion_preview config_draft_get config_suggest config_validate config_versions_list config_version_get
    introspection_get types_get asset_sync_get`,
  none: `
    org_update group_create group_update group_oidc_provider_verify user_update invitation_create invitation_reissue
    app_create app_update app_oauth_client_create role_create role_update server_key_create server_key_rotate
    robot_create robot_update robot_token_rotate config_slug_rename introspection_refresh asset_sync_start`,
  destructive: `
    approval_revoke group_delete group_oidc_provider_delete user_move user_delete user_connection_revoke
    invitation_revoke assignment_delete app_move app_delete app_oauth_client_delete role_delete server_key_revoke
    robot_delete config_publish config_version_restore asset_delete`,
  'destructive and idempotent': `
    group_oidc_provider_put role_permissions_put`,
  idempotent: `
    assignment_put robot_details_put config_draft_put`,
};

function hintsOf({ annotations }: Json) {
  const hints = Object.keys(annotations).filter((hint) => annotations[hint] === true);
  return hints.map((hint) => hint.replace('Hint', '')).join(' and ') || 'none';
}

/** A schema and every schema inside it, each with the way to it. */
function* within(schema: Json, path: string): Generator<[string, Json]> {
  if (typeof schema !== 'object') return;
  yield [path, schema];
  for (const [name, property] of Object.entries(schema.properties ?? {})) yield* within(property, `${path}.${name}`);
  for (const keyword of ['items', 'additionalProperties', 'prefixItems', 'anyOf', 'oneOf', 'allOf']) {
    for (const inner of [schema[keyword] ?? []].flat()) yield* within(inner, `${path}[${keyword}]`);
  }
}

const inputs = allTools.map(({ name, inputSchema }): [string, Json] => [name, inputSchema]);
const outputs = allTools.flatMap(({ name, outputSchema }): [string, Json][] =>
  outputSchema ? [[`${name} output`, outputSchema]] : [],
);
const partsOf = (schemas: [string, Json][]) => schemas.flatMap(([name, schema]) => [...within(schema, name)]);
const failing = (parts: [string, Json][], rule: (schema: Json) => unknown) =>
  parts.filter(([, schema]) => !rule(schema)).map(([path]) => path);

describe('the list', () => {
  test('a member gets the 14 robot tools in their order: ten that read and four that are destructive', () => {
    expect(namesOf(robotTools)).toEqual([...ROBOT_READS, ...ROBOT_COMMANDS]);
    expect(robotTools.map(hintsOf)).toEqual([...Array(10).fill('readOnly'), ...Array(4).fill('destructive')]);
  });

  test('an admin gets the same 14, and then the 79 console tools with their hints', () => {
    expect(allTools).toHaveLength(93);
    expect(allTools.slice(0, 14)).toEqual(robotTools);
    const pinned = Object.entries(CONSOLE_TOOLS).flatMap(([hints, names]) =>
      words(names).map((name) => [`console_${name}`, hints]),
    );
    const listed = allTools.slice(14).map((tool) => [tool.name, hintsOf(tool)]);
    expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(pinned));
  });

  test("without console:read, an admin's connection gets the robot tools only", async () => {
    expect(await (await org.owner.mcp({ permissions: ['robots:control'] })).tools()).toEqual(robotTools);
  });

  test('it is one page, which a client of 2026-07-28 may keep for itself', async () => {
    const client = await admin.sdk();
    const page: Json = await client.listTools();
    expect(page).toMatchObject({ tools: allTools, ttlMs: expect.any(Number), cacheScope: 'private' });
    expect(page.nextCursor).toBeUndefined();
    await client.close();
  });
});

describe('the rules that clients enforce', () => {
  test('names, descriptions and the instructions are short enough', async () => {
    for (const { name, description } of allTools) {
      expect(name).toMatch(/^[a-z_]{1,40}$/);
      expect(description, name).toMatch(/^.{10,2047}$/s);
    }
    const client = await admin.sdk();
    expect(client.getInstructions()).toMatch(/^.{100,2047}$/s);
    await client.close();
  });

  test('each tool has a title and states all three hints', () => {
    const stated = expect.any(Boolean);
    for (const tool of allTools) {
      expect(tool).toMatchObject({
        title: expect.stringMatching(/\w/),
        annotations: { readOnlyHint: stated, destructiveHint: stated, idempotentHint: stated },
      });
    }
  });

  test('a schema is a plain object at its root, and refers to nothing', () => {
    const combines = (schema: Json) => ['anyOf', 'oneOf', 'allOf', 'not', 'if'].some((keyword) => keyword in schema);
    expect(failing([...inputs, ...outputs], (root) => root.type === 'object' && !combines(root))).toEqual([]);
    expect(JSON.stringify(allTools).match(/"\$(schema|ref|defs)"/g)).toBeNull();
  });

  test('arrays have typed items', () => {
    const isTyped = (schema: Json) => schema?.type ?? (schema?.anyOf ?? schema?.oneOf)?.every(isTyped);
    const arrays = partsOf([...inputs, ...outputs]).filter(([, { type }]) => [type].flat().includes('array'));
    expect(arrays.length).toBeGreaterThan(40);
    expect(failing(arrays, ({ items }) => isTyped(items))).toEqual([]);
  });

  test('each input property has a description', () => {
    const properties = partsOf(inputs).filter(([path]) => /\.\w+$/.test(path));
    expect(properties.length).toBeGreaterThan(200);
    expect(failing(properties, ({ description }) => description)).toEqual([]);
  });

  test('every read declares its output, but for the one that answers with an image', () => {
    const undeclared = allTools.filter(({ annotations, outputSchema }) => annotations.readOnlyHint && !outputSchema);
    expect(namesOf(undeclared)).toEqual(['camera_snapshot']);
  });

  test('names, descriptions and input schemas stay within their budgets', () => {
    const sizeOf = (tools: Json[]) =>
      JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))).length;
    expect(sizeOf(robotTools)).toBeLessThanOrEqual(16_000);
    expect(sizeOf(allTools)).toBeLessThanOrEqual(70_000);
  });
});
