import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { connectFleet } from './harness/fleet.ts';
import type { Row } from './harness/measure.ts';
import { openSite } from './harness/site.ts';
import { makeTenant } from './harness/tenant.ts';
import { describeRow } from './report.ts';
import { assetRows } from './rows/assets.ts';
import { capacityRows } from './rows/capacity.ts';
import { mcpRows } from './rows/mcp.ts';
import { neighbourRows } from './rows/neighbours.ts';
import { refreshRows } from './rows/refresh.ts';
import { ingestRows, latencyRows } from './rows/robots.ts';
import type { Stage } from './rows/stage.ts';
import { sweepRows } from './sweep/rows.ts';

const PARTS: Record<string, (stage: Stage) => AsyncGenerator<Row>> = {
  mcp: mcpRows,
  latency: latencyRows,
  ingest: ingestRows,
  refresh: refreshRows,
  assets: assetRows,
  sweep: sweepRows,
  neighbours: neighbourRows,
  capacity: capacityRows,
};

const { values, positionals } = parseArgs({
  options: { quick: { type: 'boolean' }, json: { type: 'boolean' } },
  allowPositionals: true,
});
const byDefault = values.quick ? ['mcp'] : Object.keys(PARTS);
const parts = (positionals.length > 0 ? positionals : byDefault).map((name) => PARTS[name]);
if (!parts.every((part) => part !== undefined)) {
  console.error(`Usage: npm run bench -- [--quick] [--json] [${Object.keys(PARTS).join(' | ')} ...]`);
  process.exit(1);
}

const machine = `${availableParallelism()} × ${cpus()[0]?.model}, Node ${process.version}`;
const say = values.json ? console.error : console.log;
say(`${machine}. Each ratio is our speed over the other side's.`);

await using site = await openSite();
const tenant = await makeTenant(site, { people: 1000, robots: 1000 });
await using fleet = await connectFleet(site.port, tenant);
const stage: Stage = {
  site,
  tenant,
  fleet,
  pace: values.quick ? { rounds: 5, seconds: 0.4, warmUpSeconds: 1.5 } : { rounds: 7, seconds: 1, warmUpSeconds: 8 },
};

const rows: Row[] = [];
for (const part of parts) {
  for await (const row of part(stage)) {
    say(describeRow(row));
    rows.push(row);
  }
}
if (values.json) console.log(JSON.stringify({ machine, rows }));
