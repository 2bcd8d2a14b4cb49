import { setTimeout as sleep } from 'node:timers/promises';
import { say } from './ledger.ts';
import { comesTrue } from './patience.ts';
import type { Robot } from './robot.ts';
import type { Service } from './service.ts';
import type { Setting } from './wire.ts';

const CALM_MS = { least: 1000, most: 30_000 };
const COMMANDS_BETWEEN_FAULTS = 15;

/** Each kind of fault in a random order, over and over. Links drop all the while; see relay.ts. */
export async function causeFaults(setting: Setting, robots: Robot[], isOver: () => boolean): Promise<void> {
  const { installation, ledger, dice } = setting;
  const { replicas, nats } = installation;

  async function bounce(service: Service, signal: NodeJS.Signals): Promise<void> {
    await service.end(signal);
    await dice.pause(1000);
    await service.start();
  }

  /** Lasts until work has resumed, or on a slow machine one fault would follow another with nothing to disturb. */
  async function calm(): Promise<void> {
    const [wanted, end] = [ledger.runs.size + COMMANDS_BETWEEN_FAULTS, performance.now() + CALM_MS.most];
    await sleep(CALM_MS.least + dice.below(CALM_MS.least));
    await comesTrue(async () => ledger.runs.size >= wanted || performance.now() > end || isOver());
  }

  const faults: [Parameters<typeof ledger.count>[0], () => Promise<void>][] = [
    ['servers killed', () => bounce(dice.pick(replicas), 'SIGKILL')],
    ['servers killed', () => bounce(dice.pick(replicas), 'SIGKILL')],
    ['servers stopped', () => bounce(dice.pick(replicas), 'SIGTERM')],
    ['PostgreSQL restarts', () => installation.restartPostgres('SIGINT')],
    ['PostgreSQL restarts', () => installation.restartPostgres('SIGQUIT')],
    ['bridge restarts', () => dice.pick(robots).restartBridge()],
  ];
  if (nats) faults.push(['NATS restarts', () => bounce(nats, 'SIGKILL')]);

  for (;;) {
    for (const [tally, cause] of dice.shuffled(faults)) {
      await calm();
      if (isOver()) return;
      say(`Fault: ${tally} + 1`);
      await cause();
      ledger.count(tally);
    }
  }
}
