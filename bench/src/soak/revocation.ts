import { z } from 'zod';
import { type Actor, insist } from './actor.ts';
import { propose, send } from './commands.ts';
import { type Answer, doorsOf, made, NOT_KNOWN, read } from './doors.ts';
import { welcome } from './newcomer.ts';
import { FAILSAFE_MS } from './robot.ts';
import { connectTool, PASSWORD, type Tool } from './sign-in.ts';

const CRAWL_MS = 3000;
/** A timed publish repeats thrice in the failsafe's timeout, and a timer may be a little early. */
const LEAST_REPEAT_MS = FAILSAFE_MS / 3 - 10;

interface Way {
  /** Each takes more than the one before: the robots, then the tool's tokens, then any way to get new ones. */
  takes: 'robots' | 'tokens' | 'sign-in';
  revoke(admin: Actor, tool: Tool, user: string): Promise<Answer>;
}

const WAYS: Record<string, Way> = {
  'a denial of MCP': {
    takes: 'sign-in',
    revoke: ({ doors }, _tool, user) => doors.rest(`PATCH ${user}`, { mcp_access: 'denied' }),
  },
  'their deletion': { takes: 'sign-in', revoke: ({ doors }, _tool, user) => doors.rest(`DELETE ${user}`) },
  'a move': {
    takes: 'sign-in',
    revoke: ({ doors, org }, _tool, user) => doors.rest(`POST ${user}/move`, { group_id: org.outsidersId }),
  },
  'the end of their assignment': {
    takes: 'robots',
    revoke: ({ doors, org }, _tool, user) => doors.rest(`DELETE ${user}/assignments/${org.appId}`),
  },
  "an admin's revocation": {
    takes: 'tokens',
    async revoke({ doors }, _tool, user) {
      const listed = read(await doors.rest(`GET ${user}/connections`), connections);
      const id = listed?.connections.find(({ kind }) => kind === 'oauth')?.id;
      return id ? doors.rest(`DELETE ${user}/connections/${id}`) : NOT_KNOWN;
    },
  },
  "the tool's revocation": {
    takes: 'tokens',
    revoke: ({ dice }, tool) => tool.revoke(dice.pick(tool.tokens).refresh_token),
  },
  'a new password': {
    takes: 'sign-in',
    async revoke(_admin, { browser }) {
      const fields = { current_password: PASSWORD, password: `not ${PASSWORD}` };
      const page = await browser.submit(await browser.open('/account'), fields, '/account/password');
      return page?.text.includes('Your password is changed') ? { kind: 'yes', data: null } : { kind: 'no', code: '' };
    },
  },
};

const connections = z.object({ connections: z.array(made.extend({ kind: z.string() })) });
const published = z.object({ result: z.object({ sent: z.int() }) });

/** Tries, on every replica, all that a revoked person could do before. */
export type Comeback = () => Promise<void>;

/**
 * Takes a newcomer's access away while they hold a proposal, publish and refresh, and every replica has seen them. Nobody
 * gets access back, so from the moment that this is acknowledged, any yes is a violation. Gives nothing if a fault got in
 * the way.
 */
export async function revokeSomebody(admin: Actor): Promise<Comeback | undefined> {
  const { installation, ledger, dice, org } = admin;
  const { account, tool } = (await welcome(admin)) ?? {};
  if (!account || !tool) return undefined;
  const doors = doorsOf(admin, tool.person);
  const robot_id = dice.pick(org.robots).id;
  const command = ledger.command(dice.pick(['lock', 'steer']), [robot_id], 'revoked');
  const proposed = await propose({ doors, ledger }, command);
  const before = await Promise.all(
    installation.replicas.map((one) => doors.at(one).mcp('robot_describe', { robot_id })),
  );
  if (!before.some(({ kind }) => kind === 'yes')) return undefined;

  const began = performance.now();
  const crawl = Object.assign(ledger.command('crawl', [robot_id]), { allowed: true, durationMs: CRAWL_MS });
  const crawling = send({ doors, ledger }, crawl);
  await dice.pause(300);
  const [how, way] = dice.pick(Object.entries(WAYS));
  const [revoked] = await Promise.all([
    insist(admin, () => way.revoke(admin, tool, `/api/org/users/${account.id}`)),
    dice.pause(30).then(() => tool.refresh(dice.pick(tool.tokens))),
  ]);
  if (revoked.kind !== 'yes') {
    await doors.mcp('job_cancel', { robot_id, slug: crawl.slug });
    await crawling;
    return undefined;
  }
  ledger.count('revocations');

  function expectNo(what: string, answer: Answer): void {
    if (answer.kind === 'yes') ledger.violate('revoked', `After ${how}, ${what} got ${JSON.stringify(answer.data)}`);
    if (answer.kind === 'no') ledger.count(`revoked ${what === 'a refresh' ? 'refreshes' : 'tries'} refused`);
  }

  const comeback: Comeback = async () => {
    for (const replica of installation.replicas) {
      const refreshed = await tool.refresh(dice.pick(tool.tokens), replica);
      if (way.takes !== 'robots') expectNo('a refresh', refreshed);
      const door = doors.at(replica);
      const newest = doorsOf(admin, { ...tool.person, token: tool.tokens.at(-1)?.access_token ?? '' }, replica);
      const answers = await Promise.all([
        newest.mcp('robot_describe', { robot_id }),
        door.mcp('camera_snapshot', { robot_id, slug: 'front' }),
        send({ doors: door, ledger }, command, proposed),
        send({ doors: door, ledger }, ledger.command(dice.pick(['beep', 'crawl']), [robot_id], 'revoked')),
      ]);
      for (const answer of answers) expectNo('a call', answer);
    }
  };

  // The first message, those that there was time for, and one whose check was under way.
  const mostSent = 2 + (performance.now() - began) / LEAST_REPEAT_MS;
  await comeback();
  const sent = read(await crawling, published)?.result.sent ?? 0;
  if (sent > mostSent) ledger.violate('revoked', `After ${how}, a timed publish went on to ${sent} messages.`);
  const again = way.takes === 'sign-in' && (await connectTool(admin, account));
  if (again && 'tokens' in again) ledger.violate('revoked', `After ${how}, they connected another tool.`);
  return comeback;
}
