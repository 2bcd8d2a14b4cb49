import { z } from 'zod';
import { send } from './commands.ts';
import { doorsOf, read } from './doors.ts';
import { runKey } from './ledger.ts';
import type { Org } from './org.ts';
import { comesTrue } from './patience.ts';
import type { Setting } from './wire.ts';

const live = z.object({ online: z.literal(true) });

/** With the faults over, every robot can be read and commanded through every replica, and no job stays open. */
export async function checkRecovery(setting: Setting, orgs: Org[]): Promise<void> {
  const { installation, ledger } = setting;

  async function reach(org: Org, robot_id: string): Promise<void> {
    for (const replica of installation.replicas) {
      const doors = doorsOf(setting, org.owner, replica);
      const works = await comesTrue(async () => {
        if (!read(await doors.mcp('datapoint_read', { robot_id, slug: 'status' }), live)) return false;
        const command = Object.assign(ledger.command('beep', [robot_id]), { allowed: true });
        await send({ doors, ledger }, command);
        return ledger.runs.has(runKey(command.mark, robot_id));
      });
      if (!works) return ledger.violate('recovers', `Robot ${robot_id} cannot be used through ${replica.url}.`);
    }
  }
  await Promise.all(orgs.flatMap((org) => org.robots.map(({ id }) => reach(org, id))));

  // A job whose replica was killed before it could send it is settled by the first look at it, or else by the sweep.
  await comesTrue(async () => {
    await Promise.all(orgs.map(({ owner }) => doorsOf(setting, owner).mcp('console_org_jobs_list', { limit: 1 })));
    const open = await installation.sql('SELECT FROM jobs WHERE ended_at IS NULL');
    return open.length === 0 && ledger.runs.values().every(({ state }) => state !== 'running');
  });
}
