import { isDeepStrictEqual as same } from 'node:util';
import { type Exposure, exposuresOf, type Guard, isCommand, type RobotConfig } from '@fleetless/contracts/config';
import { behaviourOf, type Defined, isMasked, loosenings, rosNameOf, targetOf } from './loosening.ts';

/** From the old slug to the new. */
export type Renames = ReadonlyMap<string, string>;

export interface Change {
  /** Null before the first publish. */
  current: RobotConfig | null;
  next: RobotConfig;
  renames: Renames;
}

/**
 * Why a publish weakens a guard, in sentences; none if it does not. `earlier` gives every published document, the
 * current one included, and is read only when the publish reaches something that the current one does not.
 */
export async function weakenings(
  change: Change,
  earlier: Iterable<RobotConfig> | AsyncIterable<RobotConfig>,
): Promise<string[]> {
  const reasons = new Set([...ofWhatExists(change), ...ofUnapprovedCommands(change)]);
  const newcomers = newcomersOf(change);
  if (newcomers.length === 0) return [...reasons];

  for await (const config of earlier) {
    for (const reason of ofReopening(config, newcomers, change)) reasons.add(reason);
  }
  return [...reasons];
}

export function definitionsOf(config: RobotConfig | null): Map<string, Defined> {
  if (!config) return new Map();
  return new Map([...exposuresOf(config)].map(([slug, exposure]) => [slug, { exposure, config }]));
}

function guardsOf(exposure: Exposure): Guard[] {
  return isCommand(exposure) ? [...exposure.interlocks, ...exposure.warnings] : [];
}

function slugsReadByGuards(definitions: Map<string, Defined>): Set<string> {
  const guards = definitions.values().flatMap(({ exposure }) => guardsOf(exposure));
  return new Set(guards.map(({ datapoint }) => datapoint));
}

function isGuarded(exposure: Exposure): boolean {
  return guardsOf(exposure).length > 0 || isMasked(exposure);
}

function* ofWhatExists({ current, next, renames }: Change): Generator<string> {
  const [existing, coming] = [definitionsOf(current), definitionsOf(next)];
  const readByGuards = slugsReadByGuards(existing);

  for (const [slug, before] of existing) {
    const after = coming.get(renames.get(slug) ?? slug);
    if (after) {
      yield* loosenings(before, after).map((reason) => `${reason} "${slug}".`);
    } else if (isGuarded(before.exposure) || before.exposure.kind === 'publisher') {
      yield `Removes "${slug}" with its guards.`;
    }
    if (readByGuards.has(slug) && !(after && same(behaviourOf(before), behaviourOf(after)))) {
      yield `Removes or changes "${slug}", which a guard reads.`;
    }
  }
}

function* ofUnapprovedCommands({ current, next }: Change): Generator<string> {
  const existing = definitionsOf(current);
  for (const [slug, after] of definitionsOf(next)) {
    if (!isCommand(after.exposure) || after.exposure.approval !== 'none') continue;
    const before = existing.get(slug);
    if (before && same(behaviourOf(before), behaviourOf(after))) continue;
    yield `${before ? 'Changes' : 'Adds'} "${slug}", which runs without approval.`;
  }
}

/** The exposures that are new, or that reach something else on the robot than they did. */
function newcomersOf({ current, next }: Change): Defined[] {
  const existing = definitionsOf(current);
  return [...definitionsOf(next).values()].filter(({ exposure }) => {
    const before = existing.get(exposure.slug);
    return !before || !same(targetOf(before.exposure), targetOf(exposure));
  });
}

/** Without this, a guard could be shed in two steps, or walked around under a second name. */
function* ofReopening(config: RobotConfig, newcomers: Defined[], { current }: Change): Generator<string> {
  const past = definitionsOf(config);
  const pastByName = Map.groupBy(past.values(), ({ exposure }) => rosNameOf(exposure));
  const readByGuards = slugsReadByGuards(past);

  for (const after of newcomers) {
    const { slug } = after.exposure;
    const name = rosNameOf(after.exposure);

    // Roles may still grant a slug that was taken away.
    const namesake = current && !exposuresOf(current).has(slug) && past.get(slug);
    if (namesake && loosenings(namesake, after).length > 0) yield `Brings back "${slug}" with weaker guards.`;

    for (const before of name === undefined ? [] : (pastByName.get(name) ?? [])) {
      if (walksAround(before, after)) {
        yield `Exposes ${name} as "${slug}", though it has or had a guard as "${before.exposure.slug}".`;
      }
      // Whoever can write to the topic decides what the guard sees.
      if (after.exposure.kind === 'publisher' && readByGuards.has(before.exposure.slug)) {
        yield `Lets "${slug}" write to ${name}, which a guard reads or has read.`;
      }
    }
  }
}

function walksAround(before: Defined, after: Defined): boolean {
  const { exposure } = before;
  if (isGuarded(exposure) && exposure.slug !== after.exposure.slug) return true;
  const isAtStake = isGuarded(exposure) || (isCommand(after.exposure) && isLimited(exposure));
  return isAtStake && loosenings(before, after).length > 0;
}

/** Whether a command is held back by something short of a guard: a failsafe, the highest level, or bounds. */
function isLimited(exposure: Exposure): boolean {
  if (!isCommand(exposure)) return false;
  const isBounded = Object.values(exposure.parameters).some(
    (parameter) => (parameter.min_value ?? parameter.max_value ?? parameter.enum ?? parameter.regex) !== undefined,
  );
  return isBounded || exposure.kind === 'publisher' || exposure.approval === 'browser';
}
