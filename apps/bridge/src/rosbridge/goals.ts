import { randomUUID } from 'node:crypto';
import { isRecord } from '@fleetless/contracts/config/runtime';
import { z } from 'zod';
import type { Driver, Endpoint, Goal, Outcome } from '../driver.ts';
import { explain } from '../problem.ts';
import { preflight } from './services.ts';
import type { Session } from './session.ts';
import { type RosFrame, type RosSocket, reasonOf } from './socket.ts';

const CANCEL_AGAIN_MS = 500;
const BLOCKED_MS = 1000;
const CANCEL_ALL_MS = 3000;

/** From `action_msgs/msg/GoalStatus`. */
const STATUS = { succeeded: 4, cancelled: 5, aborted: 6 };

const cancelResponse = z.object({ goals_canceling: z.array(z.object({ goal_id: z.object({ uuid: z.string() }) })) });

/** Each goal has a socket of its own, which it blocks unless rosbridge runs with threads. */
export function sendGoal(
  session: Session,
  ...[action, goal, patienceMs, onFeedback]: Parameters<Driver['sendGoal']>
): Goal {
  const id = randomUUID();
  const { promise: outcome, resolve, reject } = Promise.withResolvers<Outcome>();
  let socket: RosSocket | undefined;
  let cancelled = false;
  let heardAt = 0;

  function onFrame(frame: RosFrame): void {
    if (frame.id !== id) return;
    heardAt = performance.now();
    if (frame.op === 'action_feedback' && isRecord(frame.values)) onFeedback(frame.values);
    if (frame.op === 'action_result') resolve(outcomeOf(frame));
  }

  async function start(): Promise<void> {
    const args = await preflight(session, 'actions', action, goal);
    const opened = await session.connect(onFrame);
    void outcome.then(opened.close, opened.close);
    if (cancelled) return;

    opened.send({ op: 'send_action_goal', id, action: action.name, action_type: action.type, args, feedback: true });
    socket = opened;
    await opened.closed;
    resolve(lost('disconnected', 'The connection to rosbridge was lost.'));
  }

  /** rosbridge ignores a cancel that comes before the goal is accepted, and says nothing, so it is repeated. */
  function insist(on: RosSocket): void {
    const ask = (): void => {
      if (on.isOpen()) on.send({ op: 'cancel_action_goal', id, action: action.name });
      if (performance.now() - heardAt > patienceMs) resolve(lost('timeout', 'The robot did not answer the cancel.'));
    };
    heardAt = performance.now();
    const asking = setInterval(ask, CANCEL_AGAIN_MS);
    void outcome.then(() => clearInterval(asking));
    ask();
  }

  /** On a blocked socket the cancel waits behind its own goal. The action's cancel service is the only other way. */
  async function bypassIfBlocked(on: RosSocket): Promise<void> {
    const probe = on.call(session.rosapi.path('get_ros_version'), {}, BLOCKED_MS);
    if ((await probe.then(() => undefined, explain))?.code === 'timeout') await cancelAll(session, action);
  }

  start().catch(reject);
  return {
    outcome,
    cancel() {
      if (!socket) resolve({ state: 'cancelled' });
      else if (!cancelled) insist(socket);
      // If this fails too, the goal's silence will tell.
      if (socket) bypassIfBlocked(socket).catch(() => {});
      cancelled = true;
    },
  };
}

export async function cancelAll({ connect }: Session, { name }: Endpoint): Promise<string[]> {
  const socket = await connect();
  // A request that names no goal and no time cancels them all.
  const response = await socket.call(`${name}/_action/cancel_goal`, {}, CANCEL_ALL_MS).finally(socket.close);
  return cancelResponse
    .parse(response)
    .goals_canceling.map(({ goal_id }) => Buffer.from(goal_id.uuid, 'base64').toString('hex'));
}

/** `result: true` only means that a result came. It is the status that tells how the goal ended. */
function outcomeOf(frame: RosFrame): Outcome {
  if (frame.result !== true) return { state: 'failed', error: { code: 'rejected', message: reasonOf(frame) } };
  const result = frame.values ?? null;
  if (frame.status === STATUS.succeeded) return { state: 'succeeded', result };
  if (frame.status === STATUS.cancelled) return { state: 'cancelled', result };
  if (frame.status === STATUS.aborted) {
    return { state: 'failed', result, error: { code: 'aborted', message: 'The robot aborted the goal.' } };
  }
  const message = 'The goal has ended, but rosbridge did not say how. Upgrade rosbridge_suite.';
  return { state: 'lost', result, error: { code: 'no_status', message } };
}

function lost(code: string, cause: string): Outcome {
  const message = `${cause} The goal may still be running: cancel this action without a job id to stop it.`;
  return { state: 'lost', error: { code, message } };
}
