import { once } from 'node:events';
import { parsePlatformFrame } from '@fleetless/contracts/frames';
import getPort from 'get-port';
import { WebSocket, WebSocketServer } from 'ws';
import type { Setting } from './wire.ts';

const FIRST_OWN_CLOSE_CODE = 4000;

/** The network between the robots and the replicas. It picks a replica for each link, and reads what is sent down it. */
export interface Relay extends Disposable {
  url: string;
  /** While true, a link now and then breaks at the worst moment: with a command or its outcome on the wire. */
  unreliable: boolean;
}

export async function startRelay({ installation, ledger, dice }: Setting): Promise<Relay> {
  const port = await getPort();
  const server = new WebSocketServer({ host: '127.0.0.1', port });
  // The bridge ignores a repeated job, which would hide that the platform sent it again.
  const sent = new Set<string>();
  const relay: Relay = {
    url: `ws://127.0.0.1:${port}/bridge`,
    unreliable: false,
    [Symbol.dispose]() {
      for (const robot of server.clients) robot.terminate();
      server.close();
    },
  };

  function noteCommand(text: string): void {
    const frame = parsePlatformFrame(text);
    if (frame?.type !== 'invoke') return;
    if (sent.has(frame.job_id)) ledger.violate('once', `Job ${frame.job_id} was sent twice.`);
    sent.add(frame.job_id);
  }

  function pass(from: WebSocket, to: WebSocket, inspect?: (text: string) => void): void {
    from.on('error', () => to.terminate());
    from.on('close', (code) => (code >= FIRST_OWN_CLOSE_CODE ? to.close(code) : to.terminate()));
    from.on('message', (data: Buffer, binary) => {
      const text = data.toString();
      inspect?.(text);
      const breaks = relay.unreliable && dice.oneIn(/"type":"(invoke|publish|job_update|hello)"/.test(text) ? 25 : 500);
      const arrives = !breaks || dice.oneIn(2);
      if (arrives && to.readyState === WebSocket.OPEN) to.send(data, { binary });
      if (!breaks) return;
      ledger.count('links dropped');
      from.terminate();
    });
  }

  server.on('connection', (robot) => {
    const platform = new WebSocket(`${dice.pick(installation.replicas).url}/bridge`);
    robot.pause();
    platform.on('open', () => robot.resume());
    pass(robot, platform);
    pass(platform, robot, noteCommand);
  });
  await once(server, 'listening');
  return relay;
}
