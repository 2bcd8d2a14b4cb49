import { readFileSync } from 'node:fs';
import type { Tool } from '@modelcontextprotocol/server';

/** Our own tool list, saved by the benchmark, so that a peer serves as many tools and as many bytes. */
export function readTools(path = ''): Tool[] {
  // The benchmark wrote it a moment ago, from tools/list.
  return JSON.parse(readFileSync(path, 'utf8')) as Tool[];
}

export const NOTHING = { content: [{ type: 'text' as const, text: 'done' }] };
