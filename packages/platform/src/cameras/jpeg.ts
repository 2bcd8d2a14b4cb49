import sharp from 'sharp';

export interface Jpeg {
  data: Buffer;
  width: number;
  height: number;
}

const DEFAULT_WIDTH = 1024;
const DEFAULT_BYTES = 110_000;
const MAX_PIXELS = 40_000_000;
// JPEG and PNG. Nothing else that a robot sends gets near a decoder.
const SIGNATURE = /^(?:ffd8ff|89504e47)/;

/** A JPEG without metadata, of about 100 KB unless a width is asked for. Undefined for what is no image. */
export async function toJpeg(image: Uint8Array, maxWidth: number | undefined): Promise<Jpeg | undefined> {
  if (!SIGNATURE.test(Buffer.from(image.subarray(0, 4)).toString('hex'))) return undefined;
  try {
    const first = await encode(image, maxWidth ?? DEFAULT_WIDTH);
    if (maxWidth !== undefined || first.data.length <= DEFAULT_BYTES) return first;
    // The size goes with the area.
    return await encode(image, Math.ceil(first.width * Math.sqrt(DEFAULT_BYTES / first.data.length)));
  } catch {
    return undefined;
  }
}

async function encode(image: Uint8Array, width: number): Promise<Jpeg> {
  const { data, info } = await sharp(image, { limitInputPixels: MAX_PIXELS })
    .autoOrient()
    .resize({ width, height: 4 * width, fit: 'inside', withoutEnlargement: true })
    .jpeg({ quality: 75 })
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}
