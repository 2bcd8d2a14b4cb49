import { operations } from '@fleetless/platform';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { launchChromium } from '../harness/browser.ts';
import { type Json, restClient } from '../harness/clients.ts';
import { useWorld } from '../harness/world.ts';

const world = await useWorld();
const document = await restClient(world.url, {}).ok('GET /api/openapi.json');

test('the document is valid OpenAPI 3.1', async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});

test("it has every route of the catalog and the two for assets' bytes once, each under an id of its own", () => {
  const entries = Object.entries<Json>(document.paths).flatMap(([path, methods]) =>
    Object.entries<Json>(methods).map(([method, { operationId }]) => ({
      route: `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`,
      operationId,
    })),
  );
  const files = ['POST /api/robots/:robot_id/assets', 'GET /api/robots/:robot_id/assets/:asset_id'];
  const routes = [...operations.flatMap(({ route }) => route ?? []), ...files];
  expect(entries.map(({ route }) => route).toSorted()).toEqual(routes.toSorted());
  expect(new Set(entries.map(({ operationId }) => operationId)).size).toBe(routes.length);
});

test('a put is described with its path, its body and If-Match', () => {
  const { put } = document.paths['/api/apps/{app_id}/roles/{role_id}/permissions'];
  expect(put.parameters.map((parameter: Json) => `${parameter.in} ${parameter.name}`)).toEqual([
    'path app_id',
    'path role_id',
    'header If-Match',
    'header Idempotency-Key',
    'query dry_run',
  ]);
  expect(put.requestBody.content['application/json'].schema.required).toEqual(['grants']);
  expect(put.responses[200].headers).toHaveProperty('ETag');
});

test('the reference shows in a browser, and asks no other host for anything', async (context) => {
  const page = await (await launchChromium(context)).newPage();
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));

  await page.goto(`${world.url}/api/docs`);
  await page.getByText('Create a group', { exact: true }).click();
  await page.getByText('Create an empty group.').waitFor();

  expect([...origins].filter((origin) => origin !== 'null')).toEqual([world.url]);
});
