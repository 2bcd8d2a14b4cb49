import { describe, expect, it } from 'vitest';
import { drive, NAVIGATE, navigate, TWIST } from './documents.ts';
import { linkedToRos } from './platform-stand-in.ts';
import { standInRosbridge } from './rosbridge-stand-in/index.ts';

const TRIGGER = 'std_srvs/srv/Trigger';

async function setUp({ threads = false, failsafeMs = 60_000 } = {}) {
  const robot = await standInRosbridge({ threads });
  const velocities = robot.subscriber('/cmd_vel', TWIST);
  const goals = robot.action('/navigate_to_pose', NAVIGATE);
  const slowCalls: unknown[] = [];
  robot.service('/slow', TRIGGER, (request) => new Promise(() => slowCalls.push(request)));
  const link = await linkedToRos(robot.url, {
    publishers: { drive: drive({}, failsafeMs) },
    actions: { navigate },
    services: { slow: { ros_name: '/slow', type: TRIGGER } },
  });
  const { platform } = link;

  return {
    ...link,
    robot,
    goals,
    slowCalls,
    speeds: () => velocities.map(({ linear }) => linear.x),
    publish: (speed: number) => platform.send({ type: 'publish', slug: 'drive', message: { speed } }),
    watchdog: () => platform.all('failsafe_watchdog').at(-1)?.state,
    async startGoal() {
      const count = goals.length;
      const job = platform.invoke('navigate');
      await expect.poll(() => goals.length).toBe(count + 1);
      return job;
    },
  };
}

describe('publishing through rosbridge', () => {
  it('never delivers a velocity that was sent while rosbridge was away, but does deliver the stop', async () => {
    const { robot, platform, publish, speeds, watchdog } = await setUp();
    publish(0.3);
    await expect.poll(speeds).toEqual([0.3]);

    robot.goAway();
    await expect.poll(watchdog).toBe('failed');
    publish(0.9);
    await platform.roundTrip();
    robot.comeBack();

    await expect.poll(() => speeds().at(-1)).toBe(0);
    await expect.poll(watchdog).toBe('ok');
    publish(0.2);
    await expect.poll(() => speeds().filter((speed) => speed !== 0)).toEqual([0.3, 0.2]);
  });

  it('writes no velocity to a rosbridge that has stopped reading', async () => {
    const { robot, warnings, publish, speeds } = await setUp();
    const thaw = robot.freeze();
    await expect
      .poll(() => {
        publish(0.1);
        return warnings.at(-1);
      })
      .toContain('not keeping up');
    const refused = warnings.length;

    publish(0.9);
    await expect.poll(() => warnings.length).toBeGreaterThan(refused);
    thaw();

    await expect
      .poll(() => {
        publish(0.2);
        return speeds().at(-1);
      })
      .toBe(0.2);
    expect(speeds()).not.toContain(0.9);
  });

  it('has the stamp of a header filled in, and latches nothing', async () => {
    const robot = await standInRosbridge();
    const type = 'geometry_msgs/msg/TwistStamped';
    const received = robot.subscriber('/cmd_vel', type);
    const stamped = drive({
      type,
      message: { twist: { linear: { x: '${speed}' } } },
      failsafe: { timeout_ms: 60_000, message: {} },
    });
    const { platform } = await linkedToRos(robot.url, { publishers: { stamped } });

    platform.send({ type: 'publish', slug: 'stamped', message: { speed: 1 } });
    await expect
      .poll(() => received)
      .toMatchObject([{ header: { stamp: { sec: 1_800_000_000 } }, twist: { linear: { x: 1 } } }]);
    expect(robot.frames.find(({ op }) => op === 'advertise')).toMatchObject({ latch: false });
  });

  it('starts nothing whose failsafe the robot could not read', async () => {
    const robot = await standInRosbridge();
    robot.subscriber('/cmd_vel', TWIST);
    const broken = drive({ failsafe: { timeout_ms: 100, message: { linaer: { x: 0 } } } });
    const { platform, bridge, warnings } = await linkedToRos(robot.url, { publishers: { broken } });

    platform.send({ type: 'publish', slug: 'broken', message: { speed: 1 } });
    await expect.poll(() => warnings.at(-1)).toMatch(/^Did not publish broken.*Did you mean "linear"/);
    await bridge.stop();
    expect(robot.frames.filter(({ op }) => op === 'publish')).toEqual([]);
  });
});

