import type { Violation } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { type Context, defineWrite, robotId, slug } from '../operation/index.ts';
import { counted, oneLine, quoted } from '../runtime/index.ts';
import { refusalOf } from './obstacles.ts';
import { recordOutcome } from './outcome.ts';
import type { Published } from './publishers.ts';
import { sendPublication } from './send.ts';
import { seconds, withParams } from './summary.ts';
import { address, basisOf, inspect, paramsInput, targetOf } from './targets.ts';

const TIMED_FAILSAFE_MS = { min: 100, max: 1000 };
// What the receipt says until the count is in, and for good if it never comes.
const NOT_COUNTED =
  'The first call is still publishing or has failed, so `sent` is no count yet. The robot may have acted: check it before repeating.';

export const publish = defineWrite({
  tool: 'publish',
  route: 'POST /api/robots/:robot_id/publishers/:slug',
  access: 'robot',
  effect: 'destructive',
  approval: 'chat',
  approvalRule: "The exposure's own level.",
  action: 'publish.start',
  title: 'Publish a message',
  description:
    "Send a message to a publisher, such as a velocity. When messages stop, the robot's failsafe brings it to rest. " +
    'Usually it answers with a proposal: quote it to the person, and only on their yes call again with ' +
    'confirmation_token. result.sent counts messages sent, not delivered: read a datapoint to see the effect.',
  input: z.strictObject({
    robot_id: robotId,
    slug: slug('From robot_describe.'),
    params: paramsInput,
    duration_ms: z.int().min(1).max(10_000).optional().describe('Repeat the message for this long.'),
  }),
  output: z.object({
    sent: z.int(),
    stopped: z.object({ code: z.string(), message: z.string() }).optional(),
    note: z.string().optional(),
  }),

  async plan(context, { robot_id, slug, params: given, duration_ms }) {
    const addressed = await address(context, [robot_id], slug, ['publisher']);
    const timeoutMs = Math.max(
      ...addressed.map(({ command }) => ('failsafe' in command ? command.failsafe.timeout_ms : 0)),
    );
    const [inspected] = await inspect(context, addressed, given, checkDuration(duration_ms, timeoutMs));
    if (!inspected) throw new Error('One robot was addressed.');
    const { robot, command, params, order, obstacles, warnings } = inspected;
    if (obstacles[0]) throw refusalOf(obstacles[0], obstacles);

    const target = targetOf(addressed, slug);
    const what = `Publish ${slug} on ${quoted(robot.name)}${withParams(Object.keys(command.parameters), params)}`;
    const howLong = `The robot may act for up to ${seconds((duration_ms ?? 0) + timeoutMs)}, until its failsafe stops it`;

    async function finish(after: Context): Promise<Published> {
      const connectionId = after.caller.connection?.id ?? null;
      const outcome = await sendPublication(after, robot, { ...order, params, durationMs: duration_ms, connectionId });
      const end = { target, details: { slug, ...outcome }, proposalId: context.proposal?.id };
      await recordOutcome(after, { action: 'publish.end', ...end });
      if ('refused' in outcome) throw refusalOf(outcome.refused);
      return outcome;
    }

    return {
      summary: `${what} ${duration_ms === undefined ? 'once' : `for ${seconds(duration_ms)}`}. ${howLong}`,
      danger: command.danger === undefined ? null : oneLine(command.danger, 2000),
      target,
      basis: basisOf(addressed),
      approval: command.approval,
      warnings,
      checks: ['parameters', 'online', 'configuration', 'interlocks', 'failsafe', 'not_held'],
      details: { slug, warnings },
      apply: async () => ({ sent: 0, note: NOT_COUNTED }),
      finish,
    };
  },

  headline: ({ sent, stopped, note }) =>
    stopped ? `Publishing ended early, after ${counted(sent, 'message')}. ${stopped.message}` : note,
});

function checkDuration(durationMs: number | undefined, timeoutMs: number): Violation[] {
  const { min, max } = TIMED_FAILSAFE_MS;
  if (durationMs === undefined || (timeoutMs >= min && timeoutMs <= max)) return [];
  const message = `needs a failsafe timeout of ${min} to ${max} ms, and this publisher's is ${timeoutMs}; leave it out`;
  return [{ field: 'duration_ms', rule: 'failsafe', message }];
}
