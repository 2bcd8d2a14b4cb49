import { approveOwn, declineOwn } from '@fleetless/platform/approvals';
import { expect, test } from 'vitest';
import type { Json } from '../harness/clients.ts';
import type { Person } from '../harness/person.ts';
import { openWorld, useWorld } from '../harness/world.ts';
import { CONFIG, operatorOf, stage } from './stage.ts';

const world = await useWorld();
type Stage = Awaited<ReturnType<typeof stage>>;

/** What the buttons of the approval page do, for the person's newest proposal. */
async function decide(operation: typeof approveOwn, person: Person, proposer = person) {
  const [{ id }] = await world.sql('SELECT id FROM proposals WHERE user_id = $1 ORDER BY id DESC', [proposer.id]);
  const caller = await world.platform.gate.byToken((await person.session()).token, 'web');
  return world.platform.run(operation, caller!, { approval_id: id });
}

test('fifty confirmations of one token at once make one job, and the rest get its receipt', async () => {
  const { robot, mcp, on, propose, jobs } = await stage(world);
  const second = await propose('service_call', on('honk'));
  const answers = await Promise.all(Array.from({ length: 50 }, () => mcp.call('service_call', second)));

  const [job, ...others] = await jobs();
  expect(others).toEqual([]);
  expect(robot.commands()).toHaveLength(1);
  expect(answers.filter(({ data }) => !data.replayed)).toHaveLength(1);
  for (const { data } of answers) {
    expect(data).toMatchObject({ status: 'executed', summary: 'Call honk on "cart"', result: { job: { id: job.id } } });
  }
  expect((await mcp.call('service_call', second)).data.result.job.state).toBe('succeeded');
});

test('a replay never holds a secret, and nor does any row', async () => {
  const org = await world.org();
  const mcp = await org.owner.mcp();
  const args = { robot_id: (await org.robot()).id };
  const { confirmation_token } = (await mcp.call('console_robot_token_rotate', args)).data;
  await decide(approveOwn, org.owner);
  const rotate = () => mcp.call('console_robot_token_rotate', { ...args, confirmation_token });

  const { token } = (await rotate()).data.result;
  expect(token).toMatch(/^frt_/);
  expect((await rotate()).data).toMatchObject({ replayed: true, result: { token: null } });
  const stored = JSON.stringify([await world.rows(), world.logs]);
  expect(stored).not.toContain(token);
  expect(stored).not.toContain(confirmation_token);
});

type Second = Awaited<ReturnType<Stage['propose']>>;
const rejected = (reason: string) => ({ code: 'confirmation_rejected', details: { reason } });

test.each<[string, object, (scene: Stage, second: Second) => Promise<Json>]>([
  [
    'is altered',
    rejected('invalid'),
    async (_, second) => ({ change: { confirmation_token: `${second.confirmation_token}A` } }),
  ],
  ['has expired', rejected('expired'), async () => world.clock.advance(5 * 60_000)],
  ['was declined', rejected('declined'), async ({ person }) => decide(declineOwn, person)],
  [
    "is another person's",
    rejected('invalid'),
    async ({ org, robot }) => ({ client: (await operatorOf(org, [robot])).mcp }),
  ],
  ["is another connection's", rejected('invalid'), async ({ person }) => ({ client: await person.mcp() })],
  [
    'comes with changed arguments',
    rejected('arguments_changed'),
    async () => ({ change: { params: { target_x: 5 } } }),
  ],
  [
    'has outlived the role',
    { code: 'forbidden' },
    async ({ org, person, appId }) => org.api.ok(`DELETE /api/org/users/${person.id}/assignments/${appId}`),
  ],
  [
    'has outlived the configuration',
    { code: 'conflict' },
    async ({ robot }) => robot.publish(CONFIG.replace('default: 1 }', 'default: 2 }')),
  ],
  [
    'names a robot that was renamed',
    { code: 'conflict' },
    async ({ robot }) => world.sql(`UPDATE robots SET name = 'forklift' WHERE id = $1`, [robot.id]),
  ],
])('a token that %s runs nothing', async (_flaw, refusal, spoil) => {
  const scene = await stage(world);
  const second = await scene.propose('action_start', scene.on('drive_to', { params: { target_x: 4 } }));
  const { client = scene.mcp, change } = (await spoil(scene, second)) ?? {};
  expect((await client.call('action_start', { ...second, ...change })).error).toMatchObject(refusal);
  await scene.expectNothingRan();
});

test('a passing obstacle leaves the token usable, and nothing is queued meanwhile', async () => {
  const { robot, mcp, on, propose, expectNothingRan } = await stage(world);
  const second = await propose('service_call', on('honk'));
  await robot.cut();
  expect((await mcp.call('service_call', second)).error?.code).toBe('robot_offline');
  await robot.connect();
  await expectNothingRan();
  expect((await mcp.call('service_call', second)).data.result.job.state).toBe('succeeded');
});

