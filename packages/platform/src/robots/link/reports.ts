import { oneLine } from '../../runtime/index.ts';
import type { ApplyError } from './link.ts';
import type { FleetParts } from './parts.ts';

// More than a configuration can have entries.
const MAX_ERRORS = 1000;
const MAX_MESSAGE_LENGTH = 500;
const REJECTED: ApplyError = { slug: '*', kind: '*', code: 'not_applied', message: 'The bridge gave no reason.' };

/** Keeps on each link what the bridge says about itself. */
export function followReports({ events, held }: FleetParts): void {
  events.on('config_applied', (link, { version, ok, errors }) => {
    if (version !== link.robot.version) return undefined;
    const cleaned = errors.slice(0, MAX_ERRORS).map(({ slug, kind, code, message }) => ({
      slug: oneLine(slug),
      kind: oneLine(kind),
      code: oneLine(code),
      message: oneLine(message, MAX_MESSAGE_LENGTH),
    }));
    link.applied = { version, errors: ok || cleaned.length > 0 ? cleaned : [REJECTED] };
    return held.report(link);
  });

  events.on('link_mode', (link, { low_bandwidth }) => {
    link.lowBandwidth = low_bandwidth;
  });

  events.on('failsafe_watchdog', (link, { state, reason }) => {
    link.watchdogFailure = state === 'ok' ? null : oneLine(reason ?? '', MAX_MESSAGE_LENGTH) || 'no reason was given';
  });
}
