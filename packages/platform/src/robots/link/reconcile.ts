import { CLOSE_CODES } from '@fleetless/contracts/frames';
import type { Drift } from '@fleetless/db';
import { configFrame } from './configuration.ts';
import type { Link } from './link.ts';
import type { FleetParts } from './parts.ts';

const ENDINGS: Record<Exclude<Drift, 'published'>, [code: number, reason: string]> = {
  deleted: [CLOSE_CODES.robotDeleted, 'The robot was deleted'],
  rotated: [CLOSE_CODES.tokenRotated, 'The token was rotated'],
  superseded: [CLOSE_CODES.superseded, 'A newer connection of this robot took over'],
};

/** Brings links in line with the database: ends those that may not go on, and sends the others what was published. */
export async function reconcile(parts: FleetParts, links: Link[]): Promise<void> {
  if (links.length === 0) return;
  const drifts = await parts.database.crossTenant.links.drift(
    links.map((link) => ({
      robot_id: link.robotId,
      link_id: link.id,
      token_hash: link.tokenHash,
      version: link.robot.version,
    })),
  );

  const outdated: Link[] = [];
  for (const link of links) {
    const drift = drifts.get(link.id);
    if (drift === 'published') outdated.push(link);
    else if (drift) parts.held.close(link, ...ENDINGS[drift]);
  }
  await Promise.all(outdated.map((link) => reconfigure(parts, link)));
}

async function reconfigure({ loadRobot, events, vault }: FleetParts, link: Link): Promise<void> {
  const robot = await loadRobot({ org_id: link.orgId, robot_id: link.robotId });
  if (!robot) return;
  const config = await configFrame(vault, robot);
  const previous = link.robot;
  if (robot.version <= previous.version || !link.isOpen) return;
  link.robot = robot;
  link.send(config);
  events.emit('reconfigured', link, { previous });
}