test('a browser-level command waits for its own person on the page, whatever the model or an owner does', async () => {
  const { org, person, mcp, on, propose, expectNothingRan } = await stage(world);
  const second = await propose('service_call', on('tip'));
  await expect(decide(approveOwn, org.owner, person)).rejects.toMatchObject({ code: 'not_found' });
  expect((await mcp.call('service_call', { ...second, acknowledge_warnings: true })).data.status).toBe(
    'awaiting_approval',
  );
  expect((await mcp.call('action_start', second)).error).toMatchObject(rejected('arguments_changed'));
  expect((await (await person.rest()).call(`POST /api/robots/${on('tip').robot_id}/commands/tip`, {})).status).toBe(
    403,
  );
  await expectNothingRan();

  await decide(approveOwn, person);
  expect((await mcp.call('service_call', second)).data.result.job.state).toBe('succeeded');
});

test("an owner's model cannot lower a guard or the floor by tool calls alone", async () => {
  const { org, robot } = await stage(world);
  await org.api.ok('PATCH /api/org', { approval_floor: 'chat' });
  const mcp = await org.owner.mcp();
  expect((await mcp.confirm('console_org_update', { approval_floor: 'none' })).data.status).toBe('awaiting_approval');

  const weaker = [
    CONFIG.replace(', approval: browser', ''),
    CONFIG.replace(/ {4}interlocks: .*max_age_ms.*\n/, ''),
    CONFIG.replace('field: active', 'field: charging'),
    CONFIG.replace('services:', 'services:\n  lock_now: { ros_name: /lock, type: std_srvs/srv/Trigger }'),
  ];
  for (const [index, source] of weaker.entries()) {
    await mcp.ok('console_config_draft_put', { robot_id: robot.id, source, expected_revision: index + 1 });
    expect((await mcp.confirm('console_config_publish', { robot_id: robot.id })).data.status).toBe('awaiting_approval');
  }
  expect(robot.frames('config')).toHaveLength(1);
  expect(await world.sql('SELECT approval_floor FROM orgs WHERE id = $1', [org.id])).toEqual([
    { approval_floor: 'chat' },
  ]);
});

test('the audit records alone tell who proposed what, the checks, who approved how and when, and what the robot did', async () => {
  const { org, robot, person, mcp, on, propose } = await stage(world);
  const second = await propose('service_call', on('tip'));
  await decide(approveOwn, person);
  const { job } = (await mcp.call('service_call', second)).data.result;

  const events = await world.sql(
    'SELECT * FROM audit_events WHERE org_id = $1 AND proposal_id IS NOT NULL ORDER BY id',
    [org.id],
  );
  const checks = expect.arrayContaining(['gate', 'role', 'parameters', 'online', 'interlocks']);
  expect(events).toMatchObject([
    {
      action: 'proposal.create',
      actor_name: person.email,
      client_name: 'Test client',
      door: 'mcp',
      details: { summary: 'Call tip on "cart"', checks },
    },
    { action: 'proposal.approve', actor_name: person.email },
    {
      action: 'proposal.confirm',
      details: { via: 'page', approved_by: person.email, approved_at: expect.any(String), checks },
    },
    { action: 'job.start', target_id: robot.id, details: { jobs: [{ job_id: job.id }] } },
    {
      action: 'job.end',
      actor_type: 'robot',
      details: { job_id: job.id, state: 'succeeded', result: { success: true } },
    },
  ]);
  expect(new Set(events.map((event) => event.proposal_id)).size).toBe(1);
});

test('a looping client is limited, nobody else is, and it can still cancel', async () => {
  await using limited = await openWorld({ env: { FLEETLESS_RATE_LIMIT_SCALE: '0.05' } });
  const { org, robot, mcp, on, start } = await stage(limited);
  const other = await operatorOf(org, [robot]);
  const { invoke, answer } = await start();

  const loop = (tool: string, args: object) => Promise.all(Array.from({ length: 31 }, () => mcp.call(tool, args)));
  await loop('job_get', on('drive_to'));
  await loop('jobs_list', { robot_id: robot.id });
  expect((await mcp.call('service_call', on('honk'))).error).toMatchObject({
    code: 'rate_limited',
    details: { retry_after_ms: expect.any(Number) },
  });
  expect((await other.mcp.ok('service_call', on('honk'))).job.state).toBe('succeeded');

  const cancelling = mcp.ok('job_cancel', on('drive_to'));
  robot.send({
    type: 'cancel_result',
    request_id: (await robot.frame('cancel')).request_id,
    slug: 'drive_to',
    goals: [],
  });
  robot.report(invoke, 'cancelled');
  expect((await cancelling).job.state).toBe('cancelled');
  await answer;
});

test('of 30 proposals at once, 25 are kept, and the refused ones leave no record', async () => {
  const { org, mcp, on } = await stage(world);
  const answers = await Promise.all(Array.from({ length: 30 }, () => mcp.call('service_call', on('honk'))));

  const refusal = { code: 'rate_limited', details: { limit: 25, retry_after_ms: expect.any(Number) } };
  expect(answers.flatMap(({ error }) => error ?? [])).toMatchObject(Array.from({ length: 5 }, () => refusal));
  expect(await world.sql('SELECT FROM proposals WHERE org_id = $1', [org.id])).toHaveLength(25);
  const events = `SELECT FROM audit_events WHERE org_id = $1 AND action = 'proposal.create'`;
  expect(await world.sql(events, [org.id])).toHaveLength(25);
});
