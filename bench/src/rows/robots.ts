import { connectFleet } from '../harness/fleet.ts';
import { inTurn, pick, type Work } from '../harness/load.ts';
import { bearer, mcpShot } from '../harness/mcp.ts';
import { type Contender, compare, observe, type Processes, type Row, underLoad } from '../harness/measure.ts';
import type { Program } from '../harness/processes.ts';
import type { Tenant } from '../harness/tenant.ts';
import { startPeer } from '../peers/start.ts';
import { reads, type Stage } from './stage.ts';

/** A confirmed command and a question to the whole fleet, each against one read. */
export async function* latencyRows({ site, tenant, pace }: Stage): AsyncGenerator<Row> {
  const alone = (work: Work): Contender => underLoad(site, { connections: 1, work });
  const { read, command, filter } = await compare(
    { read: alone(reads(tenant)), command: alone(commands(tenant)), filter: alone(filters(tenant)) },
    // A command takes ten times as long as a read, so the compiler sees it that much less often.
    { ...pace, warmUpSeconds: 3 * pace.warmUpSeconds },
  );
  yield { name: 'command_vs_read', ratio: read.p50_ms / command.p50_ms, target: 0.1, figures: { command, read } };
  yield { name: 'fleet_filter_vs_read', ratio: read.p50_ms / filter.p50_ms, target: 0.1, figures: { filter, read } };
}

function commands({ people, robotIds }: Tenant): Work {
  return async (line, turn) => {
    const headers = bearer(pick(people, turn).token);
    const given = { robot_id: pick(robotIds, turn * 7), slug: 'beep' };
    const proposal = await line.fire(
      mcpShot('handshake', headers, { name: 'service_call', arguments: given }, 'mcp_cf_'),
    );
    const confirmed = { ...given, confirmation_token: /mcp_cf_[\w-]+/.exec(proposal.toString())?.[0] };
    await line.fire(
      mcpShot('handshake', headers, { name: 'service_call', arguments: confirmed }, '"state":"succeeded"'),
    );
  };
}

function filters({ people, robotIds }: Tenant): Work {
  const call = { name: 'robots_list', arguments: { where: { slug: 'battery', op: 'lt', value: 30 } } };
  return inTurn(
    people.map(({ token }) => mcpShot('handshake', bearer(token), call, `\\"total\\":${robotIds.length * 0.3},`)),
  );
}

export async function* ingestRows({ site, tenant, fleet, pace }: Stage): AsyncGenerator<Row> {
  await using peer = await startPeer('ws');
  await using peerFleet = await connectFleet(peer.port, tenant);
  const flood =
    (server: Processes, robots: Program): Contender =>
    (seconds) =>
      observe(server, async () => {
        const started = performance.now();
        return { count: Number(await robots.ask(`flood ${seconds}`)), seconds: (performance.now() - started) / 1000 };
      });

  const figures = await compare({ ours: flood(site, fleet), peer: flood(peer, peerFleet) }, pace);
  const { count } = pick(await site.sql<{ count: number }>('SELECT count(DISTINCT robot_id)::int FROM samples'), 0);
  if (count < tenant.robotIds.length) throw new Error(`Only ${count} robots have history.`);
  // The robots' process is the limit of both rates on a small machine, so the CPU that a sample costs is compared too.
  const ratio = Math.min(
    figures.ours.per_second / figures.peer.per_second,
    figures.peer.cpu_us / (figures.ours.cpu_us + figures.ours.postgres_cpu_us),
  );
  yield { name: 'samples_vs_ws', ratio, target: 0.5, figures };
}
