import { DAY_MS } from '@fleetless/platform/runtime';
import { expect, test } from 'vitest';
import { useWorld } from '../harness/world.ts';
import { eventually, operatorOf, stage } from './stage.ts';

const world = await useWorld();

async function running() {
  const scene = await stage(world);
  const { invoke, answer } = await scene.start();
  scene.robot.report(invoke, 'running', { progress: 0.25, feedback: { left_m: 3 } });
  await scene.robot.settled();
  const job = async () => (await scene.mcp.ok('job_get', { robot_id: scene.robot.id, job_id: invoke.job_id })).job;
  return { ...scene, invoke, answer, job, state: async () => (await job()).state };
}

test('a job shows its progress without a write for each report, and its end wakes whoever waits', async () => {
  const { robot, mcp, on, invoke, answer, job, jobs, person } = await running();
  expect(invoke).toMatchObject({ slug: 'drive_to', params: { target_x: 4, speed: 1 }, patience_ms: 15_000 });
  expect(await job()).toMatchObject({
    state: 'running',
    progress: 0.25,
    feedback: { left_m: 3 },
    started_by: person.email,
  });
  expect(await jobs()).toMatchObject([{ progress: null }]);

  const waiting = mcp.ok('job_get', on('drive_to', { wait_ms: 60_000 }));
  robot.report(invoke, 'succeeded', { result: { note: 'there\u0000\u202e' } });
  const ended = { state: 'succeeded', result: { note: 'there' }, feedback: { left_m: 3 } };
  expect((await answer).data.result.job).toMatchObject(ended);
  expect((await waiting).job).toMatchObject(ended);
});

