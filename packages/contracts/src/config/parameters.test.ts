import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringifyJson } from '../frames/json.ts';
import {
  bridgeDocument,
  checkParameters,
  parameterSchema,
  parseConfig,
  type RobotConfig,
  renderMessage,
  selectField,
  wireParameters,
} from './index.ts';

function command(message: string, parameters: string) {
  const service = `{ ros_name: /go, type: pkg/Go, message: ${message}, parameters: { ${parameters} } }`;
  const parsed = parseConfig(`{ fleetless: 1, services: { go: ${service} } }`);
  expect(parsed.issues).toEqual([]);
  const config: RobotConfig = JSON.parse(JSON.stringify(parsed.config));
  return { config, exposure: config.services.go! };
}

const single = (parameter: string) => command('{ data: "${value}" }', `value: { ${parameter} }`);
const rules = (parameter: string, value: unknown) =>
  checkParameters(single(parameter).exposure, { value }).violations.map(({ rule }) => rule);

describe('parameters', () => {
  const { config, exposure } = command(
    '{ pace: { speed: "${speed}", fixed: 1 }, tags: ["${mode}", "${constructor}"] }',
    `speed: { type: float64, max_value: 2, default: 1, description: In m/s. },
     mode: { type: string, enum: [slow, fast] },
     constructor: { type: uint8 }`,
  );

  it('are described by a JSON Schema', () => {
    expect(parameterSchema(exposure)).toEqual({
      type: 'object',
      properties: {
        speed: { type: 'number', maximum: 2, default: 1, description: 'In m/s.' },
        mode: { type: 'string', enum: ['slow', 'fast'] },
        constructor: { type: 'integer', minimum: 0, maximum: 255 },
      },
      required: ['mode', 'constructor'],
      additionalProperties: false,
    });
  });

  it('report every violation, a misspelt name among them', () => {
    const { violations } = checkParameters(exposure, { sped: 1, speed: 3, mode: 'warp' });
    expect(violations.map(({ field, rule }) => `${field} ${rule}`).toSorted()).toEqual([
      'params.constructor required',
      'params.mode enum',
      'params.sped unknown',
      'params.speed maximum',
    ]);
  });

  it('fill their placeholders, with defaults', () => {
    const { params, violations } = checkParameters(exposure, { mode: 'slow', constructor: 7 });
    expect(violations).toEqual([]);
    expect(renderMessage(config, exposure, params)).toEqual({ pace: { speed: 1, fixed: 1 }, tags: ['slow', 7] });
  });

  it.each([
    ['type: int8', -128, []],
    ['type: int8', 128, ['maximum']],
    ['type: int8', 1.5, ['type']],
    ['type: int8', '1', ['type']],
    ['type: bool', null, ['type']],
    ['type: float32', -1e39, ['minimum']],
    ['type: float64', Infinity, ['type']],
    ['type: float64', 'NaN', ['type']],
    ['type: uint64', '18446744073709551615', []],
    ['type: uint64', '18446744073709551616', ['maximum']],
    ['type: uint64', '-1', ['minimum']],
    ['type: uint64', '1e3', ['pattern']],
    ['type: int64', 2 ** 53, ['maximum']],
    ['type: int64, max_value: 9007199254740993', '9007199254740994', ['maximum']],
    ['type: string, regex: b+', 'abc', []],
    ['type: string, regex: ^b+$', 'b\n', ['pattern']],
  ])('with %s answer %j with %j', (parameter, value, expected) => {
    expect(rules(parameter, value)).toEqual(expected);
  });

  it('answer a pattern on which a backtracking engine would never finish', () => {
    expect(rules('type: string, regex: ^(a+)+$', `${'a'.repeat(5000)}!`)).toEqual(['pattern']);
    expect(rules('type: string, regex: ^(a+)+$', 'a'.repeat(1_000_000))).toContain('maxLength');
  });

  it('keep every digit of a 64-bit integer on its way to the robot', () => {
    const big = command(
      '{ id: "${id}", mask: 18446744073709551615 }',
      'id: { type: int64, default: -9007199254740993 }',
    );
    const { params } = checkParameters(big.exposure, {});
    expect(params).toEqual({ id: '-9007199254740993' });
    expect(stringifyJson(wireParameters(big.exposure, params))).toBe('{"id":-9007199254740993}');
    expect(renderMessage(big.config, big.exposure, params)).toEqual({ id: -9007199254740993n, mask: 2n ** 64n - 1n });
    expect(stringifyJson(bridgeDocument(big.config))).toMatch(
      /"default":-9007199254740993.*"mask":18446744073709551615/,
    );
  });

  it('change nothing in a message but their own place, whatever is sent', async () => {
    const text = command('{ data: "${value}", fixed: [1] }', 'value: { type: string }');
    const values = fc.oneof(fc.jsonValue(), fc.constantFrom('${value}', '${other}', { $integer: '1' }));
    const confined = fc.property(values, (value) => {
      const { params, violations } = checkParameters(text.exposure, { value });
      expect(violations.length === 0).toBe(typeof value === 'string');
      if (violations.length > 0) return;
      expect(renderMessage(text.config, text.exposure, params)).toEqual({ data: value, fixed: [1] });
    });
    await fc.assert(confined, { seed: 3 });
  });

  it('accept as a default just what a caller may send', async () => {
    const types = fc.constantFrom('bool', 'int8', 'uint64', 'float32', 'string');
    const values = fc.constantFrom(true, 'a', -129, -1, 0.5, 127, 1e39, '18446744073709551615', '18446744073709551616');
    const agree = fc.property(types, values, (type, value) => {
      const parameters = { value: { type, default: value } };
      const go = { ros_name: '/go', type: 'pkg/Go', message: { data: '${value}' }, parameters };
      const { config: accepted } = parseConfig(JSON.stringify({ fleetless: 1, services: { go } }));
      expect(accepted !== null).toBe(rules(`type: ${type}`, value).length === 0);
    });
    await fc.assert(agree, { seed: 4 });
  });
});

describe('a field path', () => {
  const value = { poses: [{ x: 1 }], name: 'a' };

  it('selects a part of a value', () => {
    expect(selectField(value, 'poses[0].x')).toBe(1);
    expect(selectField([4, 5], '[1]')).toBe(5);
  });

  it.each(['poses[1].x', 'poses.length', 'name[0]', 'constructor', 'poses[0][0]', ''])(
    'finds nothing at %j',
    (path) => {
      expect(selectField(value, path)).toBeUndefined();
    },
  );
});
