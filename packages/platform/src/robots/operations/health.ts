import { z } from 'zod';
import type { PublishedRobot } from '../../access/index.ts';
import { defineLiveRead, nextCursor, pageInput, toPage } from '../../operation/index.ts';
import { counted, quoted } from '../../runtime/index.ts';
import type { LinkState } from '../status.ts';

const SLOW_MS = 1000;

const problem = z.object({
  kind: z.enum(['offline', 'slow', 'config_not_applied', 'failsafe_failed', 'camera_silent']),
  message: z.string(),
});
type Problem = z.input<typeof problem>;

export const getHealth = defineLiveRead({
  tool: 'console_org_health_get',
  route: 'GET /api/org/health',
  access: 'admin',
  title: "Check the fleet's health",
  description:
    'Counts, and the robots that need attention: offline, slow, configuration not applied, failsafe failed, or a silent camera.',
  input: z.strictObject(pageInput),
  output: z.object({
    total: z.int(),
    online: z.int(),
    with_problems: z.int(),
    robots: z.array(z.object({ id: z.string(), name: z.string(), problems: z.array(problem) })),
    next_cursor: nextCursor,
  }),
  async run({ robots, fleet, cameras, caller }, { cursor = '', limit }) {
    const all = await robots.list();
    const links = await fleet.states(
      caller.orgId,
      all.map((robot) => robot.id),
    );
    const silent = Map.groupBy(await cameras.silent(caller.orgId), (camera) => camera.robotId);

    const troubled = all.flatMap((robot) => {
      const problems = [...problemsOf(robot, links.get(robot.id), silent.get(robot.id) ?? [])];
      return problems.length > 0 ? { id: robot.id, name: robot.name, problems } : [];
    });
    const { rows, next_cursor } = toPage(
      troubled.filter((robot) => robot.id > cursor),
      { limit },
    );
    return { total: all.length, online: links.size, with_problems: troubled.length, robots: rows, next_cursor };
  },
});

function* problemsOf(
  { version }: PublishedRobot,
  link: LinkState | undefined,
  silent: { slug: string; error: string | undefined }[],
): Generator<Problem> {
  if (!link) {
    yield { kind: 'offline', message: 'It is not connected.' };
    return;
  }
  if (link.lowBandwidth) yield { kind: 'slow', message: 'Its bridge has cut datapoints to 1 Hz to save bandwidth.' };
  else if ((link.latencyMs ?? 0) > SLOW_MS) yield { kind: 'slow', message: `A round trip takes ${link.latencyMs} ms.` };

  if (link.applied?.version !== version) {
    yield { kind: 'config_not_applied', message: `Its bridge has not confirmed version ${version}.` };
  } else if (link.applied.errors.length > 0) {
    yield {
      kind: 'config_not_applied',
      message: `Version ${version} has ${counted(link.applied.errors.length, 'apply error')}.`,
    };
  }
  if (link.watchdogFailure !== null) {
    yield {
      kind: 'failsafe_failed',
      message: `Its failsafe watchdog has failed: ${quoted(link.watchdogFailure, 200)}.`,
    };
  }
  for (const { slug, error } of silent) {
    yield {
      kind: 'camera_silent',
      message: `The camera ${quoted(slug)} sends no snapshots${error ? `: ${quoted(error)}` : ''}.`,
    };
  }
}
