import { operations } from '@fleetless/platform';
import { expect, test } from 'vitest';
import { useWorld } from '../harness/world.ts';
import { CONFIG, eventually, operatorOf, SLUGS, stage } from './stage.ts';

const world = await useWorld();
const MARKER = 'marker-7c1f9e';
const MASK = expect.stringMatching(/^masked:/);

/** A robot whose datapoints, ended job and running job all hold the marker, and a person with every right but one. */
async function planted() {
  const scene = await stage(world);
  const { org, robot, start } = scene;
  await robot.set('trip', { active: true, rider: { name: MARKER } });
  await robot.set('rider', MARKER);

  const riders = { riders: [{ name: MARKER, seat: 1 }] };
  const ended = await start('fetch', { rider_name: MARKER });
  robot.report(ended.invoke, 'failed', {
    feedback: riders,
    result: riders,
    error: { code: `no_${MARKER}`, message: `No ${MARKER} here.` },
  });
  const answer = await ended.answer;
  const running = await start('fetch', { rider_name: MARKER });
  robot.report(running.invoke, 'running', { feedback: riders });
  await robot.settled();

  const capabilities = { action_history: true, assets: true };
  const reader = await operatorOf(org, [robot], { capabilities, bulk_commands: true });
  const trusted = await operatorOf(org, [robot], { capabilities, personal_data: true });
  await eventually(() => world.sql('SELECT FROM samples WHERE robot_id = $1', [robot.id])).toHaveLength(2);
  return { ...scene, reader, trusted, answer, jobIds: [ended.invoke.job_id, running.invoke.job_id] };
}

/** Every answer of every read in the catalog, as a tool and as a route, for each argument that could reach the marker. */
async function readEverything(
  { robot, jobIds }: Awaited<ReturnType<typeof planted>>,
  { mcp, person }: Awaited<ReturnType<typeof operatorOf>>,
) {
  const rest = await person.rest();
  const variants: Record<string, unknown>[] = [
    ...['trip', 'rider', 'fetch'].map((slug) => ({ slug })),
    ...['rider', 'rider.name', 'rider.name[0]', 'rider.nothing'].map((field) => ({ slug: 'trip', field })),
    { slug: 'trip', field: 'rider.name', window: '1m', agg: 'max' },
    { slug: 'rider', window: '1m', agg: 'max' },
    ...jobIds.map((job_id) => ({ job_id })),
    { datapoints: SLUGS.slice(0, 4) },
  ];
  const answers: string[] = [];
  for (const { tool, route, input } of operations.filter(({ effect }) => effect === 'read')) {
    const takes = (name: string) => name in input.shape;
    for (const variant of [{}, ...variants.filter((one) => Object.keys(one).every(takes))]) {
      const args: Record<string, unknown> = { ...(takes('robot_id') && { robot_id: robot.id }), ...variant };
      if (tool === 'datapoint_history') args.from = 'now-1h';
      if (tool) answers.push((await mcp.call(tool, args)).text);
      if (!route) continue;
      const path = route.replace(/:(\w+)/g, (_, name) => String(args[name]));
      const query = new URLSearchParams(
        Object.entries(args).map(([name, value]): [string, string] => [name, String(value)]),
      );
      answers.push(JSON.stringify((await rest.call(`${path}?${query.toString()}`)).body));
    }
  }
  return answers;
}

test('a marker in personal fields reaches no role without personal_data through any read, online or from storage', async () => {
  const scene = await planted();
  const leaks = async (who: typeof scene.reader) =>
    (await readEverything(scene, who)).filter((text) => text.includes(MARKER));
  expect((await leaks(scene.trusted)).length).toBeGreaterThan(20);
  expect(await leaks(scene.reader)).toEqual([]);

  // What was stored keeps the paths that it was recorded under.
  await scene.robot.cut();
  await scene.org.api.ok(`PUT /api/robots/${scene.robot.id}/config/draft`, {
    source: CONFIG.replace(/ {4}personal: .*\n/g, ''),
    expected_revision: 1,
  });
  await scene.org.api.ok(`POST /api/robots/${scene.robot.id}/config/publish`, {});
  expect(await leaks(scene.reader)).toEqual([]);
});

