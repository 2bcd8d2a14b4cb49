import type { RobotConfig } from './schema.ts';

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
    ...exposed('service', config.services),
    ...exposed('action', config.actions),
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

export function isCommand(exposure: Exposure): exposure is CommandExposure {
  return exposure.kind !== 'datapoint' && exposure.kind !== 'camera';
}
