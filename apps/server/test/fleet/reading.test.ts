import { expect, test, vi } from 'vitest';
import { rawRobot } from '../harness/raw-robot.ts';
import { useWorld } from '../harness/world.ts';
import { CONFIG, connected, eventually, picture, snapshotOf } from './scene.ts';

const world = await useWorld();
const org = await world.org();
const ai = await org.owner.mcp();
const YEAR = 365 * 86_400_000;

const read = (robot_id: string, slug: string, field?: string) => ai.ok('datapoint_read', { robot_id, slug, field });
const history = (robot_id: string, more = {}) => ai.ok('datapoint_history', { robot_id, slug: 'battery', ...more });

test('NaN, the infinities, a 64-bit integer and a NUL are read and recorded rightly', async () => {
  const robot = await connected(org, world.url);
  const value = '{"a":NaN,"b":Infinity,"c":-Infinity,"d":18446744073709551615,"e":"x\\u0000y\\ud800"}';
  robot.socket.send(`{"type":"datapoint","slug":"trip","timestamp_ms":1,"value":${value}}`);
  await robot.settled();

  const expected = { a: 'NaN', b: 'Infinity', c: '-Infinity', d: '18446744073709551615', e: 'xy' };
  expect((await read(robot.id, 'trip')).value).toEqual(expected);
  await eventually(() => history(robot.id, { slug: 'trip' })).toMatchObject({ samples: [{ value: expected }] });
  expect((await history(robot.id, { slug: 'trip', window: '1h', field: 'a' })).buckets).toEqual([]);
  await robot.hangUp();
  await eventually(() => read(robot.id, 'trip')).toMatchObject({ value: expected, online: false });
});

test('an array of 100,000 elements is shortened, and any part of it can be asked for', async () => {
  const robot = await connected(org, world.url);
  await robot.sample('scan', { ranges: Array.from({ length: 100_000 }, (_, index) => index) });
  const { text, data } = await ai.call('datapoint_read', { robot_id: robot.id, slug: 'scan' });
  expect(text.length).toBeLessThanOrEqual(80_000);
  expect(data.shortened.cuts).toMatchObject([{ total: 100_000 }]);
  expect((await read(robot.id, 'scan', 'ranges[99999]')).value).toBe(99_999);
});

test.each([YEAR, -YEAR])('a clock that is off by %d ms changes neither age nor history', async (off) => {
  const robot = await connected(org, world.url);
  const now = world.clock.now();
  await robot.sample('battery', 70, { timestamp_ms: now + off - 600_000, backfill: true });
  await robot.sample('battery', 60, { timestamp_ms: world.clock.now() + off });
  await robot.sample('battery', 65, { timestamp_ms: now + off - 300_000, backfill: true });

  const latest = await read(robot.id, 'battery');
  expect(latest).toMatchObject({ value: 60, unit: '%', online: true });
  expect(latest.age_ms).toBeLessThan(60_000);
  await eventually(async () => (await history(robot.id)).samples).toHaveLength(3);
  const { samples } = await history(robot.id);
  const minutesAgo = samples.map(({ at }: { at: string }) => Math.round((now - Date.parse(at)) / 60_000) + 0);
  expect(minutesAgo).toEqual([10, 5, 0]);
});

test('a late sample does not replace a newer one, and a clock that steps back freezes nothing', async () => {
  const robot = await connected(org, world.url);
  await robot.sample('battery', 50, { timestamp_ms: YEAR });
  await robot.sample('battery', 51, { timestamp_ms: YEAR - 10_000 });
  expect((await read(robot.id, 'battery')).value).toBe(50);

  world.clock.advance(2000);
  await robot.sample('battery', 52, { timestamp_ms: YEAR - 8000 });
  expect((await read(robot.id, 'battery')).value).toBe(52);
});

test('a guard has no reading while it is unclear whether a sample was late or the clock stepped back', async () => {
  const robot = await connected(org, world.url);
  const link = world.platform.fleet.links().find(({ robotId }) => robotId === robot.id)!;
  const reading = () => world.platform.telemetry.readingOf(link, 'battery')?.value;
  await robot.sample('battery', 50, { timestamp_ms: YEAR });
  world.clock.advance(2000);
  expect(reading()).toBe(50);
  await robot.sample('battery', 5, { timestamp_ms: YEAR - 10_000 });
  expect(reading()).toBeUndefined();
  await robot.sample('battery', 4, { timestamp_ms: YEAR - 9000 });
  expect(reading()).toBe(4);
});

test('a list of values past 16 MiB is refused, online and offline', async () => {
  const other = await world.org();
  const robots = await Promise.all(Array.from({ length: 9 }, () => connected(other, world.url)));
  const list = async (query = '') => (await other.api.call(`GET /api/client/robots?datapoints=scan${query}`)).status;
  await Promise.all(robots.map((robot) => robot.sample('scan', 'x'.repeat(2_000_000))));
  expect([await list(), await list('&limit=1')]).toEqual([413, 200]);

  await Promise.all(robots.map((robot) => robot.hangUp()));
  await eventually(() => other.api.ok('GET /api/client/robots?online=true')).toMatchObject({ total: 0 });
  await eventually(() => list()).toBe(413);
});

