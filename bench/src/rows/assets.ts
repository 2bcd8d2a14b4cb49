import { randomBytes } from 'node:crypto';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { uploadAsset } from '../harness/assets.ts';
import { inTurn, pick, shot } from '../harness/load.ts';
import { type Contender, compare, type Processes, type Row, underLoad } from '../harness/measure.ts';
import { memoryMiB } from '../harness/processes.ts';
import { startPeer } from '../peers/start.ts';
import { rounded } from '../report.ts';
import type { Stage } from './stage.ts';

const BYTES = 30_000_000;
const CONNECTIONS = 4;
const CROWD = 32;
const NAME = 'hull.stl';

export async function* assetRows({ site, tenant, pace }: Stage): AsyncGenerator<Row> {
  const body = randomBytes(BYTES);
  await using folder = await mkdtempDisposable(join(tmpdir(), 'fleetless-static-'));
  await writeFile(join(folder.path, NAME), body);
  await using peer = await startPeer('static', folder.path);

  const robotId = pick(tenant.robotIds, 0);
  const assetId = await uploadAsset(site, tenant, robotId, { kind: 'mesh', name: NAME, body });
  const link = await tenant.api<{ url: string }>(`GET /api/robots/${robotId}/assets/${assetId}/link`);
  const path = new URL(link.url).pathname;
  for (const url of [site.url + path, `http://127.0.0.1:${peer.port}/${NAME}`]) {
    if (!body.equals(await (await fetch(url)).bytes())) throw new Error(`${url} gave other bytes than were stored.`);
  }

  // A line takes an answer as ended only when exactly the announced number of bytes has come.
  const downloads = (server: Processes & { port: number }, from: string, connections: number): Contender =>
    underLoad(server, { connections, work: inTurn([shot(`GET ${from}`, {}, '', `content-length: ${BYTES}\r\n`)]) });
  const before = memoryMiB(site.pid);
  const figures = await compare(
    { ours: downloads(site, path, CONNECTIONS), peer: downloads(peer, `/${NAME}`, CONNECTIONS) },
    pace,
  );

  let peak = 0;
  using _sampling = setInterval(() => {
    peak = Math.max(peak, memoryMiB(site.pid));
  }, 20);
  await downloads(site, path, CROWD)(pace.seconds);
  const notes = [
    `${rounded(before)} MiB before, and at most ${rounded(peak)} MiB with ${CROWD} downloads (${(CROWD * BYTES) / 1e6} MB) under way`,
  ];
  const ratio = figures.ours.per_second / figures.peer.per_second;
  yield { name: 'asset_vs_fastify_static', ratio, target: 0.9, figures, notes };
}
