import { Ajv } from 'ajv';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { encodeFrame, parseJson, parsePlatformFrame, stringifyJson } from '../frames/index.ts';
import {
  bridgeDocument,
  bridgeDocumentSchema,
  editorSchema,
  exposuresOf,
  parseConfig,
  renderMessage,
} from './index.ts';

const CART = `fleetless: 1
datapoints:
  battery:
    topic: /battery_state
    type: sensor_msgs/msg/BatteryState
    field: percentage
    description: Ladezustand für 電池 und بطارية 🔋
    numeric: { scale: 100, unit: "%" }
    alerts:
      low: { condition: { fire_at: 20, resolve_at: 25 } }
  trip_active: { topic: /trip, type: cart_msgs/msg/Trip, field: active }
  trip: { topic: /trip, type: cart_msgs/msg/Trip, personal: [rider.name, "stops[].street"] }
services:
  lock:
    ros_name: /lock
    type: std_srvs/srv/SetBool
    message: { data: "\${locked}" }
    parameters:
      locked: { type: bool }
    danger: It cannot be driven.
    interlocks:
      - { datapoint: trip_active, equals: true, message: Somebody is driving it. }
publishers:
  drive:
    topic: /cmd_vel
    type: geometry_msgs/msg/Twist
    message: { linear: { x: "\${speed}", y: 0 } }
    parameters:
      speed: { type: float32, min_value: -1, max_value: 1, default: 0 }
    failsafe: { timeout_ms: 500, message: "\${stop}" }
    quiet_timeout_ms: 0
cameras:
  front: { source: { kind: rtsp, url: "rtsp://camera/1" }, width: 4, height: 3, fps: 1, bitrate_kbps: 9, snapshot_interval_seconds: 1 }
messages:
  stop: { linear: { x: 0 } }
`;

const codes = (source: string) => parseConfig(source).issues.map(({ code }) => code);
const cart = parseConfig(CART).config;