test('a failed job is said in plain words before its JSON', async () => {
  const { robot, invoke, answer } = await running();
  robot.report(invoke, 'failed', { error: { code: 'aborted', message: 'A wall.' } });
  expect((await answer).text).toMatch(/^The job failed with "aborted"\.\n\{/);
});

test('after a cut link the job is unknown and keeps its slug, until the bridge tells how it ended', async () => {
  const { robot, mcp, on, invoke, answer, state, jobs } = await running();
  await robot.cut();
  expect(await state()).toBe('unknown');
  const { error } = await mcp.call('action_start', on('drive_to', { params: { target_x: 1 } }));
  expect(error?.details.obstacles).toMatchObject([{ code: 'robot_offline' }, { code: 'busy' }]);

  await robot.connect([{ job_id: invoke.job_id, slug: 'drive_to', state: 'succeeded' }]);
  expect((await robot.frame('job_query')).job_ids).toEqual([invoke.job_id]);
  expect((await answer).data.result.job.state).toBe('succeeded');

  robot.report(invoke, 'running');
  robot.report(invoke, 'succeeded', { result: { late: true } });
  await eventually(jobs).toMatchObject([{ state: 'succeeded', result: { late: true } }]);
  expect(robot.frames('invoke')).toHaveLength(1);
});

test('a job that a restarted bridge does not know is lost', async () => {
  const { robot, invoke, answer } = await running();
  await robot.cut();
  await robot.connect();
  const { request_id } = await robot.frame('job_query');
  robot.send({ type: 'job_status', request_id, jobs: [], unknown_job_ids: [invoke.job_id] });
  expect((await answer).data.result.job.state).toBe('lost');
  expect(robot.frames('invoke')).toHaveLength(1);
});

test('failed can be corrected to lost, and succeeded cannot', async () => {
  const { robot, invoke, start, jobs } = await running();
  robot.report(invoke, 'succeeded');
  await eventually(jobs).toMatchObject([{ state: 'succeeded' }]);
  const second = (await start()).invoke;
  robot.report(second, 'failed');
  robot.send({ type: 'job_lost', job_ids: [invoke.job_id, second.job_id] });
  await eventually(async () => (await jobs())[1].state).toBe('lost');
  expect((await jobs())[0].state).toBe('succeeded');
});

test("a robot cannot end another robot's job", async () => {
  const [mine, theirs] = [await running(), await running()];
  theirs.robot.report(mine.invoke, 'succeeded');
  theirs.robot.report(theirs.invoke, 'succeeded');
  await theirs.answer;
  expect((await mine.jobs())[0].ended_at).toBeNull();
});

test('a goal that somebody else started occupies its slug and stays out of history', async () => {
  const { org, robot, mcp, on, jobs } = await stage(world);
  const goal = { job_id: 'goal-1', slug: 'drive_to' };
  robot.report(goal, 'running', { origin: 'external' });
  await robot.settled();
  const drive = on('drive_to', { params: { target_x: 1 } });
  expect((await mcp.call('action_start', drive)).error).toMatchObject({ code: 'busy', details: { job_id: 'goal-1' } });
  expect(await org.api.ok(`GET /api/robots/${robot.id}/jobs`)).toMatchObject({
    running: [{ id: 'goal-1', started_by: null }],
    history: [],
  });

  const cancelling = mcp.ok('job_cancel', on('drive_to'));
  const { request_id, ...cancel } = await robot.frame('cancel');
  expect(cancel).toEqual({ type: 'cancel', slug: 'drive_to', job_id: null });
  robot.send({ type: 'cancel_result', request_id, slug: 'drive_to', goals: [] });
  robot.report(goal, 'cancelled', { origin: 'external' });
  expect((await cancelling).job.state).toBe('cancelled');
  expect((await mcp.call('action_start', drive)).data.status).toBe('confirmation_required');
  expect(await jobs()).toEqual([]);
});

test("a robot cannot fill our memory with others' goals", async () => {
  const { robot, mcp, on } = await stage(world);
  const goal = { job_id: 'theirs', slug: 'drive_to' };
  robot.report(goal, 'running', { origin: 'external', progress: 0.5, feedback: 'x'.repeat(20_000) });
  await robot.settled();
  expect((await mcp.ok('job_get', on('drive_to'))).job).toMatchObject({ id: 'theirs', progress: 0.5, feedback: null });
});

test("anyone granted the slug cancels anyone's job at once, whatever the floor", async () => {
  const { org, robot, on, invoke } = await running();
  await org.api.ok('PATCH /api/org', { approval_floor: 'browser' });
  const other = await operatorOf(org, [robot]);
  const cancelling = other.mcp.call('job_cancel', on('drive_to', { job_id: invoke.job_id }));
  const { request_id, ...cancel } = await robot.frame('cancel');
  expect(cancel).toMatchObject({ job_id: invoke.job_id, own_only: true });
  robot.send({ type: 'cancel_result', request_id, slug: 'drive_to', goals: [] });
  robot.report(invoke, 'cancelled');
  expect((await cancelling).data.result.job).toMatchObject({
    state: 'cancelled',
    started_by: expect.stringMatching(/^masked:/),
  });
  expect(await other.mcp.ok('job_cancel', on('honk'))).toEqual({ job: null });
});

test('a cancel that is refused, names the wrong job or finds the robot offline says that it was NOT stopped', async () => {
  const { robot, mcp, on, invoke } = await running();
  const notStopped = (code: string) => ({ code, message: expect.stringContaining('NOT stopped') });
  const cancelling = mcp.call('job_cancel', on('drive_to'));
  const { request_id } = await robot.frame('cancel');
  robot.send({
    type: 'cancel_result',
    request_id,
    slug: 'drive_to',
    goals: [{ job_id: invoke.job_id, goal_id: null, return_code: 1 }],
  });
  expect((await cancelling).error).toMatchObject(notStopped('not_cancellable'));
  expect((await mcp.call('job_cancel', on('drive_to', { job_id: 'another' }))).error).toMatchObject(
    notStopped('not_found'),
  );
  await robot.cut();
  expect((await mcp.call('job_cancel', on('drive_to'))).error).toMatchObject(notStopped('robot_offline'));
});

test('history spans assignments, but only the slugs whose own assignment has action_history', async () => {
  const { org, robot, mcp, on } = await stage(world);
  await robot.set('trip_active', false);
  const ids = [];
  for (const slug of ['honk', 'lock', 'park']) ids.push((await mcp.ok('service_call', on(slug))).job.id);

  const reader = await operatorOf(org, [robot], {}, ['lock']);
  const robot_id = robot.id;
  expect(await reader.mcp.ok('jobs_list', { robot_id })).toEqual({ running: [], next_cursor: null });
  for (const slug of ['honk', 'park']) {
    await org.grant(reader.person, { grants: [{ robot_id, slugs: [slug] }], capabilities: { action_history: true } });
  }
  const first = await reader.mcp.ok('jobs_list', { robot_id, limit: 1 });
  const second = await reader.mcp.ok('jobs_list', { robot_id, cursor: first.next_cursor });
  expect([...first.history, ...second.history].map(({ slug }) => slug)).toEqual(['park', 'honk']);
  expect((await reader.mcp.call('job_get', { robot_id, job_id: ids[1] })).error?.code).toBe('capability_required');
  expect(await reader.mcp.ok('job_get', on('lock'))).toEqual({ job: null });
  expect((await mcp.ok('job_get', on('lock'))).job.id).toBe(ids[1]);
});

test('five silent seconds make a goal unknown, its next report running, and a silent day lost', async () => {
  const { robot, invoke, state, jobs } = await running();
  world.clock.advance(5001);
  await eventually(state).toBe('unknown');
  robot.report(invoke, 'running');
  await eventually(state).toBe('running');

  await robot.cut();
  await eventually(jobs).toMatchObject([{ state: 'unknown' }]);
  await world.platform.schedule.tick();
  expect(await state()).toBe('unknown');
  world.clock.advance(DAY_MS);
  await world.platform.schedule.tick();
  expect(await jobs()).toMatchObject([{ state: 'lost', error: { code: 'silent' } }]);
});

test('a job whose replica died between the commit and the send is asked about, and never sent', async () => {
  const { org, robot, jobs } = await stage(world);
  const [{ id }] = await world.sql(
    `INSERT INTO jobs (id, org_id, robot_id, slug, state, params, started_by, started_at, changed_at)
     VALUES (gen_random_uuid(), $1, $2, 'drive_to', 'running', '{}', 'operator', $3, $3) RETURNING id`,
    [org.id, robot.id, new Date(world.clock.now())],
  );
  world.clock.advance(60_000);
  await world.platform.schedule.tick();
  const { request_id, job_ids } = await robot.frame('job_query');
  expect(job_ids).toEqual([id]);
  robot.send({ type: 'job_status', request_id, jobs: [], unknown_job_ids: job_ids });
  await eventually(jobs).toMatchObject([{ state: 'lost' }]);
  expect(robot.commands()).toEqual([]);
});

test('a shutdown ends the wait, and after it the job goes on from what the bridge says', async () => {
  const { org, robot, invoke, answer, state } = await running();
  await world.restart();
  expect(['running', 'unknown']).toContain((await answer).data.result.job.state);
  // As a killed server would have left it.
  await world.sql(`UPDATE jobs SET state = 'running' WHERE id = $1`, [invoke.job_id]);
  expect(await state()).toBe('unknown');
  expect(await org.api.ok('GET /api/org/jobs?state=unknown')).toMatchObject({
    jobs: [{ id: invoke.job_id, state: 'unknown', robot_name: 'cart' }],
    counts: { running: 0, unknown: 1, succeeded: 0 },
  });

  await robot.connect([{ job_id: invoke.job_id, slug: 'drive_to', state: 'running' }]);
  expect(await state()).toBe('running');
  robot.report(invoke, 'succeeded');
  await eventually(state).toBe('succeeded');
  expect(robot.frames('invoke')).toHaveLength(1);
});

test.each(['robot_id', 'robot_ids'])(
  'a cancel by %s that did not stop the robot says so in the audit records',
  async (field) => {
    const { org, robot, mcp, start } = await stage(world);
    await start();
    const cancel = mcp.call('job_cancel', { [field]: field === 'robot_id' ? robot.id : [robot.id], slug: 'drive_to' });
    const { request_id } = await robot.frame('cancel');
    robot.send({
      type: 'cancel_result',
      request_id,
      slug: 'drive_to',
      goals: [],
      error: { code: 'no', message: 'No.' },
    });
    await cancel;

    const { events } = await org.api.ok('GET /api/audit?action=job.cancel_failed');
    expect(events).toMatchObject([{ details: { errors: [{ robot_id: robot.id, code: 'not_cancellable' }] } }]);
  },
);
