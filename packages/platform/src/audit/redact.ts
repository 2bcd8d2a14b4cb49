import { robotsNamedBy } from '../access/index.ts';
import type { Context } from '../operation/index.ts';
import { digestOf } from '../runtime/index.ts';

const SECRET_FIELD = /password|secret|token|^code$/;
const MAX_LOGGED_LENGTH = 8000;

/** Validated arguments as the audit records keep them. It goes by field name, so that no operation can forget it. */
export async function redactArguments(
  context: Context,
  input: Record<string, unknown>,
): Promise<Record<string, unknown>> {
  const logged: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(input)) {
    if (SECRET_FIELD.test(field)) logged[field] = '[redacted]';
    else if (field === 'source') logged[field] = `sha256:${digestOf(value)}`;
    else if (field === 'params') logged[field] = abridged(await maskParams(context, input));
    // The value that a filter looks for may be somebody's name.
    else if (field === 'where') logged[field] = abridged(maskTextValue(context, value));
    else logged[field] = abridged(value);
  }
  return logged;
}

/** Masked under the paths of every robot addressed, and as a whole when the call names one that it may not reach. */
async function maskParams({ robots }: Context, input: Record<string, unknown>): Promise<unknown> {
  const paths: string[] = [];
  const robotIds = robotsNamedBy(input);
  for (const robotId of robotIds) {
    const granted = await robots.exposure(robotId, String(input.slug)).catch(() => undefined);
    const personal = granted ? 'personal' in granted.exposure && granted.exposure.personal : true;
    if (personal === true) return robots.masked(input.params, true);
    paths.push(...(personal || []));
  }
  return robots.masked(input.params, robotIds.length === 0 || paths);
}

function maskTextValue({ robots }: Context, where: unknown): unknown {
  return typeof Reflect.get(Object(where), 'value') === 'string' ? robots.masked(where, ['value']) : where;
}

function abridged(value: unknown): unknown {
  if (typeof value !== 'object' && typeof value !== 'string') return value;
  const { length } = JSON.stringify(value);
  return length > MAX_LOGGED_LENGTH ? `[${length} characters, sha256:${digestOf(value)}]` : value;
}
