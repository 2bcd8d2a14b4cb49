import { isRecord } from '@fleetless/contracts/config';
import { invalid, Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { type Shown, shown, touchesPersonal } from '../../access/index.ts';
import { defineLiveRead, robotId, slug, timestamp } from '../../operation/index.ts';
import { DAY_MS, quoted } from '../../runtime/index.ts';
import { checkField, fieldInput } from '../field.ts';
import { personalPathsIn, type Range, readBuckets, readSamples, type Sample } from '../history.ts';
import { grantedDatapoint, maskedField, showValue } from '../showing.ts';
import { duration, durationMs, moment, momentMs } from '../times.ts';

export const readHistory = defineLiveRead({
  tool: 'datapoint_history',
  route: 'GET /api/robots/:robot_id/datapoints/:slug/history',
  access: 'robot',
  title: "Read a datapoint's history",
  description:
    'Recorded values of a datapoint, oldest first: samples, or with window, buckets of a number. Use buckets for long ranges. If truncated, widen the window or go on from the last time. not_recorded means that it keeps no history.',
  input: z.strictObject({
    robot_id: robotId,
    slug: slug('A datapoint.'),
    from: moment.default('now-1h').describe('ISO 8601, or like now-1h.'),
    to: moment.default('now').describe('Like from.'),
    window: duration.optional().describe('Bucket size, like 5m.'),
    agg: z.enum(['min', 'max', 'avg']).optional().describe('For each window; avg if left out.'),
    field: fieldInput,
    limit: z.int().min(1).max(10_000).default(500).describe('The most samples or buckets.'),
  }),
  output: z.object({
    slug: z.string(),
    unit: z.string().nullable(),
    samples: z.array(z.object({ at: timestamp, value: shown })).optional(),
    buckets: z.array(z.object({ at: timestamp, value: shown, count: z.int() })).optional(),
    truncated: z.boolean(),
  }),
  async run({ robots, clock, settings, transaction }, { robot_id, slug, window, agg, field, limit, ...times }) {
    const now = clock.now();
    const [from, to] = [momentMs(times.from, now), momentMs(times.to, now)];
    const violations = [
      ...(from > to ? [{ field: 'from', rule: 'maximum', message: 'must not be later than "to"' }] : []),
      ...(agg && !window ? [{ field: 'window', rule: 'required', message: 'is required with agg' }] : []),
    ];
    if (violations.length > 0) throw invalid(violations);

    const datapoint = await grantedDatapoint(robots, robot_id, slug);
    if (!datapoint.retention.enabled) {
      const message = `${quoted(slug)} keeps no history. Read it with datapoint_read, or ask an admin to enable its retention.`;
      throw new Refusal('not_recorded', message, { robot_id, slug });
    }
    const start = new Date(Math.max(from, now - settings.historyDays * DAY_MS));
    const range: Range = { robotId: robot_id, slug, from: start, to: new Date(Math.max(to, 0)), field, limit };
    const about = { slug, unit: datapoint.numeric?.unit ?? null };
    const show = (sample: Sample, part?: string): Shown => showValue(robots, robot_id, datapoint, sample, part);

    if (!window) {
      const { samples, truncated } = await transaction((db) => readSamples(db, range));
      checkField(samples, field, show);
      return { ...about, samples: samples.map((sample) => ({ at: sample.at, value: show(sample, field) })), truncated };
    }

    const origin = { robotId: robot_id, slug, personal: null };
    const buckets = await transaction(async (db) => {
      const masked = robots.seesPersonal(origin) ? [] : [datapoint.personal, ...(await personalPathsIn(db, range))];
      if (masked.some((personal) => touchesPersonal(personal, field))) throw maskedField(robot_id, slug);
      return readBuckets(db, range, durationMs(window), agg ?? 'avg');
    });
    if (buckets.length === 0) {
      const { samples } = await transaction((db) => readSamples(db, { ...range, limit: 1 }));
      checkField(samples, field, show);
      if (samples.some((sample) => isRecord(show(sample, field)))) {
        throw invalid([
          { field: 'field', rule: 'type', message: 'must name a number within the message, for a window' },
        ]);
      }
    }
    return {
      ...about,
      buckets: buckets.slice(0, limit).map((bucket) => ({ ...bucket, value: robots.show(bucket.value, origin) })),
      truncated: buckets.length > limit,
    };
  },
});
