import { hashPassword } from '@fleetless/platform/passwords';
import { connectFleet } from '../harness/fleet.ts';
import { pick } from '../harness/load.ts';
import { type Contender, compare, type Row, underLoad } from '../harness/measure.ts';
import type { Site } from '../harness/site.ts';
import { makeTenant, type Tenant } from '../harness/tenant.ts';
import { reads, type Stage } from './stage.ts';

const PASSWORD = 'the password of the benchmark';
const CONNECTIONS = 32;

/** The same reads alone, and beside each kind of noisy neighbour. */
export async function* neighbourRows({ site, tenant, pace }: Stage): AsyncGenerator<Row> {
  const other = await makeTenant(site, { people: 100, robots: 1 });
  await site.sql('UPDATE users SET password_hash = $2 WHERE org_id = $1', [other.orgId, await hashPassword(PASSWORD)]);
  await using _online = await connectFleet(site.port, other);
  // A robot that floods may lose its link, so it is not the one that is read.
  await using robot = await connectFleet(site.port, await makeTenant(site, { people: 1, robots: 1 }));
  // The value of a robot that is offline comes from the database.
  const asleep = await makeTenant(site, { people: 100, robots: 1 });
  await (await connectFleet(site.port, asleep))[Symbol.asyncDispose]();

  const alone = underLoad(site, { connections: CONNECTIONS, work: reads(tenant) });
  const beside =
    (noise: (seconds: number) => Promise<unknown>): Contender =>
    async (seconds) =>
      (await Promise.all([alone(seconds), noise(seconds)]))[0];

  const { quiet, ...noisy } = await compare(
    {
      quiet: alone,
      sign_ins: beside((seconds) => signIns(site, other, seconds)),
      robot: beside((seconds) => robot.ask(`blast ${seconds}`)),
      tenant: beside(underLoad(site, { connections: CONNECTIONS, work: reads(other) })),
      tenant_offline: beside(underLoad(site, { connections: CONNECTIONS, work: reads(asleep) })),
    },
    // The p99 of a short round is its one worst moment.
    { ...pace, seconds: 3 * pace.seconds },
  );
  for (const [name, figures] of Object.entries(noisy)) {
    yield {
      name: `p99_beside_${name}`,
      ratio: quiet.p99_ms / figures.p99_ms,
      target: 1 / 3,
      figures: { beside: figures, quiet },
    };
  }
}

/** Sixteen browsers that sign in again and again. */
async function signIns({ url }: Site, { people }: Tenant, seconds: number): Promise<void> {
  const end = performance.now() + seconds * 1000;
  const form = await fetch(`${url}/login/password`);
  const cookie = form.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const _csrf = /name="_csrf" value="(.+?)"/.exec(await form.text())?.[1] ?? '';

  await Promise.all(
    Array.from({ length: 16 }, async (_, browser) => {
      const body = new URLSearchParams({
        _csrf,
        email: `${pick(people, browser).id}@bench.example`,
        password: PASSWORD,
      });
      while (performance.now() < end) {
        const { status } = await fetch(`${url}/login/password`, {
          method: 'POST',
          headers: { cookie },
          body,
          redirect: 'manual',
        });
        if (status !== 303) throw new Error(`A sign-in answered ${status}.`);
      }
    }),
  );
}
