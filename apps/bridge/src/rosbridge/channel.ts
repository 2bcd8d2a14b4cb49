import { setTimeout as delay } from 'node:timers/promises';
import { explain } from '../problem.ts';
import type { Ros } from './rosapi.ts';
import type { Session } from './session.ts';
import { disconnected, type RosFrame, type RosSocket } from './socket.ts';

export interface Channel {
  socket: RosSocket;
  ros: Ros;
}

interface Handlers {
  onFrame?(frame: RosFrame): void;
  onUp(channel: Channel): void;
  onDown(reason: string): void;
}

/** Keeps one socket open for as long as the session lasts. */
export async function keepOpen({ connect, rosapi, retryMs, signal }: Session, handlers: Handlers): Promise<void> {
  while (!signal.aborted) {
    try {
      const ros = await rosapi.identify();
      const socket = await connect(handlers.onFrame);
      handlers.onUp({ socket, ros });
      await socket.closed;
      throw disconnected();
    } catch (error) {
      if (!signal.aborted) handlers.onDown(explain(error).message);
    }
    await delay(retryMs, undefined, { signal }).catch(() => {});
  }
}
