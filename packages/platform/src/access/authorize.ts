import { Refusal } from '@fleetless/contracts/errors';
import type { Caller, Context, Operation, Permission } from '../operation/index.ts';
import { quoted } from '../runtime/index.ts';

export function hasPermission({ connection }: Caller, permission: Permission): boolean {
  // Permissions narrow what a person has handed to a client. In their own browser they have handed nothing over.
  if (connection === null || connection.kind === 'session' || connection.kind === 'server_key') return true;
  if (permission === 'console:read' && connection.permissions.includes('console:write')) return true;
  return connection.permissions.includes(permission);
}

/** An app's client reaches that app's robots and nothing else, even when an admin signed in to it. */
export function isAdmin(caller: Caller): boolean {
  return caller.tier !== null && !caller.connection?.appId;
}

export function requireOwner(caller: Caller): void {
  if (caller.tier !== 'owner') {
    throw new Refusal('tier_required', 'Only an owner of the organisation may do this. Ask an owner.', {
      tier: 'owner',
    });
  }
}

/** The checks that need no argument. They come first, so that an outsider learns nothing from a validation error. */
export function checkStanding(
  { caller, settings }: Pick<Context, 'caller' | 'settings'>,
  operation: Pick<Operation, 'access' | 'effect'>,
): void {
  const { access, effect } = operation;
  if (access === 'robot') return;
  if (access === 'account') {
    if (caller.connection?.kind === 'session') return;
    throw new Refusal(
      'forbidden',
      `An account is managed only in the browser. Sign in at ${settings.publicUrl}/account.`,
    );
  }
  if (!isAdmin(caller)) throw new Refusal('forbidden', "This is for the organisation's admins. Ask one of them.");
  if (access === 'owner') requireOwner(caller);
  requirePermission({ caller, settings }, effect === 'read' ? 'console:read' : 'console:write');
}

/** Checks the roles for every robot and slug that a robot operation names, and only then the connection's permission. */
export async function checkRobots(
  context: Context,
  operation: Operation,
  input: Record<string, unknown>,
): Promise<void> {
  if (operation.access !== 'robot') return;
  const slug = typeof input.slug === 'string' ? input.slug : undefined;
  const stops = operation.effect !== 'read' && operation.approval === 'never';
  const inBulk = input.robot_ids !== undefined && !stops;

  for (const robotId of robotsNamedBy(input)) {
    const { rights } = await (slug === undefined
      ? context.robots.robot(robotId)
      : context.robots.exposure(robotId, slug));
    if (operation.capability && !rights[operation.capability]) {
      const message = `Your role lacks the capability "${operation.capability}" on this robot. Ask an admin for it.`;
      throw new Refusal('capability_required', message, { capability: operation.capability, robot_id: robotId });
    }
    if (inBulk && !rights.bulk_commands) {
      const message = `Your role lacks bulk_commands for the robot ${quoted(robotId)}. Command one robot at a time, with robot_id.`;
      throw new Refusal('forbidden', message, { robot_id: robotId, slug });
    }
  }
  if (operation.effect !== 'read') requirePermission(context, 'robots:control');
}

export function robotsNamedBy({ robot_id, robot_ids }: Record<string, unknown>): string[] {
  const named: unknown[] = Array.isArray(robot_ids) ? robot_ids : [];
  return [robot_id, ...named].filter((robotId) => typeof robotId === 'string');
}

function requirePermission({ caller, settings }: Pick<Context, 'caller' | 'settings'>, permission: Permission): void {
  if (hasPermission(caller, permission)) return;
  const account_url = `${settings.publicUrl}/account`;
  const message = `This connection lacks the permission ${permission}. The person can grant it at ${account_url}; then call again.`;
  throw new Refusal('permission_not_granted', message, { permission, account_url });
}
