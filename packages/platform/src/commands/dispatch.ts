import { type Params, wireParameters } from '@fleetless/contracts/config';
import { type ErrorBody, Refusal } from '@fleetless/contracts/errors';
import type { BridgeFrame } from '@fleetless/contracts/frames';
import type { AccessServices } from '../access/index.ts';
import { DEADLINE_MS, type Jobs } from '../jobs/index.ts';
import type { Fleet, Link, OFFLINE } from '../robots/index.ts';
import type { Runtime } from '../runtime/index.ts';
import { busy, commandOn, type Order, type Readiness, type ReadingOf, readinessOf } from './obstacles.ts';
import { createPublishers, type Publication, type Published } from './publishers.ts';

const CANCEL_ANSWER_MS = 5000;

type OnHolder<In, Out> = (orgId: string, robotId: string, input: In) => Promise<Out | typeof OFFLINE>;

/** The link on which a command was checked. It is sent on that one or not at all. */
type Checked = { linkId: string };
type Refused = { refused: ErrorBody };
export type CancelAnswer = Pick<BridgeFrame<'cancel_result'>, 'goals' | 'error'>;

/** What only the replica that holds a robot's socket can do. */
export interface Dispatch {
  inspect: OnHolder<Order, Readiness & Checked>;
  invoke: OnHolder<Order & Checked & { jobId: string; params: Params }, Refused | null>;
  publish: OnHolder<Publication & Checked, Refused | Published>;
  /** `jobId` is null for whatever runs. */
  cancel: OnHolder<{ slug: string; jobId: string | null; ours: boolean }, CancelAnswer>;
  endPublish: OnHolder<string, void>;
}

const RECONNECTED: ErrorBody = {
  code: 'robot_offline',
  message: "The robot's link dropped just before the command was to be sent. Try again.",
};
const OVERTAKEN: ErrorBody = { code: 'conflict', message: 'It was cancelled or given up before it could be sent.' };

export function createDispatch(
  parts: Runtime & AccessServices & { fleet: Fleet; jobs: Jobs; readingOf: ReadingOf },
): Dispatch {
  const { fleet, jobs, readingOf } = parts;
  const publishers = createPublishers(parts, (link, order) => inspect(link, order).obstacles[0]);

  function inspect(link: Link, order: Order): Readiness & Checked {
    const { obstacles, warnings } = readinessOf(link, order, readingOf);
    const goal = jobs.boardOf(link).externalOn(order.slug);
    const taken = goal ? busy(link.robotId, order.slug, goal.id) : publishers.heldAgainst(link, order);
    return { obstacles: taken ? [...obstacles, taken] : obstacles, warnings, linkId: link.id };
  }

  function lastCheck(link: Link, order: Order & Checked): ErrorBody | undefined {
    return link.isOpen && link.id === order.linkId ? inspect(link, order).obstacles[0] : RECONNECTED;
  }

  return {
    inspect: fleet.onHolder('commands.inspect', inspect),

    invoke: fleet.onHolder('commands.invoke', (link, order: Parameters<Dispatch['invoke']>[2]) => {
      const { jobId, slug, params } = order;
      const board = jobs.boardOf(link);
      const command = commandOn(link, order);
      const refused = board.hasKnown(jobId) ? OVERTAKEN : lastCheck(link, order);
      if (refused || !command || command.kind === 'publisher') return { refused: refused ?? OVERTAKEN };

      const patience_ms = DEADLINE_MS[command.kind];
      link.send({ type: 'invoke', job_id: jobId, slug, params: wireParameters(command, params), patience_ms });
      board.sent(jobId, slug, patience_ms);
      return null;
    }),

    publish: fleet.onHolder('commands.publish', async (link, publication: Publication & Checked) => {
      const command = commandOn(link, publication);
      const refused = lastCheck(link, publication);
      if (refused || command?.kind !== 'publisher') return { refused: refused ?? OVERTAKEN };
      return publishers.publish(link, command, publication);
    }),

    cancel: fleet.onHolder(
      'commands.cancel',
      async (link, { slug, jobId, ours }: Parameters<Dispatch['cancel']>[2]) => {
        const board = jobs.boardOf(link);
        const asked = link.ask('cancel', { slug, job_id: jobId, ...(ours && { own_only: true }) }, CANCEL_ANSWER_MS);
        // A job that is committed and not yet sent must not start after its cancel.
        if (ours && jobId) board.query(board.adopt([{ id: jobId, slug }]));

        const answer = await jobs.within(2 * CANCEL_ANSWER_MS, asked);
        if (!answer) throw new Refusal('unavailable', 'The server is shutting down.');
        return { goals: answer.goals, error: answer.error };
      },
    ),

    endPublish: fleet.onHolder('commands.end_publish', publishers.cancel),
  };
}
