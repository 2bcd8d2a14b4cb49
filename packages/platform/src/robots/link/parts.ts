import type { Cluster } from '../../cluster/index.ts';
import type { Runtime } from '../../runtime/index.ts';
import type { LoadRobot } from './configuration.ts';
import type { Events } from './events.ts';
import type { HeldLinks } from './held.ts';

/** What the parts of the fleet share. */
export interface FleetParts extends Runtime {
  cluster: Cluster;
  events: Events;
  held: HeldLinks;
  loadRobot: LoadRobot;
}
