import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import type { Output } from '../api/client.ts';

interface Schema {
  description?: string;
  type?: string | string[];
  const?: string | number;
  enum?: (string | number)[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

/** The JSON Schema of fleetless.yaml, put here by the build. */
declare const CONFIG_SCHEMA: Schema;

export type Graph = NonNullable<Output<'GET /api/robots/:robot_id/introspection'>['graph']>;

const KEY_LINE = /^([ -]*)(\w+):/;
const UP_TO_CURSOR = /^([ -]*)(?:(\w+): +)?([\w/]*)$/;

/** Completes keys and values from the schema, and names and types from the robot's ROS graph. */
export function completeConfig(graph: () => Graph | undefined): CompletionSource {
  return ({ state, pos, explicit }) => {
    const line = state.doc.lineAt(pos);
    const [, indent, key, typed = ''] = UP_TO_CURSOR.exec(line.text.slice(0, pos - line.from)) ?? [];
    if (indent === undefined || (!key && !typed && !explicit)) return null;

    const path = keysAbove(state.sliceDoc(0, line.from), indent.length);
    const options = key ? [...valuesAt([...path, key]), ...fromGraph(graph(), path, key)] : keysAt(path);
    return { from: pos - typed.length, options, validFor: /^[\w/]*$/ };
  };
}

/** By indentation, because a syntax tree makes little of a line that is half typed. */
function keysAbove(text: string, depth: number): string[] {
  const path: string[] = [];
  for (const line of text.split('\n').reverse()) {
    const [, indent = '', key] = KEY_LINE.exec(line) ?? [];
    if (key === undefined || indent.length >= depth) continue;
    path.unshift(key);
    depth = indent.length;
  }
  return path;
}

function schemasAt(path: string[]): Schema[] {
  const forms = (schema: Schema): Schema[] =>
    (schema.anyOf ?? schema.oneOf ?? (schema.items && [schema.items]))?.flatMap(forms) ?? [schema];
  const inside = ({ properties, additionalProperties }: Schema, key: string): Schema[] => {
    const inner = properties?.[key] ?? additionalProperties;
    return typeof inner === 'object' ? forms(inner) : [];
  };
  return path.reduce((schemas, key) => schemas.flatMap((schema) => inside(schema, key)), [CONFIG_SCHEMA]);
}

function keysAt(path: string[]): Completion[] {
  const properties = new Map(schemasAt(path).flatMap((schema) => Object.entries(schema.properties ?? {})));
  return [...properties].map(([label, { description, type }]) => ({
    label,
    info: description,
    apply: type === 'object' || type === 'array' ? `${label}:` : `${label}: `,
  }));
}

function valuesAt(path: string[]): Completion[] {
  return schemasAt(path)
    .flatMap((schema) => schema.enum ?? schema.const ?? (schema.type === 'boolean' ? ['true', 'false'] : []))
    .map((value) => ({ label: String(value) }));
}

function fromGraph(graph: Graph | undefined, path: string[], key: string): Completion[] {
  const [section, , part] = path;
  if (!graph || (part !== undefined && part !== 'source')) return [];
  const entries = section === 'services' || section === 'actions' ? graph[section] : graph.topics;
  if (key === 'topic' || key === 'ros_name')
    return entries.map(({ name, types }) => ({ label: name, detail: types[0] }));
  return key === 'type' ? [...new Set(entries.flatMap(({ types }) => types))].map((label) => ({ label })) : [];
}
