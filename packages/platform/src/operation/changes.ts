import { quoted } from '../runtime/index.ts';

/** The fields that a PATCH sets, as the end of its summary: `name to "Night shift", mcp_enabled to true`. */
export function describeChanges(changes: Record<string, string | boolean | null | undefined>): string {
  const parts = Object.entries(changes)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => `${field} to ${typeof value === 'string' ? quoted(value) : value}`);
  return parts.length > 0 ? `set ${parts.join(', ')}` : 'change nothing';
}
