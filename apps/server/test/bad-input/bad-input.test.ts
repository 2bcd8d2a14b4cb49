// One file, so that all of these share a server process.
import { expect, test } from 'vitest';
import { CATALOG } from '../matrix/inputs.ts';
import { useCappedWorld } from './capped-world.ts';
import { describeEndpoints, ENDPOINTS } from './endpoints.ts';
import { describeForms, FORMS } from './forms.ts';
import { describeFrames } from './frames.ts';
import { describeOperations } from './operations.ts';
import { describeSweep, PLAIN_ROUTES } from './sweep.ts';

const world = await useCappedWorld();
const operationRoutes = CATALOG.flatMap(({ operation }) => operation.route ?? []);

test('every route of the server is an operation, a form, an endpoint or a plain route, and so gets bad input', () => {
  const endpointRoutes = Object.values(ENDPOINTS).flatMap(({ routes }) => routes);
  const covered = new Set([...operationRoutes, ...Object.keys(FORMS), ...endpointRoutes, ...PLAIN_ROUTES]);
  const served = new Set(world.routes.map((route) => route.replace(/^HEAD/, 'GET')));

  expect({ uncovered: [...served.difference(covered)], gone: [...covered.difference(served)] }).toEqual({
    uncovered: [],
    gone: [],
  });
});

describeForms(world);
describeOperations(world);
describeEndpoints(world);
describeSweep(world, operationRoutes);
describeFrames(world);
