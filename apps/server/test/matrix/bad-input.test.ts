import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { type JsonSchema, toJsonSchema } from '@fleetless/platform/operation';
import { afterEach, describe, expect, test } from 'vitest';
import { propertiesOf } from '../../src/rest/routes.ts';
import type { Json } from '../harness/clients.ts';
import { clientsOf, doorsOf } from './doors.ts';
import { furnish, useSealedWorld } from './fixture.ts';
import { CATALOG, type Input, inputFor } from './inputs.ts';
import { setStage } from './stage.ts';

const world = await useSealedWorld();
const acme = await furnish(world);
const keys = await clientsOf(world, acme.org.owner);
const owner = { ...keys, rest: keys.session };
const stage = await setStage(world, [acme]);
afterEach(() => stage.reset());

const nested = (depth: number): Json => (depth === 0 ? 1 : { a: [nested(depth - 1)] });

// Stopped by validation, in code that all operations share. Each field gets one in turn.
const MALFORMED = [null, 'a\0b', nested(50), '\ud800', [[]], 'x'.repeat(10_000), 1.5, { toString: 1 }];

// These fit their type, so they may get as far as the operation's own code and the database.
const AWKWARD: Record<string, Json[]> = {
  string: ['', '\u202e\u200d𝕏İ\'"%_\\$1', '__proto__', '0000-01-01T00:00:00Z', '99999999999999999999h'],
  integer: [-1, 0, 2 ** 31, Number.MAX_SAFE_INTEGER],
  number: [-1e308, 1e308],
  array: [[]],
  object: [{}, { constructor: nested(20), '\u202e': '' }],
};

/** Values for a place in an input: awkward ones of its type, and the valid one with such a value in each of its parts. */
function awkwardValues(schema: JsonSchema, valid: Json): Json[] {
  if (schema.anyOf) return schema.anyOf.flatMap((option) => awkwardValues(option, valid));
  if (schema.enum) return [];
  const inFields = propertiesOf(schema).flatMap(({ name, schema: field }) =>
    // Ids all pass through one check, for which MALFORMED is enough.
    name.endsWith('_id') ? [] : awkwardValues(field, valid?.[name]).map((value) => ({ ...valid, [name]: value })),
  );
  const inItems = schema.items ? awkwardValues(schema.items as JsonSchema, valid?.[0]).map((item) => [item, item]) : [];
  return [...(AWKWARD[String([schema.type].flat()[0])] ?? []), ...inFields, ...inItems];
}

let turn = 0;

function badInputs(schema: JsonSchema, valid: Input): Input[] {
  const fields = propertiesOf(schema);
  const malformed = () => MALFORMED[turn++ % MALFORMED.length];
  return fields.flatMap(({ name, schema: field }) =>
    [malformed(), ...(name.endsWith('_id') ? [] : awkwardValues(field, valid[name]))].map((value) => ({
      ...valid,
      [name]: value,
    })),
  );
}

describe.each(CATALOG)('$name', ({ operation }) => {
  const doors = doorsOf(operation);

  test('names an unknown field on each door, and does nothing', () =>
    stage.expectNoEffect(async () => {
      for (const { send } of doors) {
        const { error } = await send(owner, { ...inputFor(operation, acme), misspelt: 1 });
        expect(error).toMatchObject({
          code: 'validation_error',
          details: { violations: [{ field: 'misspelt', rule: 'unknown' }] },
        });
      }
    }));

  test('has no failure of its own, whatever a field holds', async () => {
    const inputs = badInputs(toJsonSchema(operation.input, 'input'), inputFor(operation, acme));
    for (const [index, input] of inputs.entries()) {
      const { door, send } = doors[index % doors.length]!;
      const { error } = await send(owner, input);
      const about = `${door} ${JSON.stringify(input).slice(0, 500)}`;
      expect(JSON.stringify(error ?? ''), about).not.toMatch(/"internal_error"|"unavailable"|"5\d\d"|\.ts:\d/);
      if (!error && operation.effect !== 'read') await stage.reset();
    }
  });
});

test.each([
  ['cut short', '{"name": "', 400],
  ['no object', '[1]', 400],
  ['nested too deeply', `{"name": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 413],
])('a body that is %s is refused on every route that takes one', (_, body, status) =>
  stage.expectNoEffect(async () => {
    for (const { operation } of CATALOG) {
      const [method, path] = operation.route?.split(' ') ?? [];
      if (!path || method === 'GET') continue;
      const valid = inputFor(operation, acme);
      const url = world.url + path.replace(/:(\w+)/g, (_, name) => valid[name]);
      const response = await fetch(url, { method, body, headers: owner.rest.credentials });
      expect([operation.route, response.status]).toEqual([operation.route, status]);
      expect(await response.json()).toMatchObject({ code: status === 400 ? 'validation_error' : 'too_large' });
    }
  }),
);

test.each([
  ['/api/org/groups', owner.rest.credentials],
  ['/mcp', { authorization: `Bearer ${owner.mcp.token}` }],
])('a body past the limit on size is refused at %s before any of it is sent', async (path, credentials) => {
  const headers = { ...credentials, 'content-type': 'application/json', 'content-length': 2 * 2 ** 20 + 1 };
  const sending = request(world.url + path, { method: 'POST', headers });
  sending.flushHeaders();

  const [response] = await once(sending, 'response');

  expect([response.statusCode, await json(response)]).toMatchObject([413, { code: 'too_large' }]);
  sending.destroy();
});
