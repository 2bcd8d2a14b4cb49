import { isCommand, isRecord, personalOf } from '@fleetless/contracts/config';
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
    else if (field === 'where') logged[field] = abridged(await maskSought(context, value));
    else logged[field] = abridged(value);
  }
  return logged;
}

/**
 * Masked under the paths of every robot addressed. Masked as a whole when the call names a robot that it may not reach,
 * or a parameter that the command does not have, which may be a personal one misspelt.
 */
async function maskParams({ robots }: Context, input: Record<string, unknown>): Promise<unknown> {
  const paths = new Set<string>();
  const given = isRecord(input.params) ? Object.keys(input.params) : [];
  const robotIds = robotsNamedBy(input);
  for (const robotId of robotIds) {
    const exposure = (await robots.exposure(robotId, String(input.slug)).catch(() => undefined))?.exposure;
    const fits = exposure && isCommand(exposure) && given.every((name) => Object.hasOwn(exposure.parameters, name));
    const personal = fits ? personalOf(exposure) : true;
    if (personal === true) return robots.masked(input.params, true);
    for (const path of personal ?? []) paths.add(path);
  }
  return robots.masked(input.params, robotIds.length === 0 || [...paths]);
}

/** Text is always masked. A number is, where some robot calls that slug personal: it may be a phone number. */
async function maskSought({ robots }: Context, where: unknown): Promise<unknown> {
  const { slug, value } = isRecord(where) ? where : {};
  const isPersonal =
    typeof value === 'string' || (await robots.list()).some(({ exposures }) => personalOf(exposures.get(String(slug))));
  return isPersonal ? robots.masked(where, ['value']) : where;
}

function abridged(value: unknown): unknown {
  if (typeof value !== 'object' && typeof value !== 'string') return value;
  const { length } = typeof value === 'string' ? value : JSON.stringify(value);
  return length > MAX_LOGGED_LENGTH ? `[${length} characters, sha256:${digestOf(value)}]` : value;
}