describe('a valid document', () => {
  it('gets its defaults and the built-in datapoints', () => {
    expect(parseConfig(CART).issues).toEqual([]);
    expect(cart).toMatchObject({
      datapoints: { battery: { retention: { enabled: false, interval_seconds: 300 } } },
      services: { lock: { approval: 'chat', interlocks: [{ max_age_ms: 5000, latched: false }], warnings: [] } },
      actions: {},
    });
    expect(cart && [...exposuresOf(cart).keys()].join(' ')).toBe(
      'battery trip trip_active bridge_state robot_details lock drive front',
    );
  });

  it.each(
    Object.entries({
      'a byte-order mark': `\uFEFF${CART}`,
      CR: CART.replaceAll('\n', '\r'),
      CRLF: CART.replaceAll('\n', '\r\n'),
      'document markers': `---\n${CART}...\n`,
      'a closing ---': `${CART}---\n`,
      'a YAML 1.1 directive': `%YAML 1.1\n---\n${CART}`,
      'empty sections': `${CART.replace('danger:', 'warnings:\n    danger:')}actions:\n`,
      'short type names': CART.replace(/\/(msg|srv)\//g, '/'),
      'names without their slash': CART.replace(/(topic|ros_name): \//g, '$1: '),
      JSON: JSON.stringify(parse(CART)),
      'anchors and merge keys': CART.replace(
        'trip_active: { topic: /trip, type: cart_msgs/msg/Trip,',
        'trip_active: { <<: &trip { topic: /trip, type: cart_msgs/msg/Trip },',
      ).replace(
        'trip: { topic: /trip, type: cart_msgs/msg/Trip,',
        'trip: { topic: /trip, <<: [{ topic: /old }, *trip],',
      ),
    }),
  )('reads the same with %s', (_name, source) => {
    expect(parseConfig(source)).toEqual({ config: cart, issues: [] });
  });

  it("warns of the hosted service's keys and leaves them out", () => {
    const { config, issues } = parseConfig(`${CART.replace('    field:', '    live: true\n    field:')}access: {}\n`);
    expect(config).toEqual(cart);
    expect(issues).toMatchObject([
      { path: 'datapoints.battery.live', severity: 'warning' },
      { path: 'access', severity: 'warning' },
    ]);
  });

  it('reaches the bridge without our own keys, in a form that the bridge reads', () => {
    const sent = stringifyJson(bridgeDocument(cart));
    expect(sent).not.toMatch(/approval|danger|interlocks|warnings|personal|null/);
    expect(bridgeDocumentSchema.parse(parseJson(sent)).publishers.drive?.failsafe.message).toBe('${stop}');
    expect(bridgeDocument(null)).toEqual({ fleetless: 1 });
  });

  it("passes the editors' schema, which catches a misspelt key and a bad slug", () => {
    const validate = new Ajv({ strict: false }).compile(editorSchema());
    expect(validate(parse(CART))).toBe(true);
    expect(validate(parse(CART.replace('danger', 'dangre')))).toBe(false);
    expect(validate(parse(CART.replace('lock:', 'Lock:')))).toBe(false);
  });
});

describe('a broken document', () => {
  const broken = CART.replace('numeric:', 'numerc:')
    .replace('trip: {', 'lock: {')
    .replace('${locked}', '${lockd}')
    .replace('danger: It', 'type: a/B\n    danger: It')
    .replace('datapoint: trip_active', 'datapoint: trip_activ')
    .replace('timeout_ms: 500', 'timeout_ms: 0.5');

  it.each([broken, `\uFEFF${broken.replaceAll('\n', '\r\n')}`])('gets every issue at once, in place (%#)', (source) => {
    const { config, issues } = parseConfig(source);
    expect(config).toBeNull();
    expect(issues.map(({ line, column, code, path }) => `${line}:${column} ${code} ${path}`)).toEqual([
      '8:5 unknown_key datapoints.battery.numerc',
      '14:3 duplicate_slug services.lock',
      '17:16 undeclared_placeholder services.lock.message.data',
      '19:7 unused_parameter services.lock.parameters.locked',
      '20:5 duplicate_key ',
      '23:9 invalid_guard services.lock.interlocks[0]',
      '31:17 wrong_type publishers.drive.failsafe.timeout_ms',
    ]);
  });

  it.each([
    ['fleetless: 1', '', 'missing_key', 'fleetless: 1'],
    ['    ros_name: /lock\n', '', 'missing_key', '"ros_name" is required'],
    ['min_value', 'min', 'unknown_key', 'Did you mean "min_value"?'],
    ['interlocks', 'interlock', 'unknown_key', 'Did you mean "interlocks"?'],
    ['kind: rtsp', 'kind: usb', 'invalid_value', 'v4l2'],
    [/speed/g, 'x', 'invalid_name', 'Try "target_x"'],
    ['front:', 'history:', 'reserved_slug', 'reserved'],
    ['std_srvs/srv/', 'std_srvs/msg/', 'invalid_value', 'package/srv/Name'],
    ['field: active', 'field: "a[0][1]"', 'invalid_value', 'poses[0].position.x'],
    ['    field: percentage\n', '', 'needs_field', 'Add a "field"'],
    ['resolve_at: 25', 'resolve_at: 20', 'invalid_condition', 'different number'],
    ['quiet_timeout_ms: 0', 'quiet_timeout_ms: 600001', 'out_of_range', '600000'],
    ['{ data: "${locked}" }', '', 'invalid_value', 'map of its fields'],
    ['"${locked}"', '${locked}', 'syntax', 'put a placeholder in quotes'],
    ['y: 0', 'y: null', 'invalid_value', 'no null'],
    ['y: 0', 'y: .nan', 'invalid_value', 'finite'],
    ['y: 0', 'y: "\\0"', 'invalid_value', 'NUL'],
    ['y: 0', 'y: &self [*self]', 'syntax', 'No anchor'],
    ['y: 0', 'y: "${stop}"', 'undeclared_placeholder', 'the whole of "message"'],
    ['${stop}', '${stpo}', 'unknown_message', 'Did you mean "stop"?'],
    ['{ x: 0 }', '{ x: "${speed}" }', 'failsafe_placeholder', 'fixed value'],
    ['{ linear: { x: 0 } }', '${other}', 'wrong_type', 'map of its fields'],
    ['default: 0', 'default: 2', 'invalid_default', 'above 1'],
    ['min_value: -1', 'min_value: 3', 'invalid_bounds', 'No value'],
    ['type: bool', 'type: uint8, max_value: 256', 'invalid_bounds', '0 to 255'],
    ['type: bool', 'type: bool, regex: a', 'not_applicable', 'does not apply to bool'],
    ['type: bool', 'type: int8, enum: []', 'out_of_range', 'empty'],
    ['type: bool', 'type: int8, enum: [1, a]', 'invalid_enum', 'whole number'],
    ['type: bool', 'type: string, enum: [a], default: b', 'invalid_default', 'not in the enum'],
    ['type: bool', 'type: string, regex: ^a, default: b', 'invalid_default', 'regex'],
    ['type: bool', "type: string, regex: '(a)\\1'", 'invalid_regex', 'RE2'],
    ['type: bool', 'type: string, regex: "a{1000}b{1000}c{1000}"', 'invalid_regex', 'too large'],
    ['equals: true', 'equals: true, above: 1', 'invalid_guard', 'exactly one'],
    ['datapoint: trip_active', 'datapoint: robot_details', 'invalid_guard', 'robot_details'],
    ['datapoint: trip_active', 'datapoint: trip', 'invalid_guard', 'whole message'],
    ['datapoint: trip_active', 'datapoint: battery', 'invalid_guard', 'never match'],
    ['    alerts:', '    personal: [owner]\n    alerts:', 'invalid_personal', 'no fields'],
    ['messages:', '---\nmessages:', 'syntax', 'second document'],
  ])('with %s as %j is %s', (right, wrong, code, advice) => {
    const { config, issues } = parseConfig(CART.replace(right, () => wrong));
    expect(config).toBeNull();
    expect(issues).toContainEqual(expect.objectContaining({ code, message: expect.stringContaining(advice) }));
  });
});

describe('limits', () => {
  const withMessages = (lines: string[]) => `fleetless: 1\nmessages:\n${lines.map((line) => `  ${line}\n`).join('')}`;
  const numbers = (length: number) => Array.from({ length }, (_, index) => index);

  it('refuses aliases that stand for billions of values', () => {
    const levels = numbers(12).map((n) => `m${n + 1}: &m${n + 1} { a: [${`*m${n}, `.repeat(9)}] }`);
    expect(codes(withMessages(['m0: &m0 { a: 1 }', ...levels]))).toEqual(['too_large']);
  });

  it('takes a thousand aliases that stay within the size', () => {
    expect(codes(withMessages([`big: { a: &a 1, b: [${'*a, '.repeat(1000)}] }`]))).toEqual([]);
  });

  it('counts the size in bytes', () => {
    expect(codes(`fleetless: 1 #${'e'.repeat(300_000)}`)).toEqual([]);
    expect(codes(`fleetless: 1 #${'é'.repeat(300_000)}`)).toEqual(['too_large']);
  });

  it('refuses a document that would not fit a frame', () => {
    expect(codes(withMessages([`big: { a: "${'\\a'.repeat(200_000)}" }`]))).toEqual(['too_large']);
  });

  it('takes 64 levels and refuses more, written or through aliases', () => {
    const nested = (levels: number, leaf = '1') => '['.repeat(levels) + leaf + ']'.repeat(levels);
    expect(codes(withMessages([`deep: { a: ${nested(61)} }`]))).toEqual([]);
    expect(codes(withMessages([`deep: { a: ${nested(62)} }`]))).toEqual(['too_deep']);
    expect(codes(withMessages([`deep: { a: &a ${nested(40)}, b: ${nested(40, '*a')} }`]))).toEqual(['too_deep']);
    expect(codes('['.repeat(50_000))).toEqual(['too_deep']);
    expect(codes('- '.repeat(25_000))).toEqual(['too_deep']);
  });

  it('refuses a text that is within the size but has too many parts, and takes the fullest real one', () => {
    for (const dense of [`[${'1,'.repeat(250_000)}]`, '#\n'.repeat(250_000)]) {
      expect(parseConfig(dense).issues).toMatchObject([{ message: expect.stringContaining('too many') }]);
    }
    const entries = (section: string, slug: string) =>
      Object.fromEntries(numbers(200).map((n) => [`${slug}${n}`, structuredClone(parse(CART)[section][slug])]));
    const { datapoints, messages } = parse(CART);
    const fullest = {
      fleetless: 1,
      datapoints,
      messages,
      services: entries('services', 'lock'),
      publishers: entries('publishers', 'drive'),
    };
    expect(codes(stringify(fullest))).toEqual([]);
  });

  it('reaches a bridge unchanged at the deepest nesting, with integers beyond 2^53', () => {
    const deep = `${'['.repeat(61)}1${']'.repeat(61)}`;
    const { config } = parseConfig(
      withMessages([`big: { a: ${deep}, id: 9007199254740993, text: "9007199254740993" }`]),
    );
    const frame = parsePlatformFrame(encodeFrame({ type: 'config', version: 1, doc: bridgeDocument(config) }));
    const document = bridgeDocumentSchema.parse(frame?.type === 'config' && frame.doc);
    expect(renderMessage(document, { message: '${big}' })).toMatchObject({
      id: 9007199254740993n,
      text: '9007199254740993',
    });
  });

  it('takes 200 entries in a section and refuses 201', () => {
    expect(codes(withMessages(numbers(200).map((n) => `m${n}: {}`)))).toEqual([]);
    expect(codes(withMessages(numbers(201).map((n) => `m${n}: {}`)))).toEqual(['out_of_range']);
  });

  it('gives up early on text that is no YAML, and on a flood of faulty entries', () => {
    for (const junk of [`[${','.repeat(20_000)}]`, ']'.repeat(20_000)]) expect(codes(junk)).toEqual(['syntax']);
    expect(codes(`services: { go: { warnings: [${'{},'.repeat(41_000)}] } }`)).toEqual(['too_large']);
  });

  it('says so when there are too many issues to list', () => {
    const found = codes(
      `fleetless: 1\n${numbers(500)
        .map((n) => `key${n}: 1\n`)
        .join('')}`,
    );
    expect(found).toHaveLength(101);
    expect(found.at(-1)).toBe('too_many_issues');
  });
});

describe('any input', () => {
  function expectAnAnswer(source: string) {
    const { config, issues } = parseConfig(source);
    expect(config === null).toBe(issues.some(({ severity }) => severity === 'error'));
    expect(issues.filter(({ line, column }) => line < 1 || column < 1)).toEqual([]);
    if (!config) return;
    expect(JSON.parse(JSON.stringify(config))).toEqual(config);
    expect(bridgeDocumentSchema.safeParse(parseJson(stringifyJson(bridgeDocument(config)))).error).toBeUndefined();
  }

  it('gets an answer when the text is damaged', async () => {
    const junk = fc.string({ unit: fc.constantFrom(...'[]{}:,-?&*!|>#"\'%@\t\n\r \0a1'.split(''), '<<: ', '\uD800') });
    const damaged = fc.property(fc.nat(CART.length), fc.nat(20), junk, (at, length, text) =>
      expectAnAnswer(CART.slice(0, at) + text + CART.slice(at + length)),
    );
    await fc.assert(damaged, { seed: 1, numRuns: 150 });
  });

  it('gets an answer when any value is replaced by any other', async () => {
    const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.bigInt(), fc.double(), fc.constant('constructor'));
    const replaced = fc.property(fc.nat(95), values, (target, other) => {
      let seen = 0;
      expectAnAnswer(stringify(parse(CART, (_key, value) => (seen++ === target ? other : value))));
    });
    await fc.assert(replaced, { seed: 2, numRuns: 150 });
  });
});
