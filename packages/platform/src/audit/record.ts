import { insertInto, type Tx } from '@fleetless/db';
import type { Actor, Door, Target } from '../operation/index.ts';
import { type Clock, newId } from '../runtime/index.ts';

/** Who did it. A `Caller` is one. */
export interface Author {
  actor: Actor;
  door: Door;
  connection: { name: string; clientId: string | null } | null;
}

export interface AuditEntry {
  action: `${string}.${string}`;
  target: Target;
  /** Never a secret, and never personal data from a robot. */
  details?: Record<string, unknown>;
  proposalId?: string | null | undefined;
}

/** Writes events in the transaction of the change that they describe. The pipeline does so for every write. */
export function recordEvents(
  { db, clock, caller }: { db: Tx; clock: Clock; caller: Author },
  ...entries: [AuditEntry, ...AuditEntry[]]
): void {
  const rows = entries.map(({ action, target, details = {}, proposalId = null }) => ({
    id: newId(),
    at: new Date(clock.now()),
    actor_type: caller.actor.type,
    actor_id: caller.actor.id,
    actor_name: caller.actor.name,
    client_id: caller.connection?.clientId ?? null,
    client_name: caller.connection?.name ?? null,
    door: caller.door,
    action,
    target_type: target.type,
    target_id: target.id,
    target_name: target.name,
    details: JSON.stringify(details),
    proposal_id: proposalId,
  }));
  db.send(insertInto('audit_events', rows));
}
