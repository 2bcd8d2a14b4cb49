import { describe, expect, it } from 'vitest';
import { pictureOf } from './image.ts';

const RED = [255, 0, 0];
const BLUE = [0, 0, 255];
const COLOURS = [...RED, ...RED, ...BLUE, ...BLUE];
const GREYS = [0, 51, 102, 255];

const uint16 = (...values: number[]) => [...new Uint8Array(Uint16Array.from(values).buffer)];
const float32 = (...values: number[]) => [...new Uint8Array(Float32Array.from(values).buffer)];

// In BT.601, red is Y 81, U 90, V 240, and blue is Y 41, U 240, V 110.
const UYVY = [90, 81, 240, 81, 240, 41, 110, 41];
const YUYV = [81, 90, 81, 240, 41, 240, 41, 110];

/** Two rows of two pixels each. */
const IMAGES: [encoding: string, bytes: number[], pixels: number[]][] = [
  ['rgb8', COLOURS, COLOURS],
  ['bgr8', [...BLUE, ...BLUE, ...RED, ...RED], COLOURS],
  ['rgba8', [...RED, 9, ...RED, 9, ...BLUE, 9, ...BLUE, 9], COLOURS],
  ['bgra8', [...BLUE, 9, ...BLUE, 9, ...RED, 9, ...RED, 9], COLOURS],
  ['mono8', GREYS, GREYS],
  ['mono16', uint16(0, 13107, 26214, 65535), GREYS],
  ['16UC1', uint16(0, 1000, 2000, 5000), GREYS],
  ['32FC1', float32(NaN, 1, 2, 5), GREYS],
  ['yuv422', UYVY, COLOURS],
  ['uyvy', UYVY, COLOURS],
  ['yuv422_yuy2', YUYV, COLOURS],
  ['yuyv', YUYV, COLOURS],
];

function image(encoding: string, bytes: number[], padding: number[] = [], is_bigendian = 0) {
  const row = bytes.length / 2;
  const data = Buffer.from([...bytes.slice(0, row), ...padding, ...bytes.slice(row), ...padding]).toString('base64');
  return { width: 2, height: 2, encoding, is_bigendian, step: row + padding.length, data };
}

describe.each([
  ['packed', []],
  ['padded', [127, 127, 127]],
])('a raw image with %s rows', (_rows, padding) => {
  it.each(IMAGES)('has the right colours in %s', (encoding, bytes, pixels) => {
    const picture = pictureOf(image(encoding, bytes, padding));

    expect(picture.raw).toEqual({ width: 2, height: 2, channels: pixels.length / 4 });
    // YUV rounds, so each value may be off by one.
    expect([...picture.bytes]).toEqual(pixels.map((value) => expect.closeTo(value, -0.5)));
  });
});

describe('a raw image', () => {
  it('may be big-endian', () => {
    const swapped = [...Buffer.from(uint16(0, 1000, 2000, 5000)).swap16()];
    expect([...pictureOf(image('16UC1', swapped, [], 1)).bytes]).toEqual(GREYS);
  });

  it('is refused if its encoding is unknown or its size is a lie', () => {
    expect(() => pictureOf(image('bayer_rggb8', GREYS))).toThrow('Cannot read bayer_rggb8');
    expect(() => pictureOf({ ...image('mono8', GREYS), height: 1e9 })).toThrow('4 bytes');
  });
});
