import { randomUUID } from 'node:crypto';
import { CLOSE_CODES } from '@fleetless/contracts/frames';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { parse } from 'yaml';
import { retryDelay } from '../src/core/backoff.ts';
import { exampleConfig, simulate, startBridge } from '../src/index.ts';
import { drive } from './documents.ts';
import { linked, standInPlatform, TOKEN } from './platform-stand-in.ts';

const ROVER = parse(exampleConfig('rover'));

async function rover(changes: object = {}) {
  const robot = simulate('rover');
  return { robot, ...(await linked(robot, { ...ROVER, ...changes })) };
}

describe('the link', () => {
  it.each(['helloTimeout', 'pongsMissed', 'tryAgainLater'] as const)('is dialled again after %s', async (reason) => {
    const { platform } = await rover();
    platform.socket().close(CLOSE_CODES[reason]);
    await expect.poll(() => platform.all('config_applied')).toHaveLength(2);
  });

  it.each([
    ['superseded', 'superseded'],
    ['robotDeleted', 'robot_deleted'],
    ['tokenRotated', 'token_rotated'],
  ] as const)('is given up after %s', async (reason, code) => {
    const { platform, bridge } = await rover();
    platform.socket().close(CLOSE_CODES[reason]);
    expect(await bridge.ended).toMatchObject({ code });
  });

  it('is dialled again after 30 silent seconds', async () => {
    const platform = await standInPlatform({});
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const bridge = startBridge({ url: platform.url, token: TOKEN, driver: simulate('cart') });
    onTestFinished(() => bridge.stop());
    await bridge.ready;

    vi.advanceTimersByTime(32_000);
    vi.useRealTimers();
    await expect.poll(() => platform.all('hello')).toHaveLength(2);
  });

  it('backs off from 1 to 30 seconds, with jitter', () => {
    const delays = (failures: number) =>
      Array.from({ length: 50 }, () => retryDelay({ min: 1000, max: 30_000 }, failures));
    expect(delays(0).every((delay) => delay >= 1000 && delay <= 2000)).toBe(true);
    expect(delays(5000).every((delay) => delay >= 15_000 && delay <= 30_000)).toBe(true);
    expect(new Set(delays(5000)).size).toBeGreaterThan(1);
  });

  it('outlives frames that are unknown or malformed', async () => {
    const { platform, warnings } = await rover();
    for (const text of ['{"type":"weather"}', 'nonsense', '{"type":"invoke"}']) platform.socket().send(text);
    await platform.roundTrip();

    expect(warnings).toEqual([expect.stringContaining('not JSON'), expect.stringContaining('Malformed invoke')]);
    expect(platform.all('hello')).toHaveLength(1);
  });

  it('exposes nothing under a configuration that it cannot read', async () => {
    const { platform, robot } = await rover();
    platform.configure({ ...ROVER, datapoints: { battery: { topic: 7 } } });
    const job = platform.invoke('set_lights', { enabled: true });

    await expect.poll(() => platform.job(job)?.error?.code).toBe('unknown_slug');
    expect(platform.all('config_applied').at(-1)).toMatchObject({ version: 2, ok: false });
    expect(robot.received).toEqual([]);
  });
});

describe('the failsafe', () => {
  type Setting = Awaited<ReturnType<typeof rover>>;

  it.each<[string, number, (setting: Setting) => unknown]>([
    ['commands stop', 30, () => {}],
    ['the link drops', 60_000, ({ bridge }) => bridge.cutLink()],
    ['the bridge is stopped', 60_000, ({ bridge }) => bridge.stop()],
    ['the publisher is withdrawn', 60_000, ({ platform }) => platform.configure({})],
  ])('stops the rover when %s', async (_when, timeoutMs, event) => {
    const setting = await rover({ publishers: { drive: drive({}, timeoutMs) } });
    const { platform, robot } = setting;
    platform.send({ type: 'publish', slug: 'drive', message: { speed: 0.5 } });
    await platform.roundTrip();

    await event(setting);
    await expect
      .poll(() => robot.received.map(({ message }) => message))
      .toEqual([{ linear: { x: 0.5 } }, { linear: { x: 0 } }]);
    expect(robot.state.velocity.linear).toBe(0);
  });

  it('leaves a robot alone that nobody was driving', async () => {
    const { bridge, robot } = await rover();
    await bridge.stop();
    expect(robot.received).toEqual([]);
  });
});

describe('commands', () => {
  it('are checked again, and a bad one sends the robot nothing', async () => {
    const { platform, robot } = await rover();
    platform.send({ type: 'publish', slug: 'drive', message: { linear: 99 } });
    const jobs = [
      platform.invoke('drive_to', { target_x: 99, target_y: 0 }),
      platform.invoke('set_lights', { enabled: true, extra: 1 }),
      platform.invoke('constructor'),
    ];

    await expect
      .poll(() => jobs.map((job) => platform.job(job)?.error?.code))
      .toEqual(['validation_error', 'validation_error', 'unknown_slug']);
    expect(robot.received).toEqual([]);
  });

  it('run once however often their id comes', async () => {
    const { platform, robot } = await rover();
    const job_id = platform.invoke('set_lights', { enabled: true });
    await expect.poll(() => platform.job(job_id)?.state).toBe('succeeded');
    platform.invoke('set_lights', { enabled: true }, { job_id });
    await platform.roundTrip();

    expect(robot.received).toHaveLength(1);
  });

  it('are refused, not queued, while their slug is busy', async () => {
    const { platform, robot } = await rover();
    platform.invoke('drive_to', { target_x: 10, target_y: 0, speed: 0.1 });
    const second = platform.invoke('drive_to', { target_x: 0, target_y: 5 });

    await expect.poll(() => platform.job(second)).toMatchObject({ state: 'failed', error: { code: 'busy' } });
    expect(robot.received).toHaveLength(1);
  });

  it('are not cancelled by the id of a job that the bridge does not know', async () => {
    const { platform, robot } = await rover();
    platform.invoke('drive_to', { target_x: 10, target_y: 0, speed: 0.1 });

    expect(await platform.cancel('drive_to', randomUUID())).toMatchObject({ goals: [], error: null });
    expect(robot.received.map(({ kind }) => kind)).toEqual(['goal']);
  });

  it('that end while the link is down are reported when it is back', async () => {
    const { platform, bridge, robot } = await rover();
    const job_id = platform.invoke('drive_to', { target_x: 10, target_y: 0, speed: 0.1 });
    await expect.poll(() => platform.job(job_id)?.state).toBe('running');
    bridge.cutLink();
    robot.timeScale = 10_000;
    await expect.poll(() => robot.state.pose.x).toBe(10);
    bridge.restoreLink();

    await expect.poll(() => platform.job(job_id)).toMatchObject({ state: 'succeeded', result: { x: 10 } });
    expect(platform.all('hello')[1]?.active_jobs).toEqual([{ job_id, slug: 'drive_to', state: 'succeeded' }]);
    const status = await platform.answer('job_status', (request_id) => ({
      type: 'job_query',
      request_id,
      job_ids: [job_id, 'other'],
    }));
    expect(status).toMatchObject({ jobs: [{ job_id, state: 'succeeded' }], unknown_job_ids: ['other'] });
  });

  it('keep their state when their result is too large to send', async () => {
    const call = async () => ({ state: 'succeeded' as const, result: 'x'.repeat(3_000_000) });
    const { platform } = await linked({ ...simulate('rover'), call }, ROVER);
    const job = platform.invoke('set_lights', { enabled: true });

    await expect
      .poll(() => platform.job(job))
      .toMatchObject({ state: 'succeeded', result: null, result_omitted: true });
  });
});
