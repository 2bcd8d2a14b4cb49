import { type Actor, insist } from './actor.ts';
import { type Answer, doorsOf } from './doors.ts';
import { type Account, connectTool, type Tool } from './sign-in.ts';

/**
 * A new member signs in and uses their tool for a while. They have done nothing to be refused for, so whatever fails
 * meanwhile, no answer may be a no. Gives nothing if a fault got in the way.
 */
export async function welcome(admin: Actor): Promise<{ account: Account; tool: Tool } | undefined> {
  const { ledger, dice, org } = admin;
  const account = await org.hire().catch(() => undefined);
  const tool = account && (await connectTool(admin, account));
  if (!tool) return undefined;
  if ('refused' in tool) {
    ledger.violate('signed_in', `A sign-in was refused: ${tool.refused}`);
    return undefined;
  }
  ledger.count('sign-ins');

  function expectYes(what: string, answer: Answer): boolean {
    if (answer.kind === 'no') ledger.violate('signed_in', `${what} of ${account?.email} got ${answer.code}`);
    return answer.kind === 'yes';
  }

  for (let rounds = 1 + dice.below(3); rounds > 0; rounds--) {
    // Real clients refresh several times at once, and again with a token that they have spent.
    const pair = dice.pick(tool.tokens);
    const refreshes = Array.from({ length: 1 + dice.below(2) }, () => insist(admin, () => tool.refresh(pair)));
    for (const answer of await Promise.all(refreshes)) if (expectYes('A refresh', answer)) ledger.count('refreshes');
    const doors = doorsOf(admin, { ...tool.person, token: dice.pick(tool.tokens).access_token });
    expectYes('A token', await doors.mcp('robots_list', {}));
  }

  if (dice.oneIn(2)) await signOut(admin, tool);
  return { account, tool };
}

/** It ends the browser's session, and leaves the tool connected. */
async function signOut(admin: Actor, { browser, person }: Tool): Promise<void> {
  const { installation, ledger } = admin;
  const page = await browser.submit(await browser.open('/logout'), {});
  if (page?.location.pathname !== '/login') return;
  ledger.count('sign-outs');

  for (const replica of installation.replicas) {
    const doors = doorsOf(admin, person, replica);
    const [session, token] = [await doors.rest('GET /api/auth/me'), await doors.mcp('robots_list', {})];
    if (session.kind === 'yes') ledger.violate('revoked', `The session of ${person.id} outlived its sign-out.`);
    if (token.kind === 'no') ledger.violate('signed_in', `A sign-out left the tool of ${person.id} ${token.code}.`);
  }
}
