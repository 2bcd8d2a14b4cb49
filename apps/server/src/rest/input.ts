import { invalid } from '@fleetless/contracts/errors';
import { type JsonSchema, type Operation, toJsonSchema } from '@fleetless/platform/operation';
import type { FastifyRequest } from 'fastify';
import { readJson } from '../http/json.ts';

type Fields = Record<string, unknown>;
export type RestRequest = FastifyRequest<{
  Params: Fields;
  Querystring: Record<string, string | string[]>;
  Body: string | undefined;
}>;

/** Gathers an operation's input from the path, the query and the body. It judges no value: the pipeline does. */
export function inputReader(operation: Operation): (request: RestRequest) => Fields {
  const properties = new Map(Object.entries(toJsonSchema(operation.input, 'input').properties ?? {}));
  return ({ params, query, body }) => {
    const fromQuery = Object.entries(query).map(([name, text]): [string, unknown] => [
      name,
      typed(text, properties.get(name)),
    ]);
    const given = { ...Object.fromEntries(fromQuery), ...fieldsOf(body) };
    for (const [name, text] of Object.entries(params)) {
      const value = typed(String(text), properties.get(name));
      if (name in given && given[name] !== value)
        throw invalid([{ field: name, rule: 'unknown', message: 'is given by the path; leave it out' }]);
      given[name] = value;
    }
    return given;
  };
}

function fieldsOf(body: string | undefined): Fields {
  if (!body) return {};
  const json = readJson(body);
  if (typeof json === 'object' && json !== null && !Array.isArray(json)) return { ...json };
  throw invalid([{ field: 'body', rule: 'type', message: 'must be a JSON object' }]);
}

/** A URL holds only text. Lists are repeated or joined by commas; numbers, booleans and objects are written as JSON. */
function typed(text: string | string[], schema: JsonSchema | boolean | undefined): unknown {
  const type = typeof schema === 'object' ? schema.type : undefined;
  if (type === 'array') return [text].flat().flatMap((items) => items.split(','));
  if (Array.isArray(text) || type === undefined || type === 'string') return text;
  try {
    return readJson(text);
  } catch {
    return text;
  }
}
