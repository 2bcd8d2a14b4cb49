import { describe, expect, it } from 'vitest';
import type { Json } from './harness/clients.ts';
import { useWorld } from './harness/world.ts';

const world = await useWorld();
const org = await world.org();
const ai = await org.owner.mcp();

const INTERLOCK = '    interlocks: [{ datapoint: busy, equals: true, message: In use. }]\n';
const SOURCE = `fleetless: 1
datapoints:
  speed: { topic: /speed, type: pkg/Speed } # speed in m/s
  busy: { topic: /busy, type: std_msgs/Bool, field: data }
services:
  lock:
    ros_name: /lock
    type: std_srvs/Trigger
${INTERLOCK}`;

async function edit(robot_id: string, change: (source: string) => string) {
  const { source, revision } = await ai.ok('console_config_draft_get', { robot_id });
  await ai.ok('console_config_draft_put', { robot_id, source: change(source), expected_revision: revision });
}

const versionsOf = async (robot_id: string) =>
  (await ai.ok('console_config_versions_list', { robot_id })).versions.map(({ version }: Json) => version);

describe('publishing', () => {
  it('previews a diff and the roles that gain or lose, and changes nothing until confirmed', async () => {
    const { id: robot_id } = await org.robot('cart', SOURCE);
    const { roleId } = await org.grant(await org.member(), { grants: [{ robot_id: '*', slugs: ['speed'] }] }, [
      robot_id,
    ]);
    await edit(robot_id, (source) => source.replace('speed:', 'pace:'));

    const records = ['calls', 'audit_events', 'proposals'];
    const before = await world.rows(records);
    const { data } = await ai.call('console_config_publish', { robot_id });
    expect(await world.rows(records)).toEqual(before);
    expect(data).toMatchObject({
      approval: 'chat',
      preview: {
        added: ['pace'],
        removed: ['speed'],
        roles: [{ role_id: roleId, gains: [], loses: ['speed'] }],
        diff: expect.stringMatching(/^- {2}speed:.*\n\+ {2}pace:/m),
      },
    });

    await ai.call('console_config_publish', { robot_id, confirmation_token: data.confirmation_token });
    expect(await versionsOf(robot_id)).toEqual([2, 1]);
  });

  it('refuses a draft other than the one that was expected or approved', async () => {
    const { id: robot_id } = await org.robot('cart', SOURCE);
    const { confirmation_token } = (await ai.call('console_config_publish', { robot_id })).data;
    await edit(robot_id, (source) => source.replace(INTERLOCK, ''));

    for (const stale of [{ confirmation_token }, { expected_revision: 1 }]) {
      expect((await ai.call('console_config_publish', { robot_id, ...stale })).error?.code).toBe('conflict');
    }
    expect(await versionsOf(robot_id)).toEqual([1]);
  });

  it('takes a person in the browser when it weakens a guard', async () => {
    const { id: robot_id } = await org.robot('cart', SOURCE);
    await edit(robot_id, (source) => source.replace(INTERLOCK, ''));
    const route = `POST /api/robots/${robot_id}/config/publish`;

    expect((await ai.call('console_config_publish', { robot_id })).data).toMatchObject({
      approval: 'browser',
      danger: 'This weakens a guard. Removes or changes an interlock of "lock".',
    });
    expect((await ai.confirm('console_config_publish', { robot_id })).data.status).toBe('awaiting_approval');
    expect((await (await org.owner.rest()).call(route, {})).body.code).toBe('forbidden');
    expect(await versionsOf(robot_id)).toEqual([1]);

    expect(await org.api.ok(route, {})).toMatchObject({ version: 2 });
  });

  it('remembers a guard that an earlier version had', async () => {
    const robot = await org.robot('cart', SOURCE);
    await robot.publish('fleetless: 1\n');
    await edit(robot.id, (source) => `${source}services:\n  open: { ros_name: /lock, type: std_srvs/Trigger }`);
    expect((await ai.call('console_config_publish', { robot_id: robot.id })).data.approval).toBe('browser');
  });
});

describe('versions', () => {
  it('are listed by page, and restored into the draft without being published', async () => {
    const robot = await org.robot('cart', SOURCE);
    const robot_id = robot.id;
    await robot.publish(`${SOURCE}# second`);

    const first = await ai.ok('console_config_versions_list', { robot_id, limit: 1 });
    const second = await ai.ok('console_config_versions_list', { robot_id, limit: 1, cursor: first.next_cursor });
    expect([first, second]).toMatchObject([
      { versions: [{ version: 2, published_by: org.owner.email }] },
      { versions: [{ version: 1 }], next_cursor: null },
    ]);

    await ai.ok('console_config_version_restore', { robot_id, version: 1 });
    expect(await ai.ok('console_config_draft_get', { robot_id })).toMatchObject({ source: SOURCE, revision: 3 });
    expect(await versionsOf(robot_id)).toEqual([2, 1]);
    expect((await ai.call('console_config_version_get', { robot_id, version: 3 })).error?.code).toBe('not_found');
  });
});

