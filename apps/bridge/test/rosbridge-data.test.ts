import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { camera, drive, NAVIGATE, navigate } from './documents.ts';
import { linkedToRos } from './platform-stand-in.ts';
import { standInRosbridge } from './rosbridge-stand-in/index.ts';

const BOOL = 'std_msgs/msg/Bool';
const IMAGE = 'sensor_msgs/msg/Image';
const docked = { topic: '/docked', type: BOOL, field: 'data' };

describe('values from rosbridge', () => {
  it.each([
    ['whole', Infinity],
    ['in fragments', 97],
  ])('arrive right when frames come %s', async (_how, fragmentSize) => {
    const robot = await standInRosbridge({ fragmentSize });
    const covariance = [NaN, -Infinity, ...Array.from({ length: 34 }, () => 0.5)];
    robot.publisher('/odom', 'nav_msgs/msg/Odometry', { pose: { covariance } });
    robot.publisher('/ticks', 'std_msgs/msg/Int64', { data: -9223372036854775807n });
    robot.publisher('/bytes', 'std_msgs/msg/UInt8MultiArray', { data: Uint8Array.of(1, 2, 250) });
    robot.publisher('/scan', 'sensor_msgs/msg/LaserScan', { ranges: [1.5, Infinity, -Infinity, NaN] });
    const datapoints = {
      covariance: { topic: '/odom', type: 'nav_msgs/msg/Odometry', field: 'pose.covariance' },
      ticks: { topic: '/ticks', type: 'std_msgs/msg/Int64', field: 'data' },
      bytes: { topic: '/bytes', type: 'std_msgs/msg/UInt8MultiArray', field: 'data' },
      one_byte: { topic: '/bytes', type: 'std_msgs/msg/UInt8MultiArray', field: 'data[2]' },
      scan: { topic: '/scan', type: 'sensor_msgs/msg/LaserScan', field: 'ranges' },
    };
    const { platform } = await linkedToRos(robot.url, { datapoints });

    await expect
      .poll(() => Object.keys(datapoints).map((slug) => platform.values(slug)[0]))
      .toEqual([
        ['NaN', '-Infinity', ...covariance.slice(2)],
        '-9223372036854775807',
        'AQL6',
        250,
        [1.5, 'Infinity', '-Infinity', 'NaN'],
      ]);
    expect(robot.errors).toEqual([]);
  });

  it('come from a publisher that starts after the bridge, and again after rosbridge was away', async () => {
    const robot = await standInRosbridge();
    const { platform } = await linkedToRos(robot.url, { datapoints: { docked } });
    await expect.poll(() => robot.graph.topics.has('/docked')).toBe(true);

    robot.publisher('/docked', BOOL, { data: true });
    await expect.poll(() => platform.values('docked').at(-1)).toBe(true);

    robot.goAway();
    robot.publisher('/docked', BOOL, { data: false });
    robot.comeBack();
    await expect.poll(() => platform.values('docked').at(-1)).toBe(false);
  });

  it('are restated on a new link only while their publisher is there', async () => {
    const robot = await standInRosbridge();
    robot.publisher('/gone', BOOL, { data: true });
    robot.publisher('/docked', BOOL, { data: true });
    const datapoints = { gone: { ...docked, topic: '/gone' }, docked };
    const { platform, bridge } = await linkedToRos(robot.url, { datapoints });
    await expect.poll(() => platform.values('docked').length).toBeGreaterThan(0);

    bridge.cutLink();
    const before = platform.all('datapoint').length;
    robot.graph.topics.get('/gone')!.publishers = [];
    bridge.restoreLink();

    const since = () =>
      platform
        .all('datapoint')
        .slice(before)
        .map(({ slug }) => slug);
    await expect.poll(since).toEqual(['docked']);
  });

  it('say so when they are too large for a frame', async () => {
    const robot = await standInRosbridge();
    robot.publisher('/text', 'std_msgs/msg/String', { data: 'x'.repeat(2_200_000) });
    const { platform } = await linkedToRos(robot.url, {
      datapoints: { text: { topic: '/text', type: 'std_msgs/msg/String' } },
    });

    await expect.poll(() => platform.all('datapoint_dropped')[0]).toMatchObject({ slug: 'text', reason: 'too_large' });
  });
});

