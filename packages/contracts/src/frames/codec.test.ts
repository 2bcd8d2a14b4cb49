import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  BadFrame,
  encodeFrame,
  encodeSnapshot,
  MAX_SNAPSHOT_BYTES,
  parseBridgeFrame,
  parseJson,
  parsePlatformFrame,
  parseSnapshot,
  stringifyJson,
} from './index.ts';

describe('JSON as robots write it', () => {
  it('reads bare NaN and infinities as strings, and leaves the same words in text alone', () => {
    const text = '{"a": [NaN, Infinity, -Infinity, 1e999, 0.5], "b": "NaN \\" -Infinity 12345678901234567890"}';
    expect(parseJson(text)).toEqual({
      a: ['NaN', 'Infinity', '-Infinity', 'Infinity', 0.5],
      b: 'NaN " -Infinity 12345678901234567890',
    });
  });

  it('keeps every digit of an integer that a double cannot hold', () => {
    const text = '[9007199254740991, 9007199254740993, -9223372036854775808, 0.12345678901234567, 1e+300]';
    expect(parseJson(text)).toEqual([
      9007199254740991,
      '9007199254740993',
      '-9223372036854775808',
      0.12345678901234566,
      1e300,
    ]);
  });

  it('writes a bigint as bare digits', () => {
    const frame = encodeFrame({ type: 'publish', slug: 'tick', message: { count: 18446744073709551615n } });
    expect(frame).toBe('{"type":"publish","slug":"tick","message":{"count":18446744073709551615}}');
  });

  it('reads back whatever it wrote, beside a NaN or not', async () => {
    const roundTrip = fc.property(fc.jsonValue(), (value) => {
      const plain = JSON.parse(JSON.stringify(value));
      expect(parseJson(stringifyJson([value, 1e20]))).toEqual([plain, 1e20]);
      expect(parseJson(stringifyJson([value, NaN]))).toEqual([plain, 'NaN']);
    });
    await fc.assert(roundTrip, { seed: 5, numRuns: 200 });
  });

  it.each(['1', 'NaN'])('takes 64 levels around %s and refuses 65', (leaf) => {
    const nested = (levels: number) => '['.repeat(levels) + leaf + ']'.repeat(levels);
    expect(parseJson(nested(64))).toHaveLength(1);
    expect(() => parseJson(nested(65))).toThrow('deeper than 64 levels');
  });

  it('refuses a frame-sized string that never closes', () => {
    expect(() => parseJson(`[NaN, "${'\\"'.repeat(1_000_000)}`)).toThrow(SyntaxError);
  });
});

describe('text frames', () => {
  it('ignores unknown types and unknown fields', () => {
    expect(parseBridgeFrame('{"type": "weather"}')).toBeUndefined();
    expect(parsePlatformFrame('{"type": "constructor"}')).toBeUndefined();
    expect(parseBridgeFrame('{"type": "pong", "ts_ms": 7, "mood": "fine"}')).toEqual({ type: 'pong', ts_ms: 7 });
  });

  it.each([
    ['{"type": "hello", "token": frt_secret}', 'The frame is not JSON'],
    ['[]', 'The frame is not an object with a "type"'],
    ['{"type": "pong", "ts_ms": "now"}', /^Malformed pong at ts_ms/],
    ['{"type": "datapoint", "slug": "battery", "timestamp_ms": 1}', /^Malformed datapoint at value/],
  ])('says what is wrong with %s', (text, message) => {
    expect(() => parseBridgeFrame(text)).toThrow(BadFrame);
    expect(() => parseBridgeFrame(text)).toThrow(message);
  });

  it.each([
    { type: 'hello', protocol_version: 4, token: 'frt_old' },
    { type: 'hello', protocol_version: 5, token: 't', bridge_version: 'v'.repeat(300), features: null },
    { type: 'config_applied', version: 1, ok: true },
    { type: 'link_mode', low_bandwidth: false, at_ms: 1 },
    { type: 'datapoint', slug: 'battery', value: null, timestamp_ms: 1.5, backfill: null },
    { type: 'job_update', job_id: 'j', slug: 'go', state: 'succeeded', timestamp_ms: 1, origin: 'fleetless' },
    { type: 'cancel_result', request_id: 'r', slug: 'go', goals: [{ job_id: 'j' }] },
    { type: 'camera_state', slug: 'front', publishing: true, error: null, cause: null, observed_at_ms: 1 },
    {
      type: 'type_definitions',
      request_id: 'r',
      definitions: [{ name: 'a/msg/B', kind: 'msg', fields: [{ name: 'data', type: 'bool', array: false }] }],
      unresolved: [],
    },
  ])('reads a $type that leaves out, or gives null for, what it has nothing to say about', (frame) => {
    expect(parseBridgeFrame(JSON.stringify(frame))?.type).toBe(frame.type);
  });

  it('keeps the state of a job whose progress makes no sense', () => {
    const text = '{"type":"job_update","job_id":"j","slug":"go","state":"failed","timestamp_ms":1,"progress":NaN}';
    expect(parseBridgeFrame(text)).toMatchObject({ state: 'failed', progress: null, error: null, result: null });
  });
});

describe('snapshots', () => {
  const header = { type: 'snapshot', slug: 'cam', mime: 'image/jpeg', width: 2, height: 1, timestamp_ms: 9 } as const;
  const frame = encodeSnapshot({ ...header, image: Uint8Array.of(1, 2, 3) });

  it('lays out a big-endian length, the header and the image', () => {
    const json = JSON.stringify(header);
    expect([...frame]).toEqual([0, 0, 0, json.length, ...Buffer.from(json), 1, 2, 3]);
  });

  it('reads a frame that sits inside a larger buffer', () => {
    const inside = Uint8Array.of(9, 9, ...frame).subarray(2);
    expect(parseSnapshot(inside)).toEqual({ ...header, image: Uint8Array.of(1, 2, 3) });
  });

  it('refuses a frame that is cut short or too large', () => {
    const large = encodeSnapshot({ ...header, image: new Uint8Array(MAX_SNAPSHOT_BYTES + 1) });
    for (const bad of [frame.subarray(0, 2), frame.subarray(0, 20), large]) {
      expect(() => parseSnapshot(bad)).toThrow(BadFrame);
    }
  });
});
