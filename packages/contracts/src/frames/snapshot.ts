import { z } from 'zod';
import { BadFrame, conform, readObject } from './codec.ts';
import { epochMs, identifier, MAX_SNAPSHOT_BYTES } from './link.ts';

const LENGTH_BYTES = 4;

const snapshotHeader = z.object({
  type: z.literal('snapshot'),
  slug: identifier,
  mime: z.string().max(100),
  width: z.int32().positive(),
  height: z.int32().positive(),
  timestamp_ms: epochMs,
});

export type Snapshot = z.infer<typeof snapshotHeader> & { image: Uint8Array };

/** The one binary frame: a big-endian 32-bit length, that much JSON, then the image. */
export function encodeSnapshot({ image, ...header }: Snapshot): Uint8Array {
  const json = new TextEncoder().encode(JSON.stringify(header));
  const frame = new Uint8Array(LENGTH_BYTES + json.length + image.length);
  new DataView(frame.buffer).setUint32(0, json.length);
  frame.set(json, LENGTH_BYTES);
  frame.set(image, LENGTH_BYTES + json.length);
  return frame;
}

/** The image is a view of `frame`, not a copy. Throws `BadFrame` for a malformed one. */
export function parseSnapshot(frame: Uint8Array): Snapshot {
  if (frame.length < LENGTH_BYTES) throw new BadFrame('The snapshot has no header');
  const imageStart = LENGTH_BYTES + new DataView(frame.buffer, frame.byteOffset).getUint32(0);

  const image = frame.subarray(imageStart);
  if (image.length === 0) throw new BadFrame('The snapshot ends before its image');
  if (image.length > MAX_SNAPSHOT_BYTES) throw new BadFrame(`The image is larger than ${MAX_SNAPSHOT_BYTES} bytes`);

  const json = readObject(new TextDecoder().decode(frame.subarray(LENGTH_BYTES, imageStart)));
  return { ...conform(snapshotHeader, json), image };
}
