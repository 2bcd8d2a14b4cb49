import { parseFieldPath } from './field-path.ts';
import type { Personal, RobotConfig } from './schema.ts';
import { bodyOf, leavesOf, placeholderName } from './template.ts';

export const SECTIONS = {
  datapoint: 'datapoints',
  service: 'services',
  action: 'actions',
  publisher: 'publishers',
  camera: 'cameras',
} as const;

export type ExposureKind = keyof typeof SECTIONS;

type Entry<Kind extends ExposureKind> = RobotConfig[(typeof SECTIONS)[Kind]][string];
type Exposed<Kind extends ExposureKind> = Entry<Kind> & { kind: Kind; slug: string };

/** The platform keeps a `builtin` datapoint itself, so its `topic` and `type` are empty. */
export type DatapointExposure = Exposed<'datapoint'> & { builtin?: true };
export type ServiceExposure = Exposed<'service'>;
export type ActionExposure = Exposed<'action'>;
export type PublisherExposure = Exposed<'publisher'>;
export type CameraExposure = Exposed<'camera'>;
export type CommandExposure = ServiceExposure | ActionExposure | PublisherExposure;
export type Exposure = DatapointExposure | CommandExposure | CameraExposure;

const BUILTINS = Object.entries({
  bridge_state: 'The link to the robot: `online`, and the round trip as `latency_ms`.',
  robot_details: 'Facts about the robot that its admins keep, as a map.',
}).map(
  ([slug, description]): DatapointExposure => ({
    kind: 'datapoint',
    slug,
    builtin: true,
    description,
    topic: '',
    type: '',
    retention: { enabled: false, interval_seconds: 300 },
    alerts: {},
  }),
);

const known = new WeakMap<RobotConfig, Map<string, Exposure>>();

/** Everything a configuration offers, by slug. The same configuration gives the same map, so do not change it. */
export function exposuresOf(config: RobotConfig): Map<string, Exposure> {
  const exposures = known.get(config) ?? new Map(listExposures(config).map((exposure) => [exposure.slug, exposure]));
  known.set(config, exposures);
  return exposures;
}

function listExposures(config: RobotConfig): Exposure[] {
  return [
    ...exposed('datapoint', config.datapoints),
    ...BUILTINS,
    ...exposed('service', config.services).map((service) => withPersonalParameters(service, config)),
    ...exposed('action', config.actions).map((action) => withPersonalParameters(action, config)),
    ...exposed('publisher', config.publishers),
    ...exposed('camera', config.cameras),
  ];
}

// Sorted, because a stored document does not keep the order of its keys.
function exposed<Kind extends ExposureKind>(kind: Kind, entries: Record<string, Entry<Kind>>): Exposed<Kind>[] {
  return Object.entries(entries)
    .map(([slug, entry]) => ({ ...entry, kind, slug }))
    .toSorted((a, b) => (a.slug < b.slug ? -1 : 1));
}

/** A parameter that fills a personal field of the message is personal too, whatever it is called. */
function withPersonalParameters<Job extends ServiceExposure | ActionExposure>(job: Job, config: RobotConfig): Job {
  if (!Array.isArray(job.personal)) return job;

  const paths = job.personal.map((path) => (parseFieldPath(path) ?? []).map(({ name }) => name));
  const parameters = leavesOf(bodyOf(config.messages, job.message) ?? {}).flatMap(({ leaf, path }) => {
    const names = path.filter((step) => typeof step === 'string');
    const isPersonal = paths.some((steps) => steps.every((step, depth) => step === names[depth]));
    return (isPersonal && placeholderName(leaf)) || [];
  });
  return { ...job, personal: [...new Set([...job.personal, ...parameters])] };
}

export function personalOf(exposure: Exposure | undefined): Personal | null {
  return (exposure && 'personal' in exposure && exposure.personal) || null;
}

export function isCommand(exposure: Exposure): exposure is CommandExposure {
  return exposure.kind !== 'datapoint' && exposure.kind !== 'camera';
}
