import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inTurn, openLine, pick, type Work } from '../harness/load.ts';
import { bearer, type Era, mcpShot } from '../harness/mcp.ts';
import { compare, type Figures, type Row, underLoad } from '../harness/measure.ts';
import { type Peer, startPeer } from '../peers/start.ts';
import { reads, type Stage } from './stage.ts';

const TOOL_COUNT = 93;

/** Our guarded calls against unguarded ones. Each ratio is that of the slower of our two protocol eras. */
export async function* mcpRows(stage: Stage): AsyncGenerator<Row> {
  const { site, tenant, pace } = stage;
  const toolsFile = await saveTools(stage);
  await using sdk = await startPeer('sdk', toolsFile);
  await using lite = await startPeer('mcp-lite', toolsFile);
  await openSession(sdk);

  let replies = 0;
  const countedReads = (era: Era): Work => {
    const read = reads(tenant, era);
    return (line, turn) => read(line, turn).then(() => replies++);
  };
  // Within one session, no two requests under way may share an id.
  const nothing = (name: string, headers: Record<string, string>): Work =>
    inTurn(
      Array.from({ length: 8192 }, () =>
        mcpShot(
          'handshake',
          headers,
          { name, arguments: { robot_id: pick(tenant.robotIds, 0), slug: 'battery' } },
          '"done"',
        ),
      ),
    );
  const sdkCalls = nothing('datapoint_read', { 'mcp-session-id': 'session' });

  async function against(
    peer: Peer,
    theirs: Work,
    ours: (era: Era) => Work,
    connections: number,
    speed: (figures: Required<Figures>) => number,
  ): Promise<Pick<Row, 'ratio' | 'figures'>> {
    const figures = await compare(
      {
        handshake: underLoad(site, { connections, work: ours('handshake') }),
        stateless: underLoad(site, { connections, work: ours('stateless') }),
        peer: underLoad(peer, { connections, work: theirs }),
      },
      pace,
    );
    return { ratio: Math.min(speed(figures.handshake), speed(figures.stateless)) / speed(figures.peer), figures };
  }
  const rate = ({ per_second }: Figures): number => per_second;

  const loggedBefore = await loggedCalls(stage);
  yield { name: 'read_32_vs_sdk', target: 2, ...(await against(sdk, sdkCalls, countedReads, 32, rate)) };
  // A write has no output schema, which mcp-lite would have its tool fill.
  yield {
    name: 'read_256_vs_mcp_lite',
    target: 1.5,
    ...(await against(lite, nothing('publish', {}), countedReads, 256, rate)),
  };
  const single = await against(sdk, sdkCalls, countedReads, 1, ({ p50_ms }) => 1 / p50_ms);
  const logged = (await loggedCalls(stage)) - loggedBefore;
  if (logged !== replies) throw new Error(`${replies} replies, but ${logged} rows in the call log.`);
  const notes = [`${replies} replies and ${logged} call-log rows`, await revokeUnderLoad(stage)];
  yield { name: 'read_1_vs_sdk', target: 1 / 3, ...single, notes };

  const list = (era: Era, headers = bearer(tenant.adminToken)): Work =>
    inTurn([mcpShot(era, headers, null, '"name":"robots_list"')]);
  yield { name: 'list_vs_mcp_lite', target: 3, ...(await against(lite, list('handshake', {}), list, 32, rate)) };
}

async function post(port: number, headers: Record<string, string>, method: string, params: object): Promise<Response> {
  return fetch(`http://127.0.0.1:${port}/mcp`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
    body: JSON.stringify({ jsonrpc: '2.0', id: 0, method, params }),
  });
}

async function saveTools({ site, tenant }: Stage): Promise<string> {
  const response = await post(site.port, bearer(tenant.adminToken), 'tools/list', {});
  // The protocol fixes this shape.
  const { result } = (await response.json()) as { result: { tools: unknown[] } };
  if (result.tools.length !== TOOL_COUNT) throw new Error(`Expected ${TOOL_COUNT} tools, not ${result.tools.length}.`);
  const path = join(site.dataDir, 'tools.json');
  await writeFile(path, JSON.stringify(result.tools));
  return path;
}

async function openSession({ port }: Peer): Promise<void> {
  await post(port, {}, 'initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'bench', version: '1' },
  });
}

async function loggedCalls({ site }: Stage): Promise<number> {
  return pick(await site.sql<{ count: number }>('SELECT count(*)::int FROM calls'), 0).count;
}

/** While everyone else reads, one person is denied and allowed again and again; each next call must follow. */
async function revokeUnderLoad({ site, tenant }: Stage): Promise<string> {
  const [person, ...others] = tenant.people;
  const read = reads({ ...tenant, people: tenant.people.slice(0, 1) });
  const load = underLoad(site, { connections: 32, work: reads({ ...tenant, people: others }) })(1);
  let loaded = true;
  void load.finally(() => (loaded = false));

  using line = await openLine(site.port);
  let revocations = 0;
  for (; loaded; revocations++) {
    await tenant.api(`PATCH /api/org/users/${person?.id}`, { mcp_access: 'denied' });
    const answer = await read(line, 0).catch(String);
    if (!String(answer).includes('mcp_access_denied')) throw new Error('A call got through after its revocation.');
    await tenant.api(`PATCH /api/org/users/${person?.id}`, { mcp_access: 'default' });
    await read(line, 0);
  }
  await load;
  return `each of ${revocations} revocations under load refused the next call`;
}