test('a filter or an aggregate on a masked field is forbidden', async () => {
  const { reader, trusted, on } = await planted();
  const filter = { where: { slug: 'rider', op: 'eq', value: MARKER } };
  expect((await trusted.mcp.ok('robots_list', filter)).total).toBe(1);
  expect((await reader.mcp.call('robots_list', filter)).error?.code).toBe('forbidden');
  const aggregate = on('trip', { from: 'now-1h', field: 'rider.name', window: '1m', agg: 'max' });
  expect((await reader.mcp.call('datapoint_history', aggregate)).error?.code).toBe('forbidden');
});

test('summaries, answers of commands and the audit records mask it too', async () => {
  const { robot, reader, trusted, answer, on, jobIds } = await planted();
  expect(answer.text).not.toContain(MARKER);
  expect(answer.data.result.job).toMatchObject({
    params: { rider_name: MASK },
    result: { riders: [{ name: MASK, seat: 1 }] },
    error: { code: MASK, message: MASK },
  });

  const refusing = reader.mcp.call('job_cancel', on('fetch'));
  const { request_id } = await robot.frame('cancel');
  robot.send({ type: 'cancel_result', request_id, slug: 'fetch', goals: [], error: { code: MARKER, message: MARKER } });
  const refused = await refusing;
  expect(refused.error?.code).toBe('not_cancellable');
  expect(refused.text).not.toContain(MARKER);

  const cancelling = reader.mcp.call('job_cancel', { robot_ids: [robot.id], slug: 'fetch' });
  robot.send({
    type: 'cancel_result',
    request_id: (await robot.frame('cancel', 1)).request_id,
    slug: 'fetch',
    goals: [],
  });
  robot.report({ job_id: jobIds[1], slug: 'fetch' }, 'cancelled', { error: { code: 'aborted', message: MARKER } });
  const cancelled = await cancelling;
  expect(cancelled.data.result.jobs).toMatchObject([{ error: { code: 'aborted', message: MASK } }]);
  expect(cancelled.text).not.toContain(MARKER);

  expect(
    (await trusted.mcp.call('action_start', on('fetch', { params: { rider_name: MARKER } }))).data.summary,
  ).toContain(MARKER);
  const { audit_events, calls, receipts } = await world.rows();
  expect(JSON.stringify([audit_events, calls, receipts, world.logs])).not.toContain(MARKER);
});

test('the call log masks what may be personal in a call that is refused, and a number sought on a personal slug', async () => {
  const { org, mcp, on } = await stage(world);
  await mcp.call('action_start', on('fetch', { params: { rider_nmae: MARKER } }));
  await mcp.call('action_start', on('battery', { params: { rider_name: MARKER } }));
  await mcp.call('robots_list', { where: { slug: 'rider', op: 'eq', value: 5_550_100 } });
  await mcp.call('robots_list', { where: { slug: 'battery', op: 'lt', value: 30 } });

  const calls = await world.sql('SELECT arguments FROM calls WHERE org_id = $1 ORDER BY id', [org.id]);
  expect(calls.map((call) => call.arguments)).toMatchObject([
    { params: MASK },
    { params: MASK },
    { where: { value: MASK } },
    { where: { value: 30 } },
  ]);
});

test('a parameter that fills a personal field of the message is masked', async () => {
  const { robot, mcp, on } = await stage(world);
  await robot.publish(CONFIG.replace('personal: [rider_name, ', 'personal: [name, '));
  const { data } = await mcp.call('action_start', on('fetch', { params: { rider_name: MARKER } }));
  expect(data.summary).toMatch(/rider_name "masked:/);
});
