import { z } from 'zod';
import { slugSchema } from './names.ts';
import { type Parameter, parameter } from './parameter-types.ts';
import { wireValue } from './parameters.ts';
import { action, camera, datapoint, publisher, type RobotConfig, service } from './schema.ts';
import { type Message, mapLeaves, messageBody } from './template.ts';

/** Enforced by the platform, and never sent to a robot. */
const OWN_KEYS = new Set(['approval', 'danger', 'interlocks', 'warnings', 'personal']);

interface Entry {
  message?: Message;
  failsafe?: { timeout_ms: number; message: Message };
  parameters?: Record<string, Parameter>;
  [key: string]: unknown;
}

/** The `doc` of a `config` frame; null is a robot with nothing published. Integers beyond 2^53 are bigint. */
export function bridgeDocument(config: RobotConfig | null): Record<string, unknown> {
  if (!config) return { fleetless: 1 };
  const { fleetless, messages, ...exposed } = config;
  const sections = {
    ...mapValues<Record<string, Entry>>(exposed, (entries) => mapValues(entries, wireEntry)),
    messages: mapValues(messages, wireMessage),
  };
  return { fleetless, ...Object.fromEntries(Object.entries(sections).filter(([, section]) => !isEmpty(section))) };
}

function wireEntry({ message, failsafe, parameters = {}, ...rest }: Entry): Record<string, unknown> {
  const entry = { ...rest, parameters: mapValues(parameters, wireParameter) };
  return {
    ...Object.fromEntries(Object.entries(entry).filter(([key, value]) => !OWN_KEYS.has(key) && !isEmpty(value))),
    ...(message !== undefined && { message: wireMessage(message) }),
    ...(failsafe && { failsafe: { ...failsafe, message: wireMessage(failsafe.message) } }),
  };
}

function wireMessage(message: Message): Message {
  return typeof message === 'string' ? message : mapLeaves(message, (leaf) => leaf);
}

function wireParameter(declared: Parameter): Record<string, unknown> {
  const { min_value, max_value, default: fallback, enum: allowed, ...rest } = declared;
  return {
    ...rest,
    ...mapValues({ min_value, max_value, default: fallback }, (value) => wireValue(declared, value)),
    enum: allowed?.map((value) => wireValue(declared, value)),
  };
}

function mapValues<T>(record: Record<string, T>, map: (value: T) => unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}

function isEmpty(value: unknown): boolean {
  return typeof value === 'object' && value !== null && Object.keys(value).length === 0;
}

function section<T extends z.ZodType>(entry: T): z.ZodDefault<z.ZodRecord<z.ZodString, T>> {
  return z.record(slugSchema, entry).default(() => ({}));
}

const parameters = section(parameter.strip());
const call = { ros_name: true, type: true, message: true } as const;

/** Reads the `doc` of a `config` frame on the robot. Keys that a bridge has no use for are dropped. */
export const bridgeDocumentSchema = z.object({
  fleetless: z.literal(1),
  datapoints: section(
    datapoint
      .pick({ topic: true, type: true, field: true, rate_throttle_hz: true, numeric: true, retention: true })
      .strip(),
  ),
  services: section(service.pick(call).extend({ parameters }).strip()),
  actions: section(action.pick(call).extend({ parameters }).strip()),
  publishers: section(
    publisher
      .pick({ topic: true, type: true, message: true, failsafe: true, quiet_timeout_ms: true })
      .extend({ parameters })
      .strip(),
  ),
  cameras: section(camera.strip()),
  messages: section(messageBody),
});

export type BridgeDocument = z.output<typeof bridgeDocumentSchema>;
