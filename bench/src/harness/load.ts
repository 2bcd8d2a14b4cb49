import { once } from 'node:events';
import { connect } from 'node:net';

/** A request as bytes, and what its answer's body must hold. */
export interface Shot {
  bytes: Buffer;
  expected: Buffer;
}

export function shot(line: string, headers: Record<string, string>, body: string, expected: string): Shot {
  const all = { host: 'localhost', ...headers, 'content-length': Buffer.byteLength(body) };
  const head = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return { bytes: Buffer.from(`${line} HTTP/1.1\r\n${head.join('')}\r\n${body}`), expected: Buffer.from(expected) };
}

export interface Line extends Disposable {
  /** Gives the start of the answer, good until the next shot, and throws unless it is a 200 that holds what was expected. */
  fire(shot: Shot): Promise<Buffer>;
}

const LAST_CHUNK = Buffer.from('\r\n0\r\n\r\n');
const KEPT_BYTES = 16_384;

/**
 * One keep-alive connection. An HTTP client library would cost more CPU than the servers under test, and take it from
 * the cores that they run on, so this reads just enough of an answer to check it and find its end.
 */
export async function openLine(port: number): Promise<Line> {
  let answer = Promise.withResolvers<Buffer>();
  const kept = Buffer.alloc(KEPT_BYTES);
  let start = kept.subarray(0, 0);
  let received = 0;
  let total: number | 'chunked' | undefined;

  function read(size: number, buffer: Uint8Array): boolean {
    const chunk = Buffer.from(buffer.buffer, buffer.byteOffset, size);
    if (start.length < KEPT_BYTES) start = kept.subarray(0, start.length + chunk.copy(kept, start.length));
    received += size;
    total ??= totalOf(start);
    if (
      total === 'chunked'
        ? chunk.subarray(-LAST_CHUNK.length).equals(LAST_CHUNK) || chunk.equals(LAST_CHUNK.subarray(2))
        : received === total
    ) {
      answer.resolve(start);
    }
    return true;
  }

  const socket = connect({
    host: '127.0.0.1',
    port,
    noDelay: true,
    onread: { buffer: Buffer.alloc(1 << 18), callback: read },
  });
  await once(socket, 'connect');
  socket.on('error', (error) => answer.reject(error));
  socket.on('end', () => answer.reject(new Error('The server hung up.')));
  answer.resolve(start);

  return {
    async fire({ bytes, expected }) {
      [answer, start, received, total] = [Promise.withResolvers(), start.subarray(0, 0), 0, undefined];
      socket.write(bytes);
      const got = await answer.promise;
      if (got.toString('latin1', 9, 12) === '200' && got.includes(expected)) return got;
      throw new Error(`Expected ${expected.toString()} but got:\n${got.toString().slice(0, 1000)}`);
    },
    [Symbol.dispose]: () => void socket.destroy(),
  };
}

function totalOf(start: Buffer): number | 'chunked' | undefined {
  const end = start.indexOf('\r\n\r\n');
  if (end < 0) return undefined;
  const length = /content-length: (\d+)/i.exec(start.toString('latin1', 0, end))?.[1];
  return length === undefined ? 'chunked' : end + 4 + Number(length);
}

/** One unit of work. `turn` counts up across all connections. */
export type Work = (line: Line, turn: number) => Promise<unknown>;

export function inTurn(shots: Shot[]): Work {
  return (line, turn) => line.fire(pick(shots, turn));
}

export function pick<T>(items: T[], turn: number): T {
  const item = items[turn % items.length];
  if (item === undefined) throw new Error('There is nothing to pick from.');
  return item;
}

export interface Load {
  port: number;
  connections: number;
  work: Work;
}

let turns = 0;

/** Keeps each connection busy for the time, and gives every unit's latency in milliseconds. */
export async function runLoad(
  { port, connections, work }: Load,
  seconds: number,
): Promise<{ latencies: number[]; seconds: number }> {
  using opened = new DisposableStack();
  const lines = await Promise.all(Array.from({ length: connections }, async () => opened.use(await openLine(port))));
  const latencies: number[] = [];
  const started = performance.now();
  await Promise.all(
    lines.map(async (line) => {
      for (let now = started; now < started + seconds * 1000;) {
        await work(line, turns++);
        latencies.push(performance.now() - now);
        now = performance.now();
      }
    }),
  );
  return { latencies, seconds: (performance.now() - started) / 1000 };
}
