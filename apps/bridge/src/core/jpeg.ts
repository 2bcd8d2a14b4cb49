import { MAX_SNAPSHOT_BYTES } from '@fleetless/contracts/frames';
import type { Picture } from '../driver.ts';
import { Problem } from '../problem.ts';

const QUALITIES = [85, 60, 30];

interface Size {
  width: number;
  height: number;
}

/** The picture as a JPEG that fits both the given size and one frame. */
export async function toJpeg({ bytes, raw }: Picture, { width, height }: Size): Promise<Size & { image: Uint8Array }> {
  // Loaded on first use: a robot without cameras never pays for it.
  const { default: sharp } = await import('sharp');
  const source = sharp(bytes, { raw });

  const found = await source.metadata();
  if (found.format === 'jpeg' && found.width <= width && found.height <= height && bytes.length <= MAX_SNAPSHOT_BYTES) {
    return { image: bytes, width: found.width, height: found.height };
  }

  source.resize({ width, height, fit: 'inside', withoutEnlargement: true });
  for (const quality of QUALITIES) {
    const { data, info } = await source.jpeg({ quality }).toBuffer({ resolveWithObject: true });
    if (data.length <= MAX_SNAPSHOT_BYTES) return { image: data, width: info.width, height: info.height };
  }
  throw new Problem('too_large', "A snapshot is over 1.5 MiB. Lower the camera's width and height.");
}
