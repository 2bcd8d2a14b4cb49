import { deserialize, serialize } from 'node:v8';
import type { Msg, NatsConnection } from '@nats-io/transport-node';

// NATS takes 1 MiB in a message unless it is told otherwise, and a value or an image may be larger. So a value travels
// in parts, each led by its sender, its own index and the number of parts.
const HEAD_BYTES = 12;

/** Publishes all parts at once, so no other value of this sender comes between them. */
export function sendInParts(
  nats: NatsConnection,
  sender: number,
  subject: string,
  value: unknown,
  reply?: string,
): void {
  const bytes = serialize(value);
  const size = (nats.info?.max_payload ?? 2 ** 20) - HEAD_BYTES;
  const count = Math.ceil(bytes.length / size);
  for (let index = 0; index < count; index++) {
    const head = Buffer.alloc(HEAD_BYTES);
    head.writeUInt32BE(sender, 0);
    head.writeUInt32BE(index, 4);
    head.writeUInt32BE(count, 8);
    const part = Buffer.concat([head, bytes.subarray(index * size, (index + 1) * size)]);
    nats.publish(subject, part, index === count - 1 ? { reply } : {});
  }
}

/** For one subscription: gives a value when its last part has come. One that lost a part is never given. */
export function createAssembler<Value>(): (message: Msg) => Value | undefined {
  const begun = new Map<number, Buffer[]>();
  return ({ data }) => {
    const part = Buffer.from(data.buffer, data.byteOffset, data.length);
    const sender = part.readUInt32BE(0);
    const index = part.readUInt32BE(4);
    const parts = index === 0 ? [] : begun.get(sender);
    begun.delete(sender);
    if (parts?.length !== index) return undefined;

    parts.push(part.subarray(HEAD_BYTES));
    // Both ends are this program, which sends one type on each subject.
    if (parts.length === part.readUInt32BE(8)) return deserialize(Buffer.concat(parts)) as Value;
    begun.set(sender, parts);
    return undefined;
  };
}
