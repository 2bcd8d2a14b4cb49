import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { type Clock, MINUTE_MS } from '@fleetless/platform/runtime';
import type { FastifyInstance } from 'fastify';

const LEAST_BYTES_A_MINUTE = 128 * 1024;
const SWEEP_MS = 1000;

/** Since when we have waited for a client, and how many bytes had passed by then. */
interface Wait {
  request: IncomingMessage;
  since: number;
  bytes: number;
}

/**
 * Closes a connection that sends its body or reads its answer too slowly, which frees what the request holds. Node's
 * own timeouts do not fit: one byte resets the first, and the second would cut off a large upload on a slow link.
 */
export function dropSlowClients(app: FastifyInstance, clock: Clock): void {
  const requests = new Map<Socket, IncomingMessage>();
  const waits = new WeakMap<Socket, Wait>();
  app.server.on('connection', (socket) => socket.once('close', () => requests.delete(socket)));
  app.server.on('request', (request) => requests.set(request.socket, request));

  function check(request: IncomingMessage, socket: Socket): void {
    const unsent = socket.writableLength;
    if (request.complete && unsent === 0) return void waits.delete(socket);

    const bytes = socket.bytesRead + socket.bytesWritten - unsent;
    const wait = waits.get(socket);
    if (wait?.request !== request || bytes - wait.bytes >= LEAST_BYTES_A_MINUTE) {
      return void waits.set(socket, { request, since: clock.now(), bytes });
    }
    // A write shows no progress until the whole of it has left.
    if (clock.now() - wait.since > Math.max(1, unsent / LEAST_BYTES_A_MINUTE) * MINUTE_MS) socket.destroy();
  }

  const sweep = setInterval(() => requests.forEach(check), SWEEP_MS).unref();
  app.addHook('onClose', async () => clearInterval(sweep));
}
