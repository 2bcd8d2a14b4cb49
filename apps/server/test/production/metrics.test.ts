import { expect, test } from 'vitest';
import { simulatedRobot } from '../harness/simulated.ts';
import { freePort, openWorld, useWorld } from '../harness/world.ts';

const port = await freePort();
const world = await useWorld({ env: { FLEETLESS_METRICS_PORT: String(port) } });
const org = await world.org();
const { id: robot_id } = await simulatedRobot(world, org, 'rover');
const mcp = await org.owner.mcp();

async function scrape() {
  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  return Object.fromEntries(
    [...text.matchAll(/^(fleetless_\S+) (\S+)$/gm)].map(([, key, value]) => [key, Number(value)]),
  );
}

test('calls are counted by tool and outcome, and a made-up name makes no label', async () => {
  await mcp.ok('datapoint_read', { robot_id, slug: 'battery' });
  await mcp.call('datapoint_read', { robot_id });
  await mcp.call('made_up');
  await mcp.call('made_up_too');

  const metrics = await scrape();
  expect(metrics).toMatchObject({
    'fleetless_tool_calls_total{tool="datapoint_read",outcome="ok"}': 1,
    'fleetless_tool_calls_total{tool="datapoint_read",outcome="validation_error"}': 1,
    'fleetless_tool_calls_total{tool="unknown",outcome="not_found"}': 2,
    fleetless_robots_online: 1,
  });
  expect(metrics.fleetless_gate_seconds_count).toBeGreaterThanOrEqual(4);
  expect(metrics.fleetless_samples_total).toBeGreaterThan(0);
});

test('a command shows as a proposal, then as an open job, then as an outcome', async () => {
  const drive = { robot_id, slug: 'drive_to', params: { target_x: 10, target_y: 10, speed: 0.1 }, patience_ms: 1000 };
  const { confirmation_token } = (await mcp.call('action_start', drive)).data;
  expect(await scrape()).toMatchObject({ 'fleetless_proposals_open{state="pending"}': 1 });

  await mcp.ok('action_start', { ...drive, confirmation_token });
  expect(await scrape()).toMatchObject({
    'fleetless_proposals_open{state="pending"}': 0,
    'fleetless_jobs_open{state="running"}': 1,
  });

  await mcp.ok('job_cancel', { robot_id, slug: 'drive_to' });
  await expect.poll(scrape).toMatchObject({
    'fleetless_jobs_open{state="running"}': 0,
    'fleetless_job_outcomes_total{state="cancelled"}': 1,
  });
});

test('the public port has no metrics', async () => {
  expect((await fetch(`${world.url}/metrics`)).status).toBe(404);
});

test('a metrics port that is taken stops the start, naming the setting', async () => {
  await using other = await openWorld();

  await expect(
    other.restart(() => Object.assign(other.variables, { FLEETLESS_METRICS_PORT: String(port) })),
  ).rejects.toThrow('set FLEETLESS_METRICS_PORT to another');
});