test('no_data says why, and a value of an earlier definition is not shown', async () => {
  const robot = await connected(org, world.url);
  const why = async (slug: string) => (await ai.call('datapoint_read', { robot_id: robot.id, slug })).error;
  expect(await why('scan')).toMatchObject({ code: 'no_data', details: { reason: 'not_received' } });
  robot.send({
    type: 'datapoint_dropped',
    slug: 'scan',
    reason: 'too_large',
    bytes: 9,
    limit_bytes: 8,
    timestamp_ms: 1,
  });
  await robot.sample('battery', 50);
  expect((await why('scan'))?.details.reason).toBe('too_large');
  expect((await why('front'))?.code).toBe('wrong_kind');

  await robot.publish(CONFIG.replace('percentage', 'voltage'));
  await robot.sample('battery', 49);
  await robot.apply(1);
  expect((await why('battery'))?.code).toBe('no_data');
  await robot.sample('battery', 12);
  expect((await read(robot.id, 'battery')).value).toBe(12);
});

test('the built-in datapoints tell the link and what admins keep', async () => {
  const robot = await connected(org, world.url);
  await ai.ok('console_robot_details_put', { robot_id: robot.id, details: { site: 'North' } });
  expect(await read(robot.id, 'robot_details', 'site')).toMatchObject({ value: 'North', online: true });
  expect((await read(robot.id, 'bridge_state')).value.online).toBe(true);
  await robot.hangUp();
  await eventually(async () => (await read(robot.id, 'bridge_state')).value).toEqual({
    online: false,
    latency_ms: null,
  });
});

test('an alert fires and resolves with hysteresis, across a restart', async () => {
  const robot = await connected(org, world.url, 'alerting');
  const firing = async () => (await ai.ok('robots_list', { name: 'ALERT' })).robots[0].alerts.length === 1;
  const seen = [];
  for (const level of [22, 20, 'NaN', 24]) {
    await robot.sample('battery', level);
    seen.push(await firing());
  }
  expect(seen).toEqual([false, true, true, true]);

  await world.restart();
  expect(await read(robot.id, 'battery')).toMatchObject({ value: 24, online: false });
  expect(await firing()).toBe(true);
  const again = await rawRobot(world.url, robot.token);
  await again.sample('battery', 23);
  expect(await firing()).toBe(true);
  await again.sample('battery', 25);
  expect(await firing()).toBe(false);
  await eventually(() => ai.ok('console_org_alerts_list', { robot_id: robot.id, state: 'resolved' })).toMatchObject({
    alerts: [{ robot_name: 'alerting', slug: 'battery', name: 'low', value: 25 }],
  });
});

test('history keeps one sample an interval, the last change, and the personal paths that it was recorded under', async () => {
  const robot = await connected(org, world.url);
  const member = await org.member();
  await org.grant(member, { grants: [{ robot_id: robot.id, slugs: ['trip'] }] });
  const theirs = await member.mcp();
  const trip = { robot_id: robot.id, slug: 'trip' };
  for (const level of [90, 80, 70]) await robot.sample('battery', level);
  world.clock.advance(11_000);
  await robot.sample('trip', { rider: { age: 33 }, km: 4 });
  await eventually(() => history(robot.id)).toMatchObject({
    samples: [{ value: 90 }, { value: 70 }],
    truncated: false,
  });
  expect(await history(robot.id, { limit: 1 })).toMatchObject({ samples: [{ value: 90 }], truncated: true });
  expect((await ai.call('datapoint_history', { ...trip, slug: 'scan' })).error?.code).toBe('not_recorded');

  await robot.publish(CONFIG.replace('    personal: [rider.age]\n', ''));
  const masked = { rider: { age: expect.stringMatching(/^masked:/) }, km: 4 };
  await eventually(() => theirs.ok('datapoint_history', trip)).toMatchObject({ samples: [{ value: masked }] });
  expect((await theirs.ok('datapoint_read', trip)).value).toEqual(masked);
  expect((await theirs.ok('datapoint_history', { ...trip, window: '1h', field: 'km' })).buckets).toMatchObject([
    { value: 4 },
  ]);
  const refusals = [
    await theirs.call('datapoint_history', { ...trip, window: '1h', field: 'rider.age' }),
    await theirs.call('robots_list', { where: { slug: 'trip', op: 'eq', value: 33 } }),
  ];
  expect(refusals.map(({ error }) => error?.code)).toEqual(['forbidden', 'forbidden']);
  const ungranted = { datapoints: ['battery'], where: { slug: 'battery', op: 'gt', value: 0 } };
  expect(await theirs.ok('robots_list', ungranted)).toMatchObject({ robots: [], total: 0 });
});

test('the last change reaches history when the link closes within its interval, live or buffered', async () => {
  const robot = await connected(org, world.url);
  const now = world.clock.now();
  using still = vi.spyOn(world.clock, 'now').mockReturnValue(now);
  await robot.sample('battery', 94, { timestamp_ms: now - 60_000, backfill: true });
  await robot.sample('battery', 93, { timestamp_ms: now - 59_000, backfill: true });
  for (const level of [92, 91]) await robot.sample('battery', level, { timestamp_ms: now });
  await robot.hangUp();
  still.mockRestore();
  await eventually(async () => (await history(robot.id)).samples).toHaveLength(4);
  expect((await history(robot.id)).samples).toMatchObject([94, 93, 92, 91].map((value) => ({ value })));
});

