import type { Actor, Deed } from './actor.ts';
import { COMMANDING } from './commands.ts';
import type { Dice } from './dice.ts';
import { doorsOf, type Person } from './doors.ts';
import { causeFaults } from './faults.ts';
import { install } from './installation.ts';
import { type Ledger, say } from './ledger.ts';
import { foundOrg, type Org } from './org.ts';
import { lookAround, lookOverOrg, lookThroughCamera, reachAcross } from './reading.ts';
import { checkRecords } from './records.ts';
import { checkRecovery } from './recovery.ts';
import { startRelay } from './relay.ts';
import { type Comeback, revokeSomebody } from './revocation.ts';
import type { Setting } from './wire.ts';
import { WRITING } from './writes.ts';

const LONGEST_PAUSE_MS = 300;
const OVERTIME_MS = 300_000;

export async function soak(ledger: Ledger, dice: Dice, seconds: number, interrupted: AbortSignal): Promise<void> {
  await using installation = await install(ledger);
  const settingOf = (name: string): Setting => ({ installation, ledger, dice: dice.of(name) });
  using relay = await startRelay(settingOf('relay'));
  await using first = await foundOrg(settingOf('first org'), 'tenant1', relay.url);
  await using second = await foundOrg(settingOf('second org'), 'tenant2', relay.url);
  const orgs = [first, second];

  const comebacks: Comeback[] = [];
  const revoke: Deed = async (admin) => {
    const comeback = await revokeSomebody(admin);
    if (comeback) comebacks.push(comeback);
  };
  const comeBack: Deed = async ({ dice }) => comebacks.length > 0 && dice.pick(comebacks)();

  // The run goes on until enough has happened, so that a slow machine does not fail it.
  const end = performance.now() + seconds * 1000;
  let failed = false;
  const isOver = (): boolean =>
    failed || interrupted.aborted || performance.now() > end + (ledger.lacking().length > 0 ? OVERTIME_MS : 0);

  async function act(name: string, org: Org, person: Person, deeds: Deed[]): Promise<void> {
    const setting = settingOf(`${org.tag} ${name}`);
    const actor: Actor = {
      ...setting,
      person,
      doors: doorsOf(setting, person),
      org,
      otherOrg: org === first ? second : first,
    };
    const plan = setting.dice.of('plan');
    while (!isOver()) {
      await plan.pick(deeds)(actor);
      await plan.pause(LONGEST_PAUSE_MS);
    }
  }

  say(`Started, on ${installation.replicas.length} server(s).`);
  relay.unreliable = true;
  const robots = orgs.flatMap((org) => org.robots);
  const activities = [
    causeFaults(settingOf('faults'), robots, isOver),
    ...orgs.flatMap((org) => [
      act('owner', org, org.owner, [...WRITING, lookAround, lookOverOrg, lookThroughCamera, reachAcross]),
      act('newcomers', org, org.owner, [revoke, revoke, comeBack]),
      ...org.members.map((member, index) =>
        act(`member ${index}`, org, member, [...COMMANDING, lookAround, lookThroughCamera, reachAcross]),
      ),
    ]),
  ];
  // All must have ended before anything is torn down, or a fault under way would start a process after the clean-up.
  await Promise.all(activities.map((activity) => activity.catch(() => (failed = true))));
  await Promise.all(activities);
  interrupted.throwIfAborted();
  for (const lack of ledger.lacking()) ledger.violate('enough', `Only ${lack}.`);

  say('The faults have stopped.');
  relay.unreliable = false;
  await checkRecovery(settingOf('recovery'), orgs);
  for (const comeback of comebacks) await comeback();
  await checkRecords(settingOf('records'));
}
