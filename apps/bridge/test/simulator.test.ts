import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { DEMO_RIDER, exampleConfig, simulate } from '../src/index.ts';
import { linked } from './platform-stand-in.ts';

async function rover(timeScale = 1) {
  const robot = simulate('rover', { timeScale });
  return { robot, ...(await linked(robot, parse(exampleConfig('rover')))) };
}

describe('the simulated rover', () => {
  it('fits its example, and reports at once', async () => {
    const { platform, robot } = await rover();
    expect(platform.all('config_applied')).toEqual([{ type: 'config_applied', version: 1, ok: true, errors: [] }]);
    expect(platform.values('battery')[0]).toBe(87);

    robot.set({ battery: 57 });
    await expect.poll(() => platform.values('battery').at(-1)).toBe(57);
  });

  it('drives to a target, and pays for it in battery', async () => {
    const { platform, robot } = await rover(50);
    const job = platform.invoke('drive_to', { target_x: -4, target_y: 9 });

    await expect.poll(() => platform.job(job)).toMatchObject({ state: 'succeeded', result: { x: -4, y: 9 } });
    expect(robot.state).toMatchObject({ pose: { x: -4, y: 9 }, velocity: { linear: 0, angular: 0 } });
    expect(robot.state.battery).toBeLessThan(86.6);
    await expect.poll(() => platform.values('pose').at(-1)).toMatchObject({ x: -4, y: 9 });
  });

  it('reports progress, and stops where it is when cancelled', async () => {
    const { platform, robot } = await rover();
    const job = platform.invoke('drive_to', { target_x: 10, target_y: 0, speed: 0.2 });
    await expect.poll(() => platform.job(job)?.progress ?? 0).toBeGreaterThan(0);

    expect((await platform.cancel('drive_to', job)).goals).toMatchObject([{ job_id: job, return_code: 0 }]);
    await expect.poll(() => platform.job(job)?.state).toBe('cancelled');
    expect(robot.state.velocity.linear).toBe(0);
    expect(robot.state.pose.x).toBeLessThan(10);
  });

  it('shows in its camera where it is', async () => {
    const { platform, robot } = await rover();
    await expect.poll(() => platform.snapshots.length).toBe(1);
    robot.set({ pose: { x: 7.5, y: 7.5, theta: 0 } });
    platform.send({ type: 'snapshot_request', slug: 'camera' });
    await expect.poll(() => platform.snapshots.length).toBe(2);

    const orangeAtTopRight = platform.snapshots.map(async ({ image }) => {
      const [red = 0, , blue = 0] = await sharp(image)
        .extract({ left: 476, top: 80, width: 1, height: 1 })
        .raw()
        .toBuffer();
      return red - blue > 150;
    });
    expect(await Promise.all(orangeAtTopRight)).toEqual([false, true]);
  });

  it('describes its graph and types', async () => {
    const { platform } = await rover();
    const { graph } = await platform.answer('introspect', (request_id) => ({ type: 'introspect_request', request_id }));
    const listed = [...graph.topics, ...graph.services, ...graph.actions].flatMap(({ types }) => types);
    const type_names = [...listed, 'no_msgs/msg/Such'];
    const types = await platform.answer('type_definitions', (request_id) => ({
      type: 'type_request',
      request_id,
      type_names,
    }));

    expect(graph.actions).toEqual([{ name: '/drive_to', types: ['rover_msgs/action/DriveTo'] }]);
    expect(types.definitions.map(({ name }) => name)).toEqual(listed);
    expect(types.unresolved).toEqual(['no_msgs/msg/Such']);
  });

  it('uploads its URDF, its mesh and the texture that the mesh names', async () => {
    const { platform } = await rover();
    await expect.poll(() => platform.all('assets_available')).toHaveLength(1);

    expect(await platform.sync(platform.all('assets_available')[0]?.meshes ?? [])).toMatchObject({
      done: 3,
      total: 3,
      failed: [],
    });
    expect(platform.uploads).toMatchObject([
      { name: 'robot_description', kind: 'urdf' },
      { name: 'package://rover_description/meshes/chassis.dae', kind: 'mesh' },
      { name: 'package://rover_description/meshes/livery.png', kind: 'texture', mime: 'image/png' },
    ]);
  });
});

describe('the simulated cart', () => {
  it('starts on a trip, which can be ended and started again', async () => {
    const cart = simulate('cart');
    const { platform } = await linked(cart, parse(exampleConfig('cart')));
    expect(platform.all('config_applied')[0]?.errors).toEqual([]);
    expect(platform.values('trip')[0]).toMatchObject({ active: true, rider: DEMO_RIDER });

    platform.invoke('end_trip');
    await expect.poll(() => platform.values('trip_active').at(-1)).toBe(false);

    platform.invoke('start_trip', { rider_name: 'Second Rider', rider_phone: '+1 202 555 0100' });
    await expect.poll(() => platform.values('trip').at(-1)).toMatchObject({ rider: { name: 'Second Rider' } });
  });
});
