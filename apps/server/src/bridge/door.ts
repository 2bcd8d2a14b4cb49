import websocket from '@fastify/websocket';
import { MAX_BRIDGE_FRAME_BYTES } from '@fleetless/contracts/frames';
import type { FastifyInstance } from 'fastify';
import type { DoorOptions } from '../door.ts';

// A robot that answers no close frame must not hold up a shutdown.
const CLOSE_TIMEOUT_MS = 2000;

/** The WebSocket that robots dial. */
export async function bridgeDoor(app: FastifyInstance, { platform: { fleet } }: DoorOptions): Promise<void> {
  const options = { maxPayload: MAX_BRIDGE_FRAME_BYTES, closeTimeout: CLOSE_TIMEOUT_MS };
  await app.register(websocket, {
    options,
    preClose: () => fleet.close(),
    // The fault is the robot's, such as a frame over the limit, and ws has already begun to close with its code.
    errorHandler: (error, _socket, request) => request.log.warn({ reason: error.message }, "A robot's socket failed"),
  });

  app.get('/bridge', { websocket: true }, (socket) => {
    const session = fleet.accept(socket);
    socket.on('message', (data: Buffer, binary) => session.receive(data, binary));
    for (const control of ['ping', 'pong']) socket.on(control, () => session.control());
    socket.on('close', (code) => session.closed(code));
  });
}
