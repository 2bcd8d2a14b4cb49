import { connectFleet } from '../harness/fleet.ts';
import { median, observe, type Row } from '../harness/measure.ts';
import { memoryMiB } from '../harness/processes.ts';
import { openSite } from '../harness/site.ts';
import { makeTenant } from '../harness/tenant.ts';
import { rounded } from '../report.ts';

const ROBOTS = 5000;
const SECONDS = 600;
const LIMIT_MIB = 1024;

/** One server of its own with 5,000 robots at a sample a second each, for ten minutes; then all reconnect at once. */
export async function* capacityRows(): AsyncGenerator<Row> {
  await using site = await openSite();
  await using fleet = await connectFleet(site.port, await makeTenant(site, { people: 1, robots: ROBOTS }));

  const memory: number[] = [];
  using _sampling = setInterval(() => memory.push(memoryMiB(site.pid)), 1000);
  const steady = await observe(site, async () => {
    const connected = Number(await fleet.ask(`steady ${SECONDS}`));
    if (connected !== ROBOTS) throw new Error(`Only ${connected} robots stayed connected.`);
    return { count: ROBOTS * SECONDS, seconds: SECONDS };
  });
  const fifth = Math.floor(memory.length / 5);
  const [early, late] = [median(memory.slice(fifth, 2 * fifth)), median(memory.slice(-fifth))];

  const reconnectMs = Number(await fleet.ask('reconnect'));
  const peak = Math.max(...memory, memoryMiB(site.pid));
  const notes = [
    `at most ${rounded(peak)} MiB`,
    `all ${ROBOTS} reconnected at once in ${rounded(reconnectMs / 1000)} s`,
  ];
  yield { name: 'memory_of_5000_robots_vs_1_gib', ratio: LIMIT_MIB / peak, target: 1, figures: { steady }, notes };
  const growth = [`${rounded(early)} MiB in minutes 3 and 4, ${rounded(late)} MiB in minutes 9 and 10`];
  yield { name: 'memory_early_vs_late', ratio: early / late, target: 0.9, figures: {}, notes: growth };
}
