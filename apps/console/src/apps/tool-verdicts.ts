import type { Output } from '../api/client.ts';

export type Datasheet = Output<'GET /api/robots/:robot_id/datasheet'>;

interface Need {
  met(sheet: Datasheet): boolean;
  /** Why the tool refuses, when the need is not met. */
  lack: string;
}

const robot: Need = { met: () => true, lack: 'Needs a robot' };
const assets: Need = { met: (sheet) => sheet.capabilities.assets, lack: 'Needs assets' };

function granted(noun: string, ...kinds: Datasheet['exposures'][number]['kind'][]): Need {
  return {
    met: (sheet) => sheet.exposures.some(({ kind }) => kinds.includes(kind)),
    lack: `Needs ${noun}`,
  };
}

const datapoint = granted('a datapoint', 'datapoint');
const job = granted('a service or action', 'service', 'action');

const NEEDS: Record<string, Need> = {
  robot_describe: robot,
  datapoint_read: datapoint,
  datapoint_history: datapoint,
  job_get: job,
  jobs_list: robot,
  camera_snapshot: granted('a camera', 'camera'),
  assets_list: assets,
  asset_get: assets,
  urdf_get: assets,
  service_call: job,
  action_start: job,
  job_cancel: granted('a command', 'service', 'action', 'publisher'),
  publish: granted('a publisher', 'publisher'),
};

export interface Verdict {
  tool: string;
  /** Undefined when the role lets it answer on at least one of the robots. */
  refusal?: string | undefined;
}

/** What each of the 14 robot tools does for a role that gets these datasheets. */
export function toolVerdicts(sheets: Datasheet[]): Verdict[] {
  const verdicts = Object.entries(NEEDS).map(([tool, need]) => ({
    tool,
    refusal: sheets.some(need.met) ? undefined : (sheets.length > 0 ? need : robot).lack,
  }));
  return [{ tool: 'robots_list' }, ...verdicts];
}
