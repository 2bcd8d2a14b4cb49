import {
  hidePasswords,
  type Introspection,
  type Issue,
  parseConfig,
  renameSlug,
  restorePasswords,
  suggestConfig,
} from '@fleetless/contracts/config';
import { type ErrorBody, Refusal } from '@fleetless/contracts/errors';
import { diffOf } from './diff.ts';

/** Spares the server's thread from taking in a document that it has no use for. */
function issuesOf(source: string, introspection: Introspection): Issue[] {
  return parseConfig(source, introspection).issues;
}

const tasks = { parseConfig, issuesOf, hidePasswords, restorePasswords, renameSlug, suggestConfig, diffOf };

export type Tasks = typeof tasks;

/** An error loses its class between threads, so a refusal travels as a value. */
export type Answer<Result> = { result: Result } | { refusal: ErrorBody };

export default function perform({ name, args }: { name: keyof Tasks; args: unknown[] }): Answer<unknown> {
  try {
    return { result: Reflect.apply(tasks[name], undefined, args) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.toJSON() };
    throw error;
  }
}
