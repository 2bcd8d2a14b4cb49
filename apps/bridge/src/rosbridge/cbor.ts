import { decode } from 'cborg';

/** RFC 8746: a packed array of little-endian float32. */
const FLOAT32_ARRAY = 85;

/**
 * In JSON rosbridge turns every non-finite float into null. In these types +Inf means "nothing in range", -Inf "too
 * close" and NaN "no reading", so they come as CBOR. Not every type can: older versions fail on fixed-size arrays.
 */
export const CBOR_TYPES = new Set(['sensor_msgs/msg/LaserScan', 'sensor_msgs/msg/Range']);

export function parseCbor(data: Uint8Array): unknown {
  return decode(data, { tags: { [FLOAT32_ARRAY]: (content) => unpackFloats(content()) } });
}

function unpackFloats(bytes: unknown): number[] {
  if (!(bytes instanceof Uint8Array)) throw new TypeError('A packed array holds no bytes.');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length / 4 }, (_, index) => view.getFloat32(4 * index, true));
}