test('a first value and a change are saved at once, and a stream of changes only now and then', async () => {
  const robot = await connected(org, world.url);
  const saved = () => world.sql('SELECT value FROM latest_values WHERE robot_id = $1 ORDER BY slug', [robot.id]);
  // Time stands still, so nothing is saved for being old.
  using _still = vi.spyOn(world.clock, 'now').mockReturnValue(world.clock.now());
  for (const level of [1, 2, 3, 4, 5, 6]) {
    await robot.sample('battery', level);
    await eventually(saved).toEqual([{ value: String(level) }]);
  }
  await robot.sample('battery', 7);
  await robot.sample('scan', true);
  await eventually(saved).toHaveLength(2);
  expect(await saved()).toEqual([{ value: '6' }, { value: 'true' }]);
});

test('a misspelt field is refused with the right names, and a mask does not tell what it holds', async () => {
  const robot = await connected(org, world.url);
  await robot.publish(CONFIG.replace('[rider.age]', '[rider]'));
  await robot.sample('trip', { rider: { age: 33 }, km: 4, stops: [], end: null });
  await eventually(async () => (await history(robot.id, { slug: 'trip' })).samples).toHaveLength(1);
  const member = await org.member();
  await org.grant(member, { grants: [{ robot_id: robot.id, slugs: ['trip'] }] });
  const theirs = await member.mcp();
  const trip = { robot_id: robot.id, slug: 'trip' };

  const message = expect.stringMatching(/no "kms".*"km"/);
  const refused = { code: 'validation_error', details: { violations: [{ field: 'field', rule: 'unknown', message }] } };
  expect((await theirs.call('datapoint_read', { ...trip, field: 'kms' })).error).toMatchObject(refused);
  expect((await theirs.call('datapoint_history', { ...trip, field: 'kms' })).error).toMatchObject(refused);
  expect((await theirs.call('datapoint_history', { ...trip, field: 'kms', window: '1h' })).error).toMatchObject(
    refused,
  );
  expect((await ai.call('datapoint_history', { ...trip, window: '1h' })).text).toContain('must name a number');

  expect((await ai.call('datapoint_read', { ...trip, field: 'rider.aeg' })).text).toContain('"age"');
  expect((await theirs.ok('datapoint_read', { ...trip, field: 'rider.aeg' })).value).toMatch(/^masked:/);
  for (const field of ['end', 'stops[2].name']) expect((await read(robot.id, 'trip', field)).value).toBeNull();
});

test("one robot's large values are held up to 8 MiB, and its small ones whatever they come to", async () => {
  const slugs = ['aa', 'bb', 'cc', 'dd', 'ee'];
  const topics = slugs.map((slug) => `${slug}: { topic: /${slug}, type: std_msgs/msg/String }`);
  const { id, token } = await org.robot('heavy', `{ fleetless: 1, datapoints: { ${topics.join()} } }`);
  const robot = await rawRobot(world.url, token);
  for (const slug of slugs) await robot.sample(slug, 'x'.repeat(2_000_000));
  expect((await ai.call('datapoint_read', { robot_id: id, slug: 'ee' })).error?.details.reason).toBe('too_large');
  await robot.sample('ee', 'small');
  expect((await read(id, 'ee')).value).toBe('small');
});

test('a snapshot is asked for anew; offline, the caption leads with the age of the last', async () => {
  const robot = await connected(org, world.url, undefined, { features: ['snapshot_request'] });
  const front = { robot_id: robot.id, slug: 'front' };
  robot.on('snapshot_request', () => robot.socket.send(snapshotOf(picture())));
  expect((await ai.call('camera_snapshot', front)).content).toMatchObject([
    { text: expect.stringMatching(/^Camera "front"/) },
    { type: 'image', mimeType: 'image/jpeg', data: expect.stringMatching(/^\/9j\//) },
  ]);

  await robot.hangUp();
  await eventually(() => ai.ok('robot_describe', { robot_id: robot.id })).toMatchObject({ online: false });
  world.clock.advance(600_000);
  expect((await ai.call('camera_snapshot', front)).text).toMatch(/^10 minutes old, since the robot is offline/);
});

test('health names robots that are offline or slow, and cameras that are silent', async () => {
  const other = await world.org();
  await other.robot('away');
  const slow = await connected(other, world.url, 'slow');
  slow.send({ type: 'link_mode', low_bandwidth: true, reason: null, at_ms: 1 });
  await slow.settled();
  world.clock.advance(16_000);
  expect(await other.api.ok('GET /api/org/health')).toMatchObject({
    total: 2,
    online: 1,
    robots: [
      { name: 'away', problems: [{ kind: 'offline' }] },
      { name: 'slow', problems: [{ kind: 'slow' }, { kind: 'camera_silent' }] },
    ],
  });
});
