import { RESERVED_SLUGS } from '../names.ts';
import { error, type Findings, quote } from './finding.ts';
import type { Entry, Outline } from './outline.ts';

export const IMAGE_TYPES = ['sensor_msgs/msg/Image', 'sensor_msgs/msg/CompressedImage'];

export function* checkExposures({ entries }: Outline): Findings {
  const taken = new Map<string, Entry>();
  for (const entry of entries) {
    const { slug, path, kind, source } = entry;
    const first = taken.get(slug);
    if (RESERVED_SLUGS.includes(slug)) {
      yield error(path, 'reserved_slug', `${quote(slug)} is reserved. Choose another slug.`);
    } else if (first) {
      yield error(path, 'duplicate_slug', `${quote(slug)} is also in ${first.path[0]}. Rename one of them.`);
    }
    taken.set(slug, entry);

    if (kind === 'datapoint') yield* checkDatapoint(entry);
    if (source?.kind === 'ros' && !IMAGE_TYPES.includes(source.type)) {
      yield error([...path, 'source', 'type'], 'invalid_value', `A camera reads ${IMAGE_TYPES.join(' or ')}.`);
    }
  }
}

function* checkDatapoint({ path, written, chart, alerts }: Entry): Findings {
  const needField = ['numeric', 'chart', 'alerts'].filter((key) => key in written && !('field' in written));
  for (const key of needField) {
    yield error([...path, key], 'needs_field', `"${key}" is about one value. Add a "field" that selects it.`);
  }

  if ((chart?.y_min ?? -Infinity) >= (chart?.y_max ?? Infinity)) {
    yield error([...path, 'chart', 'y_max'], 'invalid_value', 'y_max must be above y_min.');
  }

  for (const [name, alert] of alerts) {
    const { fire_at, resolve_at } = alert?.condition ?? {};
    if (resolve_at === undefined || (typeof fire_at === 'number' && fire_at !== resolve_at)) continue;
    const message = 'With resolve_at, fire_at is a different number. Leave resolve_at out to test for equality.';
    yield error([...path, 'alerts', name, 'condition'], 'invalid_condition', message);
  }
}
