import type { Platform } from '@fleetless/platform';
import { operations } from '@fleetless/platform';
import { outcomeOf } from '@fleetless/platform/pipeline';
import { Counter, Gauge, Histogram, type Registry } from 'prom-client';

const GATE_SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** Gives the platform with its calls and its gate counted. The platform itself knows nothing of metrics. */
export function measure(platform: Platform, registry: Registry): Platform {
  measureRobots(platform, registry);
  measureWork(platform, registry);
  return { ...platform, gate: measureGate(platform, registry), callTool: measureCalls(platform, registry) };
}

function measureCalls({ callTool }: Platform, registry: Registry): Platform['callTool'] {
  const tools = new Set<string | null>(operations.map(({ tool }) => tool));
  const calls = new Counter({
    name: 'fleetless_tool_calls_total',
    help: 'MCP tool calls that this server answered.',
    labelNames: ['tool', 'outcome'],
    registers: [registry],
  });
  return async (caller, call) => {
    const answer = await callTool(caller, call);
    // A caller can send any name, and each label is kept for good.
    calls.inc({ tool: tools.has(call.name) ? call.name : 'unknown', outcome: outcomeOf(answer) });
    return answer;
  };
}

function measureGate({ gate }: Platform, registry: Registry): Platform['gate'] {
  const latency = new Histogram({
    name: 'fleetless_gate_seconds',
    help: 'How long the check of a token took, with its wait for the shared query.',
    buckets: GATE_SECONDS,
    registers: [registry],
  });
  return {
    ...gate,
    async byToken(token, audience) {
      const started = performance.now();
      try {
        return await gate.byToken(token, audience);
      } finally {
        latency.observe((performance.now() - started) / 1000);
      }
    },
  };
}

function measureRobots({ fleet }: Platform, registry: Registry): void {
  const registers = [registry];
  const online: Gauge = new Gauge({
    name: 'fleetless_robots_online',
    help: 'Robots whose socket this server holds.',
    registers,
    collect: () => online.set(fleet.links().length),
  });
  const samples = new Counter({ name: 'fleetless_samples_total', help: 'Datapoint samples received.', registers });
  fleet.on('datapoint', () => samples.inc());
}

function measureWork({ jobs, database, clock }: Platform, registry: Registry): void {
  const byState = { labelNames: ['state'], registers: [registry] };
  const outcomes = new Counter({
    name: 'fleetless_job_outcomes_total',
    help: 'Outcomes of jobs that this server recorded. A late correction counts again.',
    ...byState,
  });
  jobs.onOutcome(({ state }) => outcomes.inc({ state }));

  function countInDatabase(name: string, help: string, count: () => Promise<Record<string, number>>): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      ...byState,
      async collect() {
        // While the database is away these are absent, and the other metrics are wanted all the more.
        const counts = await count().catch(() => ({}));
        gauge.reset();
        for (const [state, value] of Object.entries(counts)) gauge.set({ state }, value);
      },
    });
  }
  const { openWork } = database.crossTenant;
  countInDatabase('fleetless_jobs_open', 'Jobs that have not ended, on all servers.', () => openWork.jobs());
  countInDatabase('fleetless_proposals_open', 'Proposals that can still be confirmed, on all servers.', () =>
    openWork.proposals(new Date(clock.now())),
  );
}
