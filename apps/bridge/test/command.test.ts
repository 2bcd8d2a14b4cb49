import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { diagnose } from '../src/doctor/doctor.ts';
import { rosbridge } from '../src/rosbridge/driver.ts';
import { bridgeProcess } from './bridge-process.ts';
import { drive, TWIST } from './documents.ts';
import { standInPlatform, TOKEN } from './platform-stand-in.ts';
import { standInRosbridge } from './rosbridge-stand-in/index.ts';

const BATTERY = 'sensor_msgs/msg/BatteryState';

describe('fleetless-bridge', () => {
  it('sends the failsafe before it exits on SIGTERM', async () => {
    const robot = await standInRosbridge();
    const velocities = robot.subscriber('/cmd_vel', TWIST);
    const platform = await standInPlatform({ publishers: { drive: drive() } });
    const { child, exited } = bridgeProcess(platform.url, TOKEN, '--rosbridge', robot.url);
    await expect.poll(() => platform.all('failsafe_watchdog').at(-1)?.state).toBe('ok');
    await expect
      .poll(() => {
        if (velocities.length === 0) platform.send({ type: 'publish', slug: 'drive', message: { speed: 0.5 } });
        return velocities.length;
      })
      .toBeGreaterThan(0);

    child.kill('SIGTERM');
    expect((await exited).code).toBe(0);
    expect(velocities.at(-1)?.linear.x).toBe(0);
  });

  it('exits for good when its token is refused, and does not print it', async () => {
    const platform = await standInPlatform({});
    const { code, output } = await bridgeProcess(platform.url, 'frt_wrong', '--simulate', 'cart').exited;

    expect({ code, output }).toEqual({ code: 78, output: 'invalid_token: Unknown token.\n' });
  });

  it('names a setting that is missing', async () => {
    const { code, output } = await bridgeProcess('', TOKEN, '--simulate', 'cart').exited;
    expect({ code, output }).toEqual({ code: 78, output: expect.stringContaining('FLEETLESS_CLOUD_URL is not set') });
  });
});

describe('fleetless-bridge doctor', () => {
  it('names each mistake with its fix, and sends the robot nothing', async () => {
    const robot = await standInRosbridge();
    robot.subscriber('/cmd_vel', 'geometry_msgs/msg/TwistStamped');
    robot.publisher('/battery', BATTERY);
    robot.subscriber('/spare_battery', BATTERY);
    const battery = { topic: '/battery', type: BATTERY, field: 'percentage' };
    const platform = await standInPlatform({
      publishers: { drive: drive() },
      datapoints: {
        good: battery,
        misspelt: { ...battery, field: 'percantage' },
        silent: { ...battery, topic: '/spare_battery' },
        absent: { ...battery, topic: '/batery' },
      },
    });
    const { code, output } = await bridgeProcess(platform.url, TOKEN, 'doctor', '--rosbridge', robot.url).exited;

    expect(code).toBe(1);
    expect(output).toMatch(/^ok +token:/m);
    expect(output).toMatch(/^ok +datapoint good:/m);
    expect(output).toMatch(
      /^FAIL +publisher drive: .*Write "type: geometry_msgs\/msg\/TwistStamped", and nest the fields under "twist"/m,
    );
    expect(output).toMatch(/^FAIL +datapoint misspelt: .*Did you mean "percentage"\?/m);
    expect(output).toMatch(/^FAIL +datapoint silent: Nothing publishes \/spare_battery\. Start its node/m);
    expect(output).toMatch(/^FAIL +datapoint absent: .*Did you mean "\/battery"\?/m);
    expect(output).toMatch(/^warn +rosbridge threads: Launch it with call_services_in_new_thread:=true/m);
    expect(platform.all('hello')).toMatchObject([{ probe: true }]);
    expect(robot.frames.filter(({ op, service }) => op !== 'call_service' || !service.startsWith('/rosapi/'))).toEqual(
      [],
    );
  });

  async function verdicts(token: string, robotUrl: string, packageFolders: string[] = []) {
    const platform = await standInPlatform({});
    const driver = rosbridge({ url: robotUrl, packageFolders });
    onTestFinished(() => driver.close());
    return Array.fromAsync(diagnose(new URL(platform.url.replace('http', 'ws')), token, driver));
  }

  it('tells a wrong token and an absent rosbridge apart', async () => {
    const robot = await standInRosbridge();
    robot.goAway();

    expect(await verdicts('frt_wrong', robot.url)).toMatchObject([
      { level: 'ok', subject: 'platform' },
      { level: 'FAIL', subject: 'token', text: expect.stringContaining('FLEETLESS_TOKEN') },
      { level: 'FAIL', subject: 'rosbridge', text: expect.stringContaining('ros2 launch') },
    ]);
  });

  it.each([
    ['2.1.0', ['rosbridge version']],
    ['2.10.0', []],
  ])('judges rosbridge %s on Jazzy', async (version, objections) => {
    const robot = await standInRosbridge({ threads: true });
    const share = mkdtempSync(join(tmpdir(), 'fleetless-bridge-'));
    onTestFinished(() => rmSync(share, { recursive: true }));
    mkdirSync(join(share, 'rosbridge_server'));
    writeFileSync(join(share, 'rosbridge_server/package.xml'), `<package><version>${version}</version></package>`);

    const found = await verdicts(TOKEN, robot.url, [share]);
    expect(found.filter(({ level }) => level !== 'ok').map(({ subject }) => subject)).toEqual(objections);
  });
});
