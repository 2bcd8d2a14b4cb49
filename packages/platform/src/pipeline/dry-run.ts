import type { Context, Write } from '../operation/index.ts';
import type { Call } from './call.ts';
import { rehearse } from './steps.ts';

/** What a write would do, in the words that its proposal would have. */
export interface DryRun {
  summary: string;
  danger: string | null;
  warnings: string[];
  preview: unknown;
}

export async function dryRun(
  context: Context,
  operation: Write,
  input: Record<string, unknown>,
  call: Call,
): Promise<DryRun> {
  const { plan } = await context.transaction((db) =>
    rehearse({ context: { ...context, db }, operation, input, argumentsDigest: '', call }, null),
  );
  const { summary, danger = null, warnings = [], preview = null } = plan;
  return { summary, danger, warnings, preview };
}
