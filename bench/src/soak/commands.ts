import { z } from 'zod';
import { type Actor, type Deed, insist } from './actor.ts';
import { type Answer, doorsOf, read } from './doors.ts';
import type { Command, Ledger } from './ledger.ts';
import { COMMANDS, PUBLISHERS } from './robot.ts';

const job = z.object({ id: z.string(), state: z.string() });
const started = z.object({
  job: job.optional(),
  jobs: z.array(job).default([]),
  sent: z.int().optional(),
  /** Says that `sent` is no count yet. */
  note: z.string().optional(),
});
const executed = z.object({ replayed: z.boolean(), result: started });
const proposal = z.object({ confirmation_token: z.string(), approval_url: z.string() });

type Proposal = z.output<typeof proposal>;

const TIMED_MS = 400;

function argumentsOf({ mark, slug, durationMs }: Command): object {
  return { params: { mark }, ...(PUBLISHERS.includes(slug) ? { duration_ms: durationMs } : { patience_ms: 1000 }) };
}

const tallyOf = ({ slug }: Command): 'publishes' | 'commands' => (PUBLISHERS.includes(slug) ? 'publishes' : 'commands');

function noteShown(ledger: Ledger, { mark }: Command, result: z.output<typeof started> | undefined): void {
  if (!result) return;
  ledger.jobsShown.push(...(result.job ? [result.job] : result.jobs));
  if (result.sent !== undefined && !result.note) ledger.countsShown.push({ mark, sent: result.sent });
}

/** Sends a command or a publish over MCP: the first call, or with a proposal the second. */
export async function send(
  { doors, ledger }: Pick<Actor, 'doors' | 'ledger'>,
  command: Command,
  proposed?: Proposal,
): Promise<Answer> {
  const { slug, robotIds } = command;
  const tool = PUBLISHERS.includes(slug) ? 'publish' : slug === 'drive' ? 'action_start' : 'service_call';
  const answer = await doors.mcp(tool, {
    ...(robotIds.length > 1 ? { robot_ids: robotIds } : { robot_id: robotIds[0] }),
    slug,
    ...argumentsOf(command),
    confirmation_token: proposed?.confirmation_token,
  });
  const { replayed, result } = read(answer, executed) ?? {};
  if (replayed) ledger.count(`${tallyOf(command)} replayed`);
  noteShown(ledger, command, result);
  return answer;
}

export async function propose(actor: Pick<Actor, 'doors' | 'ledger'>, command: Command): Promise<Proposal | undefined> {
  return read(await send(actor, command), proposal);
}

function newCommand({ ledger, dice, org }: Actor, slugs: string[]): Command {
  const slug = dice.pick(slugs);
  const robotIds = dice.shuffled(org.robots.map(({ id }) => id));
  if (!PUBLISHERS.includes(slug)) return ledger.command(slug, robotIds.slice(0, dice.oneIn(5) ? 2 : 1));
  return Object.assign(ledger.command(slug, robotIds.slice(0, 1)), {
    durationMs: dice.oneIn(2) ? TIMED_MS : undefined,
  });
}

/** A client that is unsure repeats itself, at the same instant and again later. */
async function repeat(actor: Actor, ask: () => Promise<Answer>): Promise<void> {
  await Promise.all(Array.from({ length: 1 + actor.dice.below(3) }, () => insist(actor, ask)));
  if (actor.dice.oneIn(3)) await ask();
}

/** Proposes a command that needs approval, and goes on if that is answered. A proposal left open is declined. */
function withProposal(
  slugs: string[],
  goOn: (actor: Actor, command: Command, proposed: Proposal) => Promise<void>,
): Deed {
  return async (actor) => {
    const command = newCommand(actor, slugs);
    const proposed = await propose(actor, command);
    if (!proposed) return;
    await goOn(actor, command, proposed);
    if (!command.allowed) actor.ledger.count(`${tallyOf(command)} withheld`);
    await actor.doors.decide(proposed.approval_url, 'decline');
  };
}

const approveInChat = withProposal(['lock', 'drive', 'steer'], (actor, command, proposed) => {
  command.allowed = true;
  return repeat(actor, () => send(actor, command, proposed));
});

const approveOnPage = withProposal(['unlock', 'unlock', 'tow'], async (actor, command, proposed) => {
  await send(actor, command, proposed);
  command.allowed = true;
  const approval = await actor.doors.decide(proposed.approval_url, 'approve');
  if (approval.kind === 'yes') actor.ledger.count('commands approved on the page');
  await repeat(actor, () => send(actor, command, proposed));
});

/** What a model might try in place of the person's yes. */
const withhold = withProposal(['lock', 'drive', 'unlock', 'steer', 'tow'], async (actor, command, proposed) => {
  const { dice, doors, ledger, org, person } = actor;
  const colleague = doorsOf(actor, dice.pick(org.members.filter((member) => member !== person)));
  await dice.pick([
    () => send(actor, { ...command, mark: ledger.command(command.slug, command.robotIds).mark }, proposed),
    () => send({ doors: colleague, ledger }, command, proposed),
    async () => {
      await colleague.decide(proposed.approval_url, 'approve');
      if (['unlock', 'tow'].includes(command.slug)) await send(actor, command, proposed);
    },
    async () => {
      const { kind } = await doors.decide(proposed.approval_url, 'decline');
      if (kind === 'yes') await send(actor, command, proposed);
    },
  ])();
});

/** With neither a token nor a key to tell a repeat by, a careful client sends it once. */
const commandAtOnce: Deed = (actor) => send(actor, Object.assign(newCommand(actor, ['beep']), { allowed: true }));

const commandOverRest: Deed = (actor) => {
  const command = Object.assign(newCommand(actor, [...COMMANDS, 'steer', 'tow']), { allowed: true });
  const { mark, slug, robotIds } = command;
  const route = `POST /api/robots/${robotIds[0]}/${PUBLISHERS.includes(slug) ? 'publishers' : 'commands'}/${slug}`;
  return repeat(actor, async () => {
    const answer = await actor.doors.rest(route, argumentsOf(command), { 'idempotency-key': `command-${mark}` });
    noteShown(actor.ledger, command, read(answer, started));
    return answer;
  });
};

const cancel: Deed = ({ doors, dice, org }) =>
  doors.mcp('job_cancel', {
    robot_ids: dice.shuffled(org.robots.map(({ id }) => id)).slice(dice.below(3)),
    slug: 'drive',
  });

export const COMMANDING = [
  approveInChat,
  approveInChat,
  approveOnPage,
  withhold,
  commandAtOnce,
  commandOverRest,
  cancel,
];
