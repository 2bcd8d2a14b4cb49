import { isDeepStrictEqual as same } from 'node:util';
import {
  APPROVAL_LEVELS,
  bodyOf,
  type CommandExposure,
  type Exposure,
  integerBounds,
  isCommand,
  type Parameter,
  type Personal,
  personalOf,
  type RobotConfig,
  valueKindOf,
} from '@fleetless/contracts/config';
import { digestOf } from '../runtime/index.ts';

/** An exposure with the document that it is in, whose shared messages it may use. */
export interface Defined<E extends Exposure = Exposure> {
  exposure: E;
  config: RobotConfig;
}

/** The ROS topic, service or action behind an exposure. An action's own topics and services count as the action. */
export function rosNameOf(exposure: Exposure): string | undefined {
  if (exposure.kind === 'camera') return exposure.source.kind === 'ros' ? exposure.source.topic : undefined;
  const name = 'topic' in exposure ? exposure.topic : exposure.ros_name;
  return name.replace(/\/(?:_action\/.*|_service_event)$/, '') || undefined;
}

export function targetOf(exposure: Exposure): unknown {
  if (exposure.kind === 'camera') return [exposure.kind, rosNameOf(exposure)];
  const name = 'topic' in exposure ? exposure.topic : exposure.ros_name;
  return [exposure.kind, name, exposure.type, exposure.kind === 'datapoint' && exposure.field];
}

export function isMasked(exposure: Exposure): boolean {
  return !same(personalOf(exposure) ?? [], []);
}

/** All that an exposure does, which leaves out its slug, its descriptions, and whether its messages are shared. */
export function behaviourOf({ exposure, config }: Defined): unknown {
  const unnamed = { ...exposure, slug: null, description: null };
  if (!isCommand(exposure)) return unnamed;
  const parameters = Object.entries(exposure.parameters).map(
    ([name, kept]) => [name, { ...kept, description: null }] as const,
  );
  return {
    ...unnamed,
    parameters: new Map(parameters),
    message: bodyOf(config.messages, exposure.message),
    failsafe: failsafeOf({ exposure, config }),
  };
}

function failsafeOf({ exposure, config }: Defined): unknown {
  if (exposure.kind !== 'publisher') return undefined;
  return [exposure.failsafe.timeout_ms, bodyOf(config.messages, exposure.failsafe.message)];
}

/** The ways in which a definition protects less than another, each as the start of a sentence about it. */
export function loosenings(before: Defined, after: Defined): string[] {
  const [was, is] = [before.exposure, after.exposure];
  const isRetargeted = !same(targetOf(was), targetOf(is));
  const found = {
    'Changes the target of': isRetargeted && (isCommand(was) || isCommand(is) || isMasked(was)),
    'Removes or changes a personal path of': !masksAsMuch(personalOf(was) ?? [], personalOf(is) ?? []),
    'Removes or changes the failsafe of': was.kind === 'publisher' && !same(failsafeOf(before), failsafeOf(after)),
    ...(isCommand(was) && isCommand(is) && compareCommands({ ...before, exposure: was }, { ...after, exposure: is })),
  };
  return Object.entries(found).flatMap(([reason, holds]) => (holds ? [reason] : []));
}

function compareCommands(before: Defined<CommandExposure>, after: Defined<CommandExposure>): Record<string, boolean> {
  const [was, is] = [before.exposure, after.exposure];
  const parameters = new Map(Object.entries(is.parameters));
  return {
    'Lowers the approval level of': APPROVAL_LEVELS.indexOf(is.approval) < APPROVAL_LEVELS.indexOf(was.approval),
    'Removes the danger notice of': Boolean(was.danger?.trim()) && !is.danger?.trim(),
    'Removes or changes an interlock of': !keepsAll(was.interlocks, is.interlocks),
    'Removes or changes a warning of': !keepsAll(was.warnings, is.warnings),
    'Changes the message of': !same(
      bodyOf(before.config.messages, was.message),
      bodyOf(after.config.messages, is.message),
    ),
    'Widens a parameter of': Object.entries(was.parameters).some(([name, old]) => widens(old, parameters.get(name))),
  };
}

function keepsAll(before: unknown[], after: unknown[]): boolean {
  const kept = new Set(after.map(digestOf));
  return before.every((item) => kept.has(digestOf(item)));
}

function masksAsMuch(before: Personal, after: Personal): boolean {
  return after === true || (before !== true && keepsAll(before, after));
}

/** A parameter that is gone has changed the message, which is a reason of its own. */
function widens(before: Parameter, after: Parameter | undefined): boolean {
  if (!after) return false;
  const [was, is] = [rangeOf(before), rangeOf(after)];
  return (
    valueKindOf(before.type) !== valueKindOf(after.type) ||
    (before.type === 'float32' && after.type !== 'float32') ||
    is.min < was.min ||
    is.max > was.max ||
    // Whether one pattern accepts less than another is not worth guessing.
    (before.regex !== undefined && after.regex !== before.regex) ||
    (before.enum !== undefined && !(after.enum && keepsAll(after.enum, before.enum)))
  );
}

function rangeOf(parameter: Parameter): { min: number | bigint; max: number | bigint } {
  const { min_value = -Infinity, max_value = Infinity } = parameter;
  return integerBounds(parameter) ?? { min: Number(min_value), max: Number(max_value) };
}
