import type { Platform } from '@fleetless/platform';
import { createApp, putAssignment, putRolePermissions } from '@fleetless/platform/apps';
import { publishConfig, putDraft } from '@fleetless/platform/config';
import { verifyDomainAsOperator } from '@fleetless/platform/federation';
import { createGroup, createUserAsOperator } from '@fleetless/platform/identity';
import type { Caller } from '@fleetless/platform/operation';
import { createOrg, deleteOrg } from '@fleetless/platform/org';
import { hashPassword } from '@fleetless/platform/passwords';
import { createRobot } from '@fleetless/platform/robots';
import { exampleConfig, type SimulatedKind } from 'fleetless-bridge';
import { ACCOUNTS, DEMO_ORGS, type DemoOrg } from './orgs.ts';

export interface DemoRobot {
  orgId: string;
  id: string;
  kind: SimulatedKind;
  token: string;
}

/** Makes the demo's data at its first start, through the operations that real data comes by. Gives its robots. */
export async function seedDemo(platform: Platform, password: string): Promise<DemoRobot[]> {
  const kept = await platform.vault.keep('demo robots', async () => {
    // Whatever is here was left by a first start that was cut short.
    for (const { id } of await platform.database.crossTenant.orgs.list()) {
      await platform.run(deleteOrg, await platform.gate.operator(id), {});
    }
    const robots: DemoRobot[] = [];
    for (const org of DEMO_ORGS) robots.push(...(await seedOrg(platform, org)));
    return JSON.stringify(robots);
  });
  // Written just above, at the first start.
  const robots = JSON.parse(kept) as DemoRobot[];

  // At every start, so that the password which is printed always works.
  const password_hash = await hashPassword(password);
  for (const orgId of new Set(robots.map((robot) => robot.orgId))) {
    const where = { email: { in: Object.keys(ACCOUNTS) } };
    await platform.database.inOrg(orgId, (db) => db.user.updateMany({ where, data: { password_hash } }));
  }
  return robots;
}

async function seedOrg(platform: Platform, { name, domain, robots, staffed }: DemoOrg): Promise<DemoRobot[]> {
  const { org, admins } = await createOrg(platform, { name });
  const operator = await platform.gate.operator(org.id);
  await verifyDomainAsOperator(platform, org.id, domain);
  await addUser(platform, operator, { email: `owner@${domain}`, group_id: admins.id, tier: 'owner' });

  const made: DemoRobot[] = [];
  for (const robot of robots) {
    const { id, token } = await platform.run(createRobot, operator, { name: robot.name });
    await platform.run(putDraft, operator, { robot_id: id, source: exampleConfig(robot.kind) });
    await platform.run(publishConfig, operator, { robot_id: id });
    made.push({ orgId: org.id, id, kind: robot.kind, token: token ?? '' });
  }
  if (staffed) await seedStaff(platform, await platform.gate.operator(org.id), domain);
  return made;
}

function addUser(
  { database, clock }: Platform,
  caller: Caller,
  fields: Parameters<typeof createUserAsOperator>[1],
): Promise<{ id: string }> {
  return database.inOrg(caller.orgId, (db) => createUserAsOperator({ db, clock, caller }, fields));
}

async function seedStaff(platform: Platform, operator: Caller, domain: string): Promise<void> {
  const addMember = (name: string, group_id: string): Promise<{ id: string }> =>
    addUser(platform, operator, { email: `${name}@${domain}`, group_id });

  const guests = await platform.run(createGroup, operator, { name: 'Guests', mcp_enabled: false });
  await addMember('guest', guests.id);

  const robots = await (await platform.robotsOf(operator)).list();
  const crew = await platform.run(createGroup, operator, { name: 'Crew', mcp_enabled: true });
  const app = await platform.run(createApp, operator, {
    name: 'Depot',
    group_id: crew.id,
    robot_ids: robots.map(({ id }) => id),
  });

  for (const { id: role_id, name } of app.roles) {
    const operates = name === 'operate';
    const grants = robots.map(({ id, exposures }) => ({
      robot_id: id,
      slugs: [...exposures.values()]
        .filter(({ kind }) => operates || kind === 'datapoint' || kind === 'camera')
        .map(({ slug }) => slug),
    }));
    await platform.run(putRolePermissions, operator, {
      app_id: app.id,
      role_id,
      grants,
      capabilities: { action_history: operates, assets: operates },
      bulk_commands: operates,
      personal_data: operates,
    });
    const member = await addMember(operates ? 'operator' : 'viewer', crew.id);
    await platform.run(putAssignment, operator, { user_id: member.id, app_id: app.id, role_id });
  }
}
