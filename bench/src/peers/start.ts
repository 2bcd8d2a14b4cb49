import getPort from 'get-port';
import { type Program, startProgram } from '../harness/processes.ts';

export type Peer = Program & { port: number };

/** Each peer is a file of this folder that takes its port, then its own arguments. */
export async function startPeer(name: string, ...args: string[]): Promise<Peer> {
  const port = await getPort();
  return { ...(await startProgram(`peers/${name}.ts`, [String(port), ...args])), port };
}
