import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { TestContext } from 'vitest';

/** The path of the first of these programs on PATH. Without one the test is skipped, but under CI it fails. */
export function requireProgram({ skip }: Pick<TestContext, 'skip'>, ...names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file));
  if (path) return path;

  const reason = `${names[0]} is not on PATH. .ci/peers.sh shows how to install it.`;
  if (process.env.CI) throw new Error(reason);
  console.warn(`Skipped: ${reason}`);
  return skip(reason);
}
