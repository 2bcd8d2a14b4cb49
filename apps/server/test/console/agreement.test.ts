import * as fc from 'fast-check';
import { exampleConfig } from 'fleetless-bridge';
import { expect, test } from 'vitest';
import type { Json } from '../harness/clients.ts';
import { useWorld } from '../harness/world.ts';

const world = await useWorld();
const { api, ...acme } = await world.org();
const person = await acme.member();
const mcp = await person.mcp();

const SLUGS = ['battery', 'pose', 'trip'];
const robots = [
  { ...(await acme.robot('rover', exampleConfig('rover'))), slugs: ['battery', 'pose'] },
  { ...(await acme.robot('cart', exampleConfig('cart'))), slugs: ['battery', 'trip'] },
  { ...(await acme.robot('unpublished')), slugs: [] },
];
const apps = [await acme.grant(person, { grants: [] }), await acme.grant(person, { grants: [] })];

// Robots are drawn as places in the list, so that the seed gives the same cases whatever their ids.
const anySetup = fc.record({
  attached: fc.subarray([0, 1, 2], { minLength: 1 }),
  grants: fc.array(fc.record({ robot: fc.constantFrom('*' as const, 0, 1, 2), slugs: fc.subarray(SLUGS) }), {
    maxLength: 3,
  }),
  capabilities: fc.record({ action_history: fc.boolean(), assets: fc.boolean() }),
  assigned: fc.constantFrom(true, true, false),
});
type Setup = typeof anySetup extends fc.Arbitrary<infer Value> ? Value : never;

/** Arranges one app, and gives its role's preview if the person holds that role. */
async function arrange({ appId, roleId }: (typeof apps)[number], setup: Setup): Promise<Json[]> {
  const role = `/api/apps/${appId}/roles/${roleId}`;
  const grants = setup.grants
    .filter(({ robot }) => robot === '*' || setup.attached.includes(robot))
    .map(({ robot, slugs }) => ({ robot_id: robot === '*' ? robot : robots[robot]!.id, slugs }));
  await api.ok(`PATCH /api/apps/${appId}`, { robot_ids: setup.attached.map((place) => robots[place]!.id) });
  await api.ok(`PUT ${role}/permissions`, { grants, capabilities: setup.capabilities });

  const assignment = `/api/org/users/${person.id}/assignments/${appId}`;
  await (setup.assigned ? api.ok(`PUT ${assignment}`, { role_id: roleId }) : api.call(`DELETE ${assignment}`));
  return setup.assigned ? (await api.ok(`GET ${role}/mcp-preview`)).robots : [];
}

/** The rule as the manual words it, written without the platform's code. */
function granting(setups: Setup[], place: number, slug?: string): Setup[] {
  return setups.filter(
    ({ assigned, attached, grants }) =>
      assigned &&
      attached.includes(place) &&
      grants.some(({ robot, slugs }) => (robot === '*' || robot === place) && (!slug || slugs.includes(slug))),
  );
}

const explain = (query = '') => api.ok(`GET /api/org/users/${person.id}/access?${query}`);
const slugsOf = (sheets: Json[]) =>
  SLUGS.filter((slug) => sheets.some((sheet) => sheet.exposures.some((exposure: Json) => exposure.slug === slug)));

test('the list, the datasheet, the preview, the explanation and the check on a call agree', () =>
  fc.assert(
    fc.property(fc.tuple(anySetup, anySetup), async (setups) => {
      const previews = [...(await arrange(apps[0], setups[0])), ...(await arrange(apps[1], setups[1]))];
      const listed = (await mcp.ok('robots_list')).robots.map(({ id }: Json) => id);

      for (const [place, { id: robot_id, slugs }] of robots.entries()) {
        const roles = granting(setups, place);
        const granted = slugs.filter((slug) => granting(setups, place, slug).length > 0);
        const previewed = previews.filter((sheet) => sheet.robot_id === robot_id);
        const { data: sheet } = await mcp.call('robot_describe', { robot_id });
        const { role } = await explain(`robot_id=${robot_id}`);

        const seen = [listed.includes(robot_id), sheet !== undefined, previewed.length > 0, role.passes];
        expect(seen).toEqual(seen.map(() => roles.length > 0));
        expect([slugsOf(sheet ? [sheet] : []), slugsOf(previewed)]).toEqual([granted, granted]);
        expect(sheet?.capabilities.assets ?? false).toBe(roles.some(({ capabilities }) => capabilities.assets));
        const exposures = previewed.flatMap((preview) => preview.exposures);
        expect(sheet?.exposures ?? []).toEqual(expect.arrayContaining(exposures));

        for (const slug of SLUGS) {
          const { error } = await mcp.call('datapoint_read', { robot_id, slug });
          const { role } = await explain(`robot_id=${robot_id}&slug=${slug}`);
          expect([error?.code, role.passes]).toEqual(granted.includes(slug) ? ['no_data', true] : ['forbidden', false]);
        }
      }
    }),
    { seed: 4, numRuns: 12 },
  ));

test('the explanation agrees with the gate', async () => {
  for (const mcp_enabled of [false, true]) {
    for (const mcp_access of ['denied', 'allowed', 'default']) {
      await api.ok(`PATCH /api/org/groups/${acme.groupId}`, { mcp_enabled });
      await api.ok(`PATCH /api/org/users/${person.id}`, { mcp_access });
      const { gate } = await explain();
      expect(gate).toEqual({ passes: (await mcp.post('ping')).ok, reason: expect.stringContaining(mcp_access) });
    }
  }
});
