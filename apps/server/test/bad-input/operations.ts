import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { type JsonSchema, toJsonSchema } from '@fleetless/platform/operation';
import { beforeAll, describe, expect, test } from 'vitest';
import { propertiesOf } from '../../src/rest/routes.ts';
import { type Json, restClient } from '../harness/clients.ts';
import { type Clients, clientsOf, doorsOf } from '../matrix/doors.ts';
import { type Fixture, furnish } from '../matrix/fixture.ts';
import { CATALOG, type Input, inputFor } from '../matrix/inputs.ts';
import { setStage } from '../matrix/stage.ts';
import type { CappedWorld } from './capped-world.ts';
import { expectNoFailure, JSON_BODY } from './send.ts';
import { BAD_TEXT, FLOOD, NEARLY_TOO_LARGE, nested, share, withFlood } from './spoil.ts';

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
    [malformed(), ...(name.endsWith('_id') ? [] : share(awkwardValues(field, valid[name])))].map((value) => ({
      ...valid,
      [name]: value,
    })),
  );
}

const ALIASES = Array.from({ length: 12 }, (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(10)}]`);
const COSTLY_YAML = [
  ['a0: &a0 x', ...ALIASES].join('\n'),
  '['.repeat(500_000),
  `fleetless: 1\ndatapoints: [${'{},'.repeat(170_000)}]`,
  'x'.repeat(NEARLY_TOO_LARGE),
];

/** Every tool and every route of the catalog, with input that is made from its schema. */
export function describeOperations(world: CappedWorld) {
  describe('operations', () => {
    let acme: Fixture;
    let owner: Clients;
    let stage: Awaited<ReturnType<typeof setStage>>;
    beforeAll(async () => {
      acme = await furnish(world);
      const keys = await clientsOf(world, acme.org.owner);
      owner = { ...keys, rest: keys.session };
      stage = await setStage(world, [acme]);
    });

    test('each names an unknown field on each door, and does nothing', () =>
      stage.expectNoEffect(async () => {
        for (const { name, operation } of CATALOG) {
          for (const { send } of doorsOf(operation)) {
            const { error } = await send(owner, { ...inputFor(operation, acme), misspelt: 1 });
            expect(error, name).toMatchObject({
              code: 'validation_error',
              details: { violations: [{ field: 'misspelt', rule: 'unknown' }] },
            });
          }
        }
      }));

    test.for(CATALOG)('$name has no failure of its own, whatever a field holds', async ({ operation }) => {
      const doors = doorsOf(operation);
      const inputs = badInputs(toJsonSchema(operation.input, 'input'), inputFor(operation, acme));
      for (const [index, input] of inputs.entries()) {
        const { door, send } = doors[index % doors.length]!;
        const { error } = await send(owner, input);
        if (!error && operation.effect !== 'read') await stage.reset();
        const about = `${door} ${JSON.stringify(input).slice(0, 500)}`;
        expect(JSON.stringify(error ?? ''), about).not.toMatch(/"internal_error"|"unavailable"|"5\d\d"|\.ts:\d/);
      }
    });

    test.for([
      ['if-match', 'console_role_permissions_put'],
      ['idempotency-key', 'service_call'],
    ])('no failure comes of what %s holds', async ([header, tool]) => {
      const { operation } = CATALOG.find(({ name }) => name === tool)!;
      for (const bad of [...BAD_TEXT, 'ÿ\t"']) {
        const rest = restClient(world.url, { ...owner.rest.credentials, [header!]: bad });
        const { error } = await doorsOf(operation)[0]!.send({ ...owner, rest }, inputFor(operation, acme));
        expect(error?.code, bad).toBeOneOf([undefined, 'validation_error', 'conflict']);
      }
      await stage.reset();
    });

    test('every list has a limit, past which its items are not looked at', () => {
      const listsIn = (schema: JsonSchema, path: string): [string, JsonSchema][] => [
        ...(schema.type === 'array' ? [[path, schema] as [string, JsonSchema]] : []),
        ...[schema.items ?? [], schema.anyOf ?? []].flat().flatMap((part) => listsIn(part as JsonSchema, path)),
        ...propertiesOf(schema).flatMap(({ name, schema: field }) => listsIn(field, `${path}.${name}`)),
      ];
      const lists = CATALOG.flatMap(({ name, operation }) => listsIn(toJsonSchema(operation.input, 'input'), name));
      expect(lists.map(([path]) => path)).toContain('console_role_permissions_put.grants.slugs');
      expect(lists.flatMap(([path, { maxItems }]) => (maxItems ? [] : path))).toEqual([]);
    });

    test.for([
      ['one list', '{}'],
      ['lists within their limits', JSON.stringify({ robot_id: '*', slugs: Array(500).fill('aA') })],
    ])('a body that is full of faults in %s is refused', async ([, item]) => {
      const { app_id, role_id } = acme.values;
      const sending = { headers: owner.rest.credentials, body: withFlood({ grants: FLOOD }, item) };
      const { text } = await expectNoFailure(
        world.url,
        `PUT /api/apps/${app_id}/roles/${role_id}/permissions`,
        sending,
      );
      expect(JSON.parse(text)).toMatchObject({ code: 'validation_error' });
    });

    test('a configuration that is costly to read is only an invalid one', async () => {
      for (const source of COSTLY_YAML) {
        const { status, body } = await owner.rest.call(`POST /api/robots/${acme.values.robot_id}/config/validate`, {
          source,
        });
        expect(status === 200 ? body.issues[0].severity : body.code).toBeOneOf([
          'error',
          'validation_error',
          'too_large',
        ]);
      }
    });

    test.for([
      ['cut short', '{"name": "', 'validation_error'],
      ['no object', '[1]', 'validation_error'],
      ['nested too deeply', `{"name": ${'['.repeat(10_000)}${']'.repeat(10_000)}}`, 'too_large'],
    ])('a body that is %s is refused on every route that takes one', ([, body, code]) =>
      stage.expectNoEffect(async () => {
        for (const { operation } of CATALOG) {
          if (!operation.route || operation.route.startsWith('GET')) continue;
          const valid = inputFor(operation, acme);
          const route = operation.route.replace(/:(\w+)/g, (_, name) => valid[name]);
          const { text } = await expectNoFailure(world.url, route, { body, headers: owner.rest.credentials });
          expect(JSON.parse(text), operation.route).toMatchObject({ code });
        }
      }),
    );

    test.for(['/api/org/groups', '/mcp'])(
      'a body past the limit is refused at %s before any of it is sent',
      async (path) => {
        const credentials = path === '/mcp' ? { authorization: `Bearer ${owner.mcp.token}` } : owner.rest.credentials;
        const headers = { ...credentials, ...JSON_BODY, 'content-length': 2 * 2 ** 20 + 1 };
        const sending = request(world.url + path, { method: 'POST', headers });
        sending.flushHeaders();

        const [response] = await once(sending, 'response');

        expect([response.statusCode, await json(response)]).toMatchObject([413, { code: 'too_large' }]);
        sending.destroy();
      },
    );
  });
}
