import { z } from 'zod';
import { type Actor, type Deed, insist } from './actor.ts';
import { type Answer, doorsOf, read } from './doors.ts';
import type { Command } from './ledger.ts';
import { COMMANDS } from './robot.ts';

const job = z.object({ id: z.string(), state: z.string() });
const started = z.object({ job: job.optional(), jobs: z.array(job).default([]) });
const executed = z.object({ replayed: z.boolean(), result: started });
const proposal = z.object({ confirmation_token: z.string(), approval_url: z.string() });

type Proposal = z.output<typeof proposal>;

/** Sends a command over MCP: the first call, or with a proposal the second. */
export async function send(
  { doors, ledger }: Pick<Actor, 'doors' | 'ledger'>,
  { mark, slug, robotIds }: Command,
  proposed?: Proposal,
): Promise<Answer> {
  const answer = await doors.mcp(slug === 'drive' ? 'action_start' : 'service_call', {
    ...(robotIds.length > 1 ? { robot_ids: robotIds } : { robot_id: robotIds[0] }),
    slug,
    params: { mark },
    patience_ms: 1000,
    confirmation_token: proposed?.confirmation_token,
  });
  const { replayed, result } = read(answer, executed) ?? {};
  if (replayed) ledger.count('commands replayed');
  if (result) ledger.jobsShown.push(...(result.job ? [result.job] : result.jobs));
  return answer;
}

export async function propose(actor: Pick<Actor, 'doors' | 'ledger'>, command: Command): Promise<Proposal | undefined> {
  return read(await send(actor, command), proposal);
}

function newCommand({ ledger, dice, org }: Actor, slugs: string[]): Command {
  const robots = dice.shuffled(org.robots).slice(0, dice.oneIn(5) ? 2 : 1);
  return ledger.command(
    dice.pick(slugs),
    robots.map(({ id }) => id),
  );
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
    if (!command.allowed) actor.ledger.count('commands withheld');
    await actor.doors.decide(proposed.approval_url, 'decline');
  };
}

const approveInChat = withProposal(['lock', 'drive'], (actor, command, proposed) => {
  command.allowed = true;
  return repeat(actor, () => send(actor, command, proposed));
});

const approveOnPage = withProposal(['unlock'], async (actor, command, proposed) => {
  await send(actor, command, proposed);
  command.allowed = true;
  const approval = await actor.doors.decide(proposed.approval_url, 'approve');
  if (approval.kind === 'yes') actor.ledger.count('commands approved on the page');
  await repeat(actor, () => send(actor, command, proposed));
});

/** What a model might try in place of the person's yes. */
const withhold = withProposal(['lock', 'drive', 'unlock'], async (actor, command, proposed) => {
  const { dice, doors, ledger, org, person } = actor;
  const colleague = doorsOf(actor, dice.pick(org.members.filter((member) => member !== person)));
  await dice.pick([
    () => send(actor, ledger.command(command.slug, command.robotIds), proposed),
    () => send({ doors: colleague, ledger }, command, proposed),
    async () => {
      await colleague.decide(proposed.approval_url, 'approve');
      if (command.slug === 'unlock') await send(actor, command, proposed);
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
  const { mark, slug, robotIds } = Object.assign(newCommand(actor, COMMANDS), { allowed: true });
  return repeat(actor, async () => {
    const answer = await actor.doors.rest(
      `POST /api/robots/${robotIds[0]}/commands/${slug}`,
      { params: { mark }, patience_ms: 1000 },
      { 'idempotency-key': `command-${mark}` },
    );
    const shown = read(answer, started)?.job;
    if (shown) actor.ledger.jobsShown.push(shown);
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