describe('cameras on rosbridge', () => {
  it('send raw and compressed images as JPEGs of the configured size', async () => {
    const robot = await standInRosbridge();
    const blue = Buffer.alloc(1280 * 720 * 3, Uint8Array.of(255, 0, 0));
    const png = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'blue' } })
      .png()
      .toBuffer();
    robot.publisher('/raw', IMAGE, { width: 1280, height: 720, encoding: 'bgr8', step: 3840, data: blue });
    robot.publisher('/png', 'sensor_msgs/msg/CompressedImage', { format: 'png', data: png });
    const cameras = {
      raw: camera({ kind: 'ros', topic: '/raw', type: IMAGE }),
      png: camera({ kind: 'ros', topic: '/png', type: 'sensor_msgs/msg/CompressedImage' }),
    };
    const { platform } = await linkedToRos(robot.url, { cameras });
    await expect.poll(() => new Set(platform.snapshots.map(({ slug }) => slug)).size).toBe(2);

    expect(platform.snapshots.find(({ slug }) => slug === 'raw')).toMatchObject({ width: 640, height: 360 });
    for (const { image } of platform.snapshots) {
      expect((await sharp(image).metadata()).format).toBe('jpeg');
      expect((await sharp(image).stats()).dominant).toEqual({ r: 8, g: 8, b: 248 });
    }
  });

  it('report other sources as unsupported', async () => {
    const robot = await standInRosbridge();
    const { platform } = await linkedToRos(robot.url, {
      cameras: { usb: camera({ kind: 'v4l2', device: '/dev/video0' }) },
    });

    expect(platform.all('config_applied')[0]).toMatchObject({
      ok: false,
      errors: [{ slug: 'usb', kind: 'camera', code: 'unsupported' }],
    });
  });
});

describe('introspection through rosapi', () => {
  it.each([
    ['rolling', [NAVIGATE]],
    ['jazzy', []],
  ])('reads the graph on %s without killing rosapi', async (distro, types) => {
    const robot = await standInRosbridge({ distro });
    robot.action('/navigate_to_pose', NAVIGATE);
    robot.service('/lock', 'std_srvs/srv/SetBool', () => ({}));
    robot.publisher('/odom', 'nav_msgs/msg/Odometry');
    const { platform } = await linkedToRos(robot.url, { actions: { navigate } });
    const type_names = [
      'no_msgs/msg/Such',
      'std_srvs/srv/SetBool',
      'nav_msgs/msg/Odometry',
      NAVIGATE,
      'no_msgs/action/Such',
    ];

    const { graph } = await platform.answer('introspect', (request_id) => ({ type: 'introspect_request', request_id }));
    const answer = await platform.answer('type_definitions', (request_id) => ({
      type: 'type_request',
      request_id,
      type_names,
    }));

    expect(graph.actions).toEqual([{ name: '/navigate_to_pose', types }]);
    expect(graph.services).toContainEqual({ name: '/lock', types: ['std_srvs/srv/SetBool'] });
    expect(answer.unresolved).toEqual(['no_msgs/msg/Such', 'no_msgs/action/Such']);
    expect(answer.definitions).toMatchObject([
      { request: [{ name: 'data', type: 'bool', array: false, fields: null }] },
      {
        fields: [
          { type: 'std_msgs/msg/Header' },
          {},
          { fields: [{}, { name: 'covariance', type: 'float64', array: true }] },
          {},
        ],
      },
      { goal: [{ name: 'pose', type: 'geometry_msgs/msg/PoseStamped' }, { name: 'behavior_tree' }] },
    ]);
    expect(robot.graph.rosapiKilledBy).toBeUndefined();
  });

  it('leaves out the types with a bounded field, which would kill rosapi', async () => {
    const robot = await standInRosbridge();
    const bounded = ['type_description_interfaces/srv/GetTypeDescription', 'shape_msgs/msg/SolidPrimitive'] as const;
    robot.service('/robot/get_type_description', bounded[0], () => ({}));
    robot.publisher('/obstacle', bounded[1]);
    robot.publisher('/docked', BOOL);
    const { platform } = await linkedToRos(robot.url, {});

    const type_names = [...bounded, BOOL];
    expect(
      await platform.answer('type_definitions', (request_id) => ({ type: 'type_request', request_id, type_names })),
    ).toMatchObject({ unresolved: bounded, definitions: [{ name: BOOL }] });
    expect(robot.graph.rosapiKilledBy).toBeUndefined();
  });

  it('withdraws an error once the robot has changed to fit', async () => {
    const robot = await standInRosbridge();
    robot.subscriber('/cmd_vel', 'geometry_msgs/msg/TwistStamped');
    const { platform } = await linkedToRos(robot.url, { publishers: { drive: drive() } });
    await expect.poll(() => platform.all('config_applied').at(-1)?.errors).toMatchObject([{ code: 'type_mismatch' }]);

    robot.subscriber('/cmd_vel', 'geometry_msgs/msg/Twist');
    await expect.poll(() => platform.all('config_applied').at(-1)?.ok).toBe(true);
  });
});
