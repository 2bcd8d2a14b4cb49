import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

const LAST_REQUESTS_MS = 10_000;

/** Closing waits for every connection. This ends those that have nothing to wait for, and at last the slow ones. */
export function endConnectionsOnClose(app: FastifyInstance): void {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));

  app.addHook('preClose', async () => {
    // Node ends the connections that are idle now, but would keep one for a minute after its request under way.
    app.server.keepAliveTimeout = 1;
    // Nor does it count as idle one that a browser or a proxy has opened ahead of need.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    setTimeout(() => sockets.forEach((socket) => socket.destroy()), LAST_REQUESTS_MS).unref();
  });
}
