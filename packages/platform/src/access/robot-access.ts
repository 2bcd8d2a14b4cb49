import { type Exposure, type Personal, selectField } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import type { Caller } from '../operation/index.ts';
import { quoted, type Vault } from '../runtime/index.ts';
import { type Grant, type Rights, rightsOn } from './grants.ts';
import { cleaned, mask, type Shown, touchesPersonal } from './masking.ts';
import type { PublishedRobot } from './published.ts';
import type { OrgRules } from './rules.ts';

export interface GrantedRobot {
  robot: PublishedRobot;
  rights: Rights;
}

export interface GrantedExposure extends GrantedRobot {
  exposure: Exposure;
}

/** Where a value comes from, and the `personal` paths that it was recorded under. */
export interface Origin {
  robotId: string;
  slug: string;
  personal: Personal | null | undefined;
}

/**
 * One caller's view of the org's robots. `robot`, `exposure` and `list` may open a transaction of their own, so within
 * one ask only for what the input names, which the pipeline has loaded; for anything else there use `loadRobots`.
 */
export class RobotAccess {
  readonly grants: Grant[];
  readonly #rules: OrgRules;
  readonly #orgId: string;
  readonly #vault: Vault;

  constructor(caller: Caller, grants: Grant[], rules: OrgRules, vault: Vault) {
    this.grants = grants;
    this.#rules = rules;
    this.#orgId = caller.orgId;
    this.#vault = vault;
  }

  rightsOn(robotId: string, slug?: string): Rights | undefined {
    return rightsOn(this.grants, robotId, slug);
  }

  /** The granted robots, in the order of their ids. */
  list(): Promise<readonly PublishedRobot[]> {
    return this.#rules.robotsUnder(this.grants);
  }

  async robot(robotId: string): Promise<GrantedRobot> {
    const rights = this.rightsOn(robotId);
    const robot = rights && (await this.#rules.fleet.robot(robotId));
    if (!robot) throw notGranted(robotId);
    return { robot, rights };
  }

  async exposure(robotId: string, slug: string): Promise<GrantedExposure> {
    const rights = this.rightsOn(robotId, slug);
    const robot = rights && (await this.#rules.fleet.robot(robotId));
    const exposure = robot?.exposures.get(slug);
    if (!rights || !robot || !exposure) throw notGranted(robotId, slug);
    return { robot, exposure, rights };
  }

  /** The one way out for a robot's data: masked unless this caller may see it, then narrowed to `field`, then cleaned. */
  show(value: unknown, origin: Origin, field?: string): Shown {
    const personal = origin.personal && !this.seesPersonal(origin) ? origin.personal : undefined;
    const whole = this.masked(value, personal);
    // A field that lies within a masked part is answered with a mask, whether or not it exists.
    const within = (path: string): unknown =>
      touchesPersonal(personal, path) ? this.masked([value, path], true) : undefined;
    const part = field === undefined ? whole : (selectField(whole, field) ?? within(field));
    // Shown is a brand with no run-time form, and this is the one place that confers it.
    return (cleaned(part) ?? null) as Shown;
  }

  seesPersonal({ robotId, slug }: Pick<Origin, 'robotId' | 'slug'>): boolean {
    return this.rightsOn(robotId, slug)?.personal_data === true;
  }

  /** Masked whoever the caller is, as for a log. */
  masked(value: unknown, personal: Personal | null | undefined): unknown {
    return personal ? mask(value, personal, this.#vault.key(`masks of ${this.#orgId}`)) : value;
  }
}

/** The same answer whether the thing is not granted, another org's, or not there at all. */
function notGranted(robotId: string, slug?: string): Refusal {
  const robot = `the robot ${quoted(robotId, 100)}`;
  return slug === undefined
    ? new Refusal('forbidden', `You have no access to ${robot}. robots_list shows the ones you have.`, {
        robot_id: robotId,
      })
    : new Refusal(
        'forbidden',
        `You have no access to ${quoted(slug, 100)} on ${robot}. robot_describe shows what you have.`,
        {
          robot_id: robotId,
          slug,
        },
      );
}
