import { operations } from '@fleetless/platform';
import { type Operation, toJsonSchema } from '@fleetless/platform/operation';
import { newId } from '@fleetless/platform/runtime';
import { uploadAsset } from '../harness/assets.ts';
import { pick } from '../harness/load.ts';
import { bearer } from '../harness/mcp.ts';
import { all, fleetRobot, type Given, INPUTS, VARIANTS } from './cases.ts';
import { type Input, routeDoor, toolDoor } from './doors.ts';
import * as make from './make.ts';
import type { Org } from './org.ts';

/** One way to call one operation through one door. */
export interface Probe {
  name: string;
  door: 'tool' | 'route';
  reads: boolean;
  /** Makes what the call needs, calls, and gives the milliseconds of the call alone. */
  time(org: Org): Promise<number>;
}

export const DELETE_ORG = 'DELETE /api/org';
const LOG_OUT = 'POST /api/auth/logout';

/** Every tool and route of the catalog, the reads first, so that they meet the org as it was seeded. */
export function allProbes(): Probe[] {
  const probes = operations.flatMap((operation: Operation) => {
    const name = operation.tool ?? operation.route;
    if (!name) return [];
    const variants = Object.entries(VARIANTS[name] ?? {});
    return [
      ...probesOf(operation, name, INPUTS[name] ?? {}),
      ...variants.flatMap(([variant, given]) => probesOf(operation, `${name} (${variant})`, given)),
    ];
  });
  const rank = ({ name, reads }: Probe): number => (name === DELETE_ORG ? 2 : Number(!reads));
  return [...probes, ...MEMBER_PROBES, ...ASSET_PROBES].toSorted((a, b) => rank(a) - rank(b));
}

function probesOf(operation: Operation, name: string, given: Given): Probe[] {
  const { tool, route, effect } = operation;
  const { properties = {}, required = [] } = toJsonSchema(operation.input, 'input');

  async function inputFor(org: Org): Promise<Input> {
    const ids = Object.entries(org.ids).filter(([field]) => required.includes(field));
    const fields = [...ids, ...Object.entries(await all(given)(org))];
    const input = Object.fromEntries(fields.filter(([field]) => field in properties));
    const missing = required.filter((field) => !(field in input));
    if (missing.length > 0) throw new Error(`It has no ${missing.join(' or ')}. Give it an input in sweep/cases.ts.`);
    return input;
  }

  async function headersFor(org: Org): Promise<Record<string, string> | undefined> {
    if (name !== LOG_OUT) return undefined;
    return { ...org.browser, cookie: `fleetless_session=${(await make.session(org)).token}` };
  }

  const doors = [
    ...(tool ? [{ door: 'tool', send: toolDoor(tool) } as const] : []),
    ...(route ? [{ door: 'route', send: routeDoor(route) } as const] : []),
  ];
  return doors.map(({ door, send }) => ({
    name,
    door,
    reads: effect === 'read',
    time: async (org) => send(org, { input: await inputFor(org), headers: await headersFor(org) }),
  }));
}

/** A member's grants are cached until something changes, so their calls are also timed just after each kind of change. */
const CHANGES: Record<string, Given> = {
  member: {},
  'member, first after an assignment': make.member,
  'member, first after a new robot': ({ api }) => api<Input>('POST /api/robots', make.named()),
};

const MEMBER_PROBES = Object.entries<Given>({ robots_list: {}, robot_describe: fleetRobot }).flatMap(([tool, given]) =>
  Object.entries(CHANGES).map(
    ([variant, change]): Probe => ({
      name: `${tool} (${variant})`,
      door: 'tool',
      reads: true,
      async time(org) {
        await all(change)(org);
        return toolDoor(tool)(org, { input: await all(given)(org), headers: bearer(pick(org.people, 0).token) });
      },
    }),
  ),
);

const DOWNLOAD = 'GET /api/robots/:robot_id/assets/:asset_id';

/** The routes that carry bytes, which are not in the catalog. */
const ASSET_PROBES: Probe[] = [
  {
    name: DOWNLOAD,
    door: 'route',
    reads: true,
    time: (org) => routeDoor(DOWNLOAD)(org, { input: { robot_id: org.ids.robot_id, asset_id: org.ids.asset_id } }),
  },
  {
    name: 'POST /api/robots/:robot_id/assets',
    door: 'route',
    reads: false,
    async time(org) {
      const started = performance.now();
      await uploadAsset(org.site, org, org.ids.robot_id, { kind: 'other', name: newId(), body: newId() });
      return performance.now() - started;
    },
  },
];
