import { own } from '@fleetless/contracts/config/runtime';
import { z } from 'zod';
import type { Message, Picture } from '../driver.ts';
import { Problem } from '../problem.ts';

const bytes = z.string().transform((base64) => Buffer.from(base64, 'base64'));
const compressedImage = z.object({ data: bytes });
const rawImage = z.object({
  width: z.int().positive(),
  height: z.int().positive(),
  encoding: z.string(),
  is_bigendian: z.coerce.boolean(),
  step: z.int(),
  data: bytes,
});

type RawImage = z.output<typeof rawImage>;

interface Encoding {
  bytesPerPixel: number;
  channels: 1 | 3;
  /** Writes 8-bit pixels, row after row. */
  convert(image: RawImage, out: Uint8ClampedArray): void;
}

/** Visits each pixel with its place in the data, whose rows may be padded, and its number in the picture. */
function eachPixel(
  { width, height, step }: RawImage,
  size: number,
  visit: (at: number, pixel: number, x: number) => void,
): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) visit(y * step + x * size, y * width + x, x);
  }
}

function colour(size: number, red: number, blue: number): Encoding {
  const convert: Encoding['convert'] = (image, out) =>
    eachPixel(image, size, (at, pixel) => {
      out[3 * pixel] = image.data[at + red] ?? 0;
      out[3 * pixel + 1] = image.data[at + 1] ?? 0;
      out[3 * pixel + 2] = image.data[at + blue] ?? 0;
    });
  return { bytesPerPixel: size, channels: 3, convert };
}

/** Two pixels share four bytes. The colours are BT.601 in studio range, as cameras and OpenCV have them. */
function yuv(lumaAt: number, uAt: number): Encoding {
  const convert: Encoding['convert'] = (image, out) =>
    eachPixel(image, 2, (at, pixel, x) => {
      const pair = at - 2 * (x % 2);
      const luma = 1.164 * ((image.data[at + lumaAt] ?? 0) - 16);
      const u = (image.data[pair + uAt] ?? 128) - 128;
      const v = (image.data[pair + uAt + 2] ?? 128) - 128;
      out[3 * pixel] = luma + 1.596 * v;
      out[3 * pixel + 1] = luma - 0.392 * u - 0.813 * v;
      out[3 * pixel + 2] = luma + 2.017 * u;
    });
  return { bytesPerPixel: 2, channels: 3, convert };
}

/** Without a `white`, it is a depth image: the farthest point is white, and a point with no reading is black. */
function grey(size: number, read: (image: RawImage, at: number) => number, white?: number): Encoding {
  const convert: Encoding['convert'] = (image, out) => {
    const finite = (at: number): number => (Number.isFinite(read(image, at)) ? read(image, at) : 0);
    let brightest = white ?? Number.MIN_VALUE;
    if (white === undefined) eachPixel(image, size, (at) => (brightest = Math.max(brightest, finite(at))));
    eachPixel(image, size, (at, pixel) => (out[pixel] = 255 * (finite(at) / brightest)));
  };
  return { bytesPerPixel: size, channels: 1, convert };
}

const uint8 = ({ data }: RawImage, at: number): number => data.readUInt8(at);
const uint16 = ({ data, is_bigendian }: RawImage, at: number): number =>
  is_bigendian ? data.readUInt16BE(at) : data.readUInt16LE(at);
const float32 = ({ data, is_bigendian }: RawImage, at: number): number =>
  is_bigendian ? data.readFloatBE(at) : data.readFloatLE(at);

const ENCODINGS: Record<string, Encoding> = {
  rgb8: colour(3, 0, 2),
  bgr8: colour(3, 2, 0),
  rgba8: colour(4, 0, 2),
  bgra8: colour(4, 2, 0),
  mono8: grey(1, uint8, 0xff),
  mono16: grey(2, uint16, 0xffff),
  '16UC1': grey(2, uint16),
  '32FC1': grey(4, float32),
  yuv422: yuv(1, 0),
  uyvy: yuv(1, 0),
  yuv422_yuy2: yuv(0, 1),
  yuyv: yuv(0, 1),
};

/** The picture in an `Image` or a `CompressedImage`. */
export function pictureOf(message: Message): Picture {
  if (!('encoding' in message)) return { bytes: compressedImage.parse(message).data };

  const image = rawImage.parse(message);
  const { width, height, step, data } = image;
  const encoding = own(ENCODINGS, image.encoding);
  if (!encoding) {
    const known = Object.keys(ENCODINGS).join(', ');
    throw new Problem(
      'unsupported',
      `Cannot read ${image.encoding} images. Use a compressed topic, or one of ${known}.`,
    );
  }
  const row = width * encoding.bytesPerPixel;
  if (step < row || data.length < (height - 1) * step + row) {
    throw new Problem(
      'bad_image',
      `${data.length} bytes in rows of ${step} are no ${width}×${height} ${image.encoding} image.`,
    );
  }

  const { channels } = encoding;
  const out = new Uint8ClampedArray(width * height * channels);
  encoding.convert(image, out);
  return { bytes: new Uint8Array(out.buffer), raw: { width, height, channels } };
}