describe('a renamed slug', () => {
  async function roleWith(robot_id: string, slugs: string[], robotIds: string[]) {
    const { appId, roleId } = await org.grant(await org.member(), { grants: [{ robot_id, slugs }] }, robotIds);
    async function sees(id: string) {
      const { robots } = await ai.ok('console_role_mcp_preview', { app_id: appId, role_id: roleId });
      return robots.find((robot: Json) => robot.robot_id === id).exposures.map(({ slug }: Json) => slug);
    }
    return { sees };
  }

  it('takes its grants along at the publish, on this robot only', async () => {
    const [{ id: robot_id }, { id: otherId }] = [await org.robot('one', SOURCE), await org.robot('two', SOURCE)];
    const byName = await roleWith(robot_id, ['speed'], [robot_id]);
    const byWildcard = await roleWith('*', ['speed'], [robot_id, otherId]);

    await ai.ok('console_config_slug_rename', { robot_id, from: 'speed', to: 'pace' });
    await ai.ok('console_config_slug_rename', { robot_id, from: 'pace', to: 'velocity' });
    await edit(robot_id, (source) => `${source}# later`);
    expect(await byName.sees(robot_id)).toEqual(['speed']);

    await ai.ok('console_config_publish', { robot_id });
    const { source } = await ai.ok('console_config_version_get', { robot_id, version: 2 });
    expect(source).toBe(`${SOURCE.replace('speed:', 'velocity:')}# later`);
    expect(await byName.sees(robot_id)).toEqual(['velocity']);
    expect(await byWildcard.sees(robot_id)).toEqual(['velocity']);
    expect(await byWildcard.sees(otherId)).toEqual(['speed']);
  });

  it('leaves grants alone when a put has undone it', async () => {
    const { id: robot_id } = await org.robot('one', SOURCE);
    const { sees } = await roleWith(robot_id, ['speed'], [robot_id]);
    await ai.ok('console_config_slug_rename', { robot_id, from: 'speed', to: 'pace' });
    await edit(robot_id, () => SOURCE.replace('services:', '  pace: { topic: /other, type: pkg/Other }\nservices:'));
    await ai.ok('console_config_publish', { robot_id });
    expect(await sees(robot_id)).toEqual(['speed']);
  });

  it('cannot take the name of something that is still published', async () => {
    const { id: robot_id } = await org.robot('one', SOURCE);
    await ai.ok('console_config_slug_rename', { robot_id, from: 'busy', to: 'in_use' });
    const { error } = await ai.call('console_config_slug_rename', { robot_id, from: 'speed', to: 'busy' });
    expect(error?.code).toBe('conflict');
  });

  it('takes its samples and jobs along, once no job is running on it', async () => {
    const { id: robot_id } = await org.robot('one', SOURCE);
    await world.sql(`SELECT add_partition('samples', now())`);
    await world.sql(`INSERT INTO samples VALUES ($1, $2, 'speed', now(), '1.5'), ($1, $2, 'pace', now(), '0')`, [
      org.id,
      robot_id,
    ]);
    await world.sql(
      `INSERT INTO jobs (id, org_id, robot_id, slug, state, params, started_by, started_at, changed_at)
       VALUES (gen_random_uuid(), $1, $2, 'lock', 'running', '{}', 'a key', now(), now())`,
      [org.id, robot_id],
    );
    await ai.ok('console_config_slug_rename', { robot_id, from: 'speed', to: 'pace' });
    await ai.ok('console_config_slug_rename', { robot_id, from: 'lock', to: 'secure' });
    const publish = () => org.api.call(`POST /api/robots/${robot_id}/config/publish`, {});
    const slugsIn = (table: string) =>
      world.sql(`SELECT slug FROM ${table} WHERE robot_id = $1 ORDER BY 1`, [robot_id]);

    expect((await publish()).body.code).toBe('busy');
    expect(await slugsIn('samples')).toEqual([{ slug: 'pace' }, { slug: 'speed' }]);

    await world.sql(`UPDATE jobs SET state = 'succeeded', ended_at = now() WHERE robot_id = $1`, [robot_id]);
    await publish();
    expect([await slugsIn('samples'), await slugsIn('jobs')]).toEqual([[{ slug: 'pace' }], [{ slug: 'secure' }]]);
  });
});

it('an action stays published while its job is open, so that the job can still be cancelled', async () => {
  const robot = await org.robot('one', `${SOURCE}actions:\n  dock: { ros_name: /dock, type: pkg/action/Dock }\n`);
  await world.sql(
    `INSERT INTO jobs (id, org_id, robot_id, slug, state, params, started_by, started_at, changed_at)
     VALUES (gen_random_uuid(), $1, $2, 'dock', 'unknown', '{}', 'a key', now(), now())`,
    [org.id, robot.id],
  );
  await expect(robot.publish(SOURCE)).rejects.toThrow('"code":"busy"');
  expect(await versionsOf(robot.id)).toEqual([1]);
});
