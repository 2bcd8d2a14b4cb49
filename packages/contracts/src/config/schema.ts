import { z } from 'zod';
import { FIELD_PATH, isRecord, PERSONAL_PATH } from './field-path.ts';
import { isSlug, rosName, rosType, SLUG, SLUG_RULE, slugSchema, toSlug } from './names.ts';
import { description, parameter, scalar } from './parameter-types.ts';
import { message, messageBody } from './template.ts';

/** From the weakest to the strongest. */
export const APPROVAL_LEVELS = ['none', 'chat', 'browser'] as const;

// Names are checked beside their entries, not as the record's key, which would hide what is wrong under a bad name.
function named<T extends z.ZodType>(entry: T, limit: number): z.ZodDefault<z.ZodRecord<z.ZodString, T>> {
  return z
    .record(z.string(), entry)
    .superRefine((entries, context) => checkNames(Object.keys(entries), limit, context), {
      when: ({ value }) => isRecord(value),
    })
    .meta({ maxProperties: limit, propertyNames: { pattern: SLUG.source, minLength: 2, maxLength: 63 } })
    .default(() => ({}));
}

function checkNames(names: string[], limit: number, context: z.RefinementCtx): void {
  if (names.length > limit) {
    context.addIssue({ code: 'too_big', origin: 'array', maximum: limit, message: `Keep to ${limit} entries here.` });
  }
  for (const name of names.filter((name) => !isSlug(name))) {
    const message = `${SLUG_RULE} Try "${toSlug(name)}".`;
    context.addIssue({ code: 'invalid_key', origin: 'record', issues: [], path: [name], message });
  }
}

export const guard = z.strictObject({
  datapoint: slugSchema.describe('The slug of the datapoint to test.'),
  message: z.string().min(1).max(2000).describe('What the caller is told while the condition holds.'),
  equals: scalar.optional(),
  above: z.number().optional(),
  below: z.number().optional(),
  max_age_ms: z.int().min(1).default(5000).describe('An older value counts as missing.'),
  latched: z.boolean().default(false).describe('Accept any value from the current link, however old.'),
});

const personalPath = z.string().max(255).regex(PERSONAL_PATH, 'A path looks like rider.name or riders[].phone.');
const personal = z
  .union([z.literal(true), z.array(personalPath)], 'Write true, or a list of field paths.')
  .describe('The fields that identify people, or true for the whole value.');

export const alert = z.strictObject({
  condition: z.strictObject({
    fire_at: scalar.describe('Without resolve_at, the value that fires the alert; with it, the threshold.'),
    resolve_at: z.number().optional(),
  }),
  severity: z.enum(['warning', 'error']).default('warning'),
  name: z.string().min(1).max(200).optional(),
  enabled: z.boolean().default(true),
});

export const datapoint = z.strictObject({
  topic: rosName,
  type: rosType('msg'),
  field: z
    .string()
    .max(255)
    .regex(FIELD_PATH, 'A field path looks like poses[0].position.x.')
    .optional()
    .describe('A part of the message. Without it, the whole.'),
  description: description.optional(),
  rate_throttle_hz: z.number().min(0).max(20).optional().describe('A ceiling; 0 is unthrottled.'),
  numeric: z
    .strictObject({
      scale: z.number().optional(),
      offset: z.number().optional(),
      unit: z.string().max(32).optional(),
      decimals: z.int().min(0).max(6).optional(),
    })
    .optional(),
  retention: z
    .strictObject({
      enabled: z.boolean().default(false),
      interval_seconds: z.int().min(1).max(3600).default(300),
      max_buffer_values: z.int().min(1).max(100_000).optional().describe("The size of the bridge's offline buffer."),
    })
    .prefault({}),
  chart: z
    .strictObject({
      y_min: z.number().optional(),
      y_max: z.number().optional(),
      style: z.enum(['line', 'step']).default('line'),
      default_window_minutes: z.int().min(1).max(43_200).default(60),
    })
    .optional(),
  alerts: named(alert, 200),
  personal: personal.optional(),
});

const command = {
  description: description.optional(),
  parameters: named(parameter, 50),
  approval: z.enum(APPROVAL_LEVELS).default('chat').describe('Who must say yes before it runs.'),
  danger: z.string().max(2000).optional().describe('What a person should know before approving.'),
  interlocks: z.array(guard).default([]).describe('Conditions under which nobody can run it.'),
  warnings: z.array(guard).default([]).describe('Conditions that the caller must acknowledge.'),
};

export const service = z.strictObject({
  ros_name: rosName,
  type: rosType('srv'),
  message: message.optional(),
  ...command,
  personal: personal.optional(),
});

export const action = service.extend({ type: rosType('action') });

export const publisher = z.strictObject({
  topic: rosName,
  type: rosType('msg'),
  message,
  ...command,
  failsafe: z
    .strictObject({ timeout_ms: z.int().min(1).max(60_000), message })
    .describe('What the bridge sends by itself when commands stop for timeout_ms.'),
  quiet_timeout_ms: z.int().min(0).max(600_000).describe('How long its last user holds the publisher.'),
});

const credentials = z.strictObject({ username: z.string().optional(), password: z.string().optional() }).optional();
const streamUrl = (scheme: string): z.ZodString =>
  z
    .string()
    .max(2048)
    .regex(new RegExp(`^${scheme}s?://\\S+$`), `This URL starts with ${scheme}:// or ${scheme}s://.`);

export const camera = z.strictObject({
  source: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('ros'), topic: rosName, type: rosType('msg') }),
    z.strictObject({
      kind: z.literal('rtsp'),
      url: streamUrl('rtsp'),
      transport: z.enum(['tcp', 'udp']).default('tcp'),
      credentials,
    }),
    z.strictObject({ kind: z.literal('mjpeg'), url: streamUrl('http'), credentials }),
    z.strictObject({
      kind: z.literal('v4l2'),
      device: z
        .string()
        .max(255)
        .regex(/^\/dev\/(?!.*\.\.)\S+$/, 'A device looks like /dev/video0.'),
    }),
  ]),
  description: description.optional(),
  width: z.int().min(1),
  height: z.int().min(1),
  fps: z.int().min(1),
  bitrate_kbps: z.int().min(1),
  snapshot_interval_seconds: z.int().min(1).max(3600),
});

export const robotConfig = z.strictObject({
  fleetless: z.literal(1, 'Start the document with "fleetless: 1".').describe('The version of this format.'),
  datapoints: named(datapoint, 200).describe('Values that callers may read.'),
  services: named(service, 200).describe('Commands that answer at once.'),
  actions: named(action, 200).describe('Commands that take time and can be cancelled.'),
  publishers: named(publisher, 200).describe('Topics that callers may publish to.'),
  cameras: named(camera, 50),
  messages: named(messageBody, 200).describe('Message bodies that several commands share.'),
});

/** For editors, which check and complete `fleetless.yaml` as it is typed. */
export function editorSchema(): Record<string, unknown> {
  const schema = z.toJSONSchema(robotConfig, { io: 'input', target: 'draft-7' });
  return { ...schema, title: 'fleetless.yaml', description: 'What one robot exposes.' };
}

/** A valid document, normalised and with its defaults. It is plain JSON, stored with each published version. */
export type RobotConfig = z.output<typeof robotConfig>;
export type ApprovalLevel = (typeof APPROVAL_LEVELS)[number];
export type Guard = z.output<typeof guard>;
export type Alert = z.output<typeof alert>;
export type Personal = z.output<typeof personal>;
