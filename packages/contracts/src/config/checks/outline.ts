import type { z } from 'zod';
import type { ExposureKind } from '../exposures.ts';
import { isRecord } from '../field-path.ts';
import { type Parameter, parameter } from '../parameter-types.ts';
import { type Alert, action, alert, camera, datapoint, type Guard, guard, publisher, service } from '../schema.ts';
import { type Message, type MessageBody, message, messageBody, type Path } from '../template.ts';

type Keys = z.output<typeof datapoint> & z.output<typeof service> & z.output<typeof camera>;
type Valid = Partial<Pick<Keys, 'topic' | 'ros_name' | 'type' | 'field' | 'numeric' | 'chart' | 'personal' | 'source'>>;

/** What could be understood of one exposure. A part that is malformed is undefined, and was reported already. */
export interface Entry extends Valid {
  kind: ExposureKind;
  slug: string;
  path: Path;
  written: Record<string, unknown>;
  message: Message | undefined;
  failsafeMessage: Message | undefined;
  parameters: Map<string, Parameter | undefined>;
  alerts: Map<string, Alert | undefined>;
  guards: { path: Path; guard: Guard }[];
}

/** As much of a document as is well-shaped, so that one mistake does not hide the others. */
export interface Outline {
  entries: Entry[];
  messages: Map<string, MessageBody | undefined>;
}

const lenient = { parameter: parameter.strip(), alert: alert.strip(), guard: guard.strip() };

export function outlineOf(document: Record<string, unknown>): Outline {
  const entries = (kind: ExposureKind, section: string, type: z.ZodType<string> | undefined): Entry[] =>
    Object.entries(recordOf(document[section])).map(([slug, written]) => ({
      kind,
      slug,
      type: type && valid(type, recordOf(written).type),
      ...partsOf([section, slug], recordOf(written)),
    }));
  return {
    entries: [
      ...entries('datapoint', 'datapoints', datapoint.shape.type),
      ...entries('service', 'services', service.shape.type),
      ...entries('action', 'actions', action.shape.type),
      ...entries('publisher', 'publishers', publisher.shape.type),
      ...entries('camera', 'cameras', undefined),
    ],
    messages: validByName(messageBody, document.messages),
  };
}

function partsOf(path: Path, written: Record<string, unknown>): Omit<Entry, 'kind' | 'slug'> {
  return {
    path,
    written,
    topic: valid(datapoint.shape.topic, written.topic),
    ros_name: valid(service.shape.ros_name, written.ros_name),
    field: valid(datapoint.shape.field, written.field),
    numeric: valid(datapoint.shape.numeric, written.numeric),
    chart: valid(datapoint.shape.chart, written.chart),
    personal: valid(datapoint.shape.personal, written.personal),
    source: valid(camera.shape.source, written.source),
    message: 'message' in written ? valid(message, written.message) : {},
    failsafeMessage: valid(message, recordOf(written.failsafe).message),
    parameters: validByName(lenient.parameter, written.parameters),
    alerts: validByName(lenient.alert, written.alerts),
    guards: ['interlocks', 'warnings'].flatMap((key) => validGuards([...path, key], written[key])),
  };
}

function validGuards(path: Path, list: unknown): Entry['guards'] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((item, index) => {
    const understood = valid(lenient.guard, item);
    return understood ? [{ path: [...path, index], guard: understood }] : [];
  });
}

function recordOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

function valid<T>(schema: z.ZodType<T>, value: unknown): T | undefined {
  return value === undefined ? undefined : schema.safeParse(value).data;
}

function validByName<T>(schema: z.ZodType<T>, entries: unknown): Map<string, T | undefined> {
  return new Map(Object.entries(recordOf(entries)).map(([name, entry]) => [name, valid(schema, entry)]));
}
