import {
  type BridgeDocument,
  type ExposureKind,
  lookUp,
  type Params,
  renderMessage,
  valueKindOf,
} from '@fleetless/contracts/config/runtime';
import type { BridgeFrame, RosGraph, TypeField } from '@fleetless/contracts/frames';
import { z } from 'zod';
import type { Driver, Endpoint } from '../driver.ts';
import { explain, Problem } from '../problem.ts';
import { conform, inputOf } from '../ros/conform.ts';
import { requireListed } from '../ros/listing.ts';

type ApplyError = BridgeFrame<'config_applied'>['errors'][number];
type Command = BridgeDocument['services' | 'publishers'][string];

const LISTED_UNDER = {
  datapoint: 'topics',
  camera: 'topics',
  publisher: 'topics',
  service: 'services',
  action: 'actions',
} as const;

const IMAGE_TYPES = ['sensor_msgs/msg/Image', 'sensor_msgs/msg/CompressedImage'];
const BLANKS = { boolean: false, integer: 0, number: 0, string: '' };

/** An exposure, reduced to what can be held against the robot. */
interface Claim {
  slug: string;
  kind: ExposureKind;
  endpoint: Endpoint;
  /** Why this bridge cannot serve it, whatever the graph says. */
  unsupported?: string;
  checkShape?(shape: TypeField): void;
}

export interface Finding extends Pick<Claim, 'slug' | 'kind' | 'endpoint'> {
  problem: { code: string; message: string } | null;
}

/** Holds each exposure against the robot's graph and types. Without a graph, only what is unsupported is found. */
export async function examine(driver: Driver, document: BridgeDocument, graph?: RosGraph): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const claim of claimsOf(driver, document)) {
    const problem = await verify(driver, claim, graph).then(() => null, explain);
    findings.push({ slug: claim.slug, kind: claim.kind, endpoint: claim.endpoint, problem });
  }
  return findings;
}

/** What `config_applied` reports. A name that is not listed is left out: its node may start after the bridge. */
export async function applyErrors(driver: Driver, document: BridgeDocument): Promise<ApplyError[]> {
  const names = claimsOf(driver, document).map(({ endpoint }) => endpoint.name);
  const graph = await driver.graph(names).catch(() => undefined);
  const findings = await examine(driver, document, graph);
  return findings.flatMap(({ slug, kind, problem }) =>
    problem && problem.code !== 'not_listed' ? { slug, kind, ...problem } : [],
  );
}

export function unreadableDocument(error: z.ZodError): ApplyError[] {
  const message = `This bridge cannot read the configuration, and exposes nothing. ${z.prettifyError(error)}`;
  return Object.keys(LISTED_UNDER).map((kind) => ({ slug: '*', kind, code: 'whole_kind_failed', message }));
}

async function verify(driver: Driver, claim: Claim, graph: RosGraph | undefined): Promise<void> {
  if (claim.unsupported) throw new Problem('unsupported', claim.unsupported);
  if (!graph) return;

  requireListed(graph[LISTED_UNDER[claim.kind]], claim.endpoint);
  const definition = await driver.describe(claim.endpoint.type).catch(() => undefined);
  if (definition) claim.checkShape?.(inputOf(definition));
}

function claimsOf(driver: Driver, document: BridgeDocument): Claim[] {
  const fits = (command: Command, shape: TypeField): void => {
    conform(renderMessage(document, command, blankParams(command)), shape);
    if ('failsafe' in command) conform(renderMessage(document, command.failsafe), shape);
  };
  const commands = (kind: ExposureKind, entries: Record<string, Command>, unsupported?: string): Claim[] =>
    Object.entries(entries).map(([slug, entry]) => ({
      slug,
      kind,
      endpoint: { name: 'topic' in entry ? entry.topic : entry.ros_name, type: entry.type },
      unsupported,
      checkShape: (shape) => fits(entry, shape),
    }));

  return [
    ...Object.entries(document.datapoints).map(datapointClaim),
    ...commands('service', document.services),
    ...commands('action', document.actions, driver.hasActions() ? undefined : 'Actions need ROS 2.'),
    ...commands('publisher', document.publishers),
    ...Object.entries(document.cameras).map(cameraClaim),
  ];
}

function datapointClaim([slug, { topic, type, field = '' }]: [string, BridgeDocument['datapoints'][string]]): Claim {
  return {
    slug,
    kind: 'datapoint',
    endpoint: { name: topic, type },
    checkShape(shape) {
      const found = lookUp(shape, field);
      if (typeof found === 'string') throw new Problem('field_path_invalid', found);
    },
  };
}

function cameraClaim([slug, { source }]: [string, BridgeDocument['cameras'][string]]): Claim {
  const endpoint = source.kind === 'ros' ? { name: source.topic, type: source.type } : { name: '', type: source.kind };
  const unsupported = `This bridge cannot read ${endpoint.type}. Use a ROS topic of ${IMAGE_TYPES.join(' or ')}.`;
  return { slug, kind: 'camera', endpoint, ...(!IMAGE_TYPES.includes(endpoint.type) && { unsupported }) };
}

function blankParams({ parameters }: Command): Params {
  return Object.fromEntries(
    Object.entries(parameters).map(([name, { type }]) => [name, BLANKS[valueKindOf(type) ?? 'string']]),
  );
}
