import type { Tx } from '@fleetless/db';
import { z } from 'zod';
import { defineRead } from '../operation/index.ts';
import { DAY_MS } from '../runtime/index.ts';
import { quotas, quotasOf } from './quota.ts';

const callsOfDay = z.object({ day: z.string().describe('In UTC, as YYYY-MM-DD.'), calls: z.int() });

export const getUsage = defineRead({
  tool: 'console_org_usage_get',
  route: 'GET /api/org/usage',
  access: 'admin',
  title: 'Read quotas and use',
  description: "Read each quota with how much of it is used, and the organisation's tool calls per day.",
  input: z.strictObject({ days: z.int().min(1).max(90).default(14).describe('Days of calls to count, up to today.') }),
  output: z.object({ quotas, calls_per_day: z.array(callsOfDay) }),
  async run({ db, clock }, { days }) {
    const firstDay = (Math.floor(clock.now() / DAY_MS) - days + 1) * DAY_MS;
    return { quotas: await quotasOf(db), calls_per_day: await countCalls(db, new Date(firstDay), days) };
  },
});

function countCalls(db: Tx, firstDay: Date, days: number): Promise<z.input<typeof callsOfDay>[]> {
  return db.query`
    SELECT to_char(start AT TIME ZONE 'UTC', 'YYYY-MM-DD') AS day,
      (SELECT count(*)::int FROM calls WHERE at >= start AND at < start + interval '24 hours') AS calls
    FROM generate_series(0, ${days}::int - 1) AS n,
      LATERAL (SELECT ${firstDay.toISOString()}::timestamptz + n * interval '24 hours' AS start) AS bounds
    ORDER BY n`;
}