describe('services through rosbridge', () => {
  it('carry 64-bit integers both ways', async () => {
    const robot = await standInRosbridge();
    robot.service('/add', 'test_msgs/srv/Add', ({ a, b }) => ({ sum: a + b }));
    const message = { a: '${first}', b: 9007199254740993n };
    const add = { ros_name: '/add', type: 'test_msgs/srv/Add', message, parameters: { first: { type: 'int64' } } };
    const { platform } = await linkedToRos(robot.url, { services: { add } });

    const job = platform.invoke('add', { first: 4611686018427387905n });
    await expect
      .poll(() => platform.job(job))
      .toMatchObject({
        state: 'succeeded',
        result: { sum: '4620693217682128898' },
      });
  });

  it('fail when the robot says so or lacks them, and are lost when it says nothing', async () => {
    const { robot, platform } = await setUp();
    const unanswered = platform.invoke('slow', {}, { patience_ms: 50 });
    await expect.poll(() => platform.job(unanswered)).toMatchObject({ state: 'lost', error: { code: 'timeout' } });

    robot.service('/slow', TRIGGER, () => Promise.reject(new Error('The motor is hot')));
    const refused = platform.invoke('slow');
    await expect
      .poll(() => platform.job(refused))
      .toMatchObject({
        state: 'failed',
        error: { message: 'The motor is hot' },
      });

    robot.graph.services.delete('/slow');
    const absent = platform.invoke('slow');
    await expect.poll(() => platform.job(absent)).toMatchObject({ state: 'failed', error: { code: 'not_listed' } });
  });

  it.each([true, false])('delay neither a cancel nor the failsafe while one hangs (threads: %s)', async (threads) => {
    const { platform, slowCalls, startGoal, publish, speeds } = await setUp({ threads, failsafeMs: 20 });
    const hanging = platform.invoke('slow', {}, { patience_ms: 120_000 });
    await expect.poll(() => slowCalls).toHaveLength(1);
    const job = await startGoal();

    publish(0.5);
    await expect.poll(speeds).toEqual([0.5, 0]);
    await platform.cancel('navigate', job);
    await expect.poll(() => platform.job(job)?.state).toBe('cancelled');
    expect(platform.job(hanging)?.state).toBe('running');
  });
});

describe('goals through rosbridge', () => {
  it('end as their status says', async () => {
    const { platform, goals, startGoal } = await setUp();
    const endings = [
      [() => goals[0]!.end(4), { state: 'succeeded', error: null }],
      [() => goals[1]!.end(5), { state: 'cancelled', error: null }],
      [
        () => goals[2]!.end(6, { error_code: 9 }),
        { state: 'failed', result: { error_code: 9 }, error: { code: 'aborted' } },
      ],
      [() => goals[3]!.reject(), { state: 'failed', error: { code: 'rejected' } }],
    ] as const;

    for (const [end, expected] of endings) {
      const job = await startGoal();
      end();
      await expect.poll(() => platform.job(job)).toMatchObject(expected);
    }
    expect(goals[0]!.args).toMatchObject({ pose: { header: { frame_id: 'map' }, pose: { position: { x: 1 } } } });
  });

  it("take their progress from Nav2's remaining distance", async () => {
    const { platform, goals, startGoal } = await setUp();
    const job = await startGoal();
    for (const distance_remaining of [0, 8, 2]) goals[0]!.feedback({ distance_remaining });

    await expect.poll(() => platform.job(job)).toMatchObject({ progress: 0.75, feedback: { distance_remaining: 2 } });
  });

  it('are lost when their socket drops, and can still be stopped afterwards', async () => {
    const { robot, platform, goals, startGoal, watchdog } = await setUp();
    const job = await startGoal();
    robot.goAway();
    await expect.poll(() => platform.job(job)).toMatchObject({ state: 'lost', error: { code: 'disconnected' } });
    expect((await platform.cancel('navigate', null)).error).toMatchObject({ code: 'robot_unreachable' });

    robot.comeBack();
    await expect.poll(watchdog).toBe('ok');
    expect((await platform.cancel('navigate', null)).goals).toMatchObject([{ return_code: 0 }]);
    expect(goals).toMatchObject([{ cancelled: true }]);
    expect(platform.job(job)?.state).toBe('lost');
  });

  it('are not kept for a rosbridge that is away', async () => {
    const { robot, platform, goals, startGoal, watchdog } = await setUp();
    robot.goAway();
    await expect.poll(watchdog).toBe('failed');
    const job = platform.invoke('navigate', { target_x: 7 });
    await expect.poll(() => platform.job(job)?.state).toBe('failed');

    robot.comeBack();
    await startGoal();
    expect(goals.map(({ args }) => args.pose.pose.position.x)).toEqual([1]);
  });
});
