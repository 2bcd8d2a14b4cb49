import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { simulatedRobot } from '../../harness/simulated.ts';
import { useWorld } from '../../harness/world.ts';
import { answer, follow, openTab, press, seriousFindings } from './visit.ts';

const MARKUP = '<img src=x id=injected>';

const world = await useWorld();
const org = await world.org(MARKUP);
const rover = await simulatedRobot(world, org, 'rover', { name: MARKUP, timeScale: 1 });
const member = await org.member({ display_name: MARKUP });
const { appId, roleId } = await org.grant(member, { grants: [{ robot_id: rover.id, slugs: ['battery'] }] });
await org.api.ok(`PATCH /api/apps/${appId}`, { name: MARKUP });
await org.api.ok(`PATCH /api/org/groups/${org.groupId}`, { name: MARKUP });
await org.api.ok('POST /api/org/invitations', { email: `new@${org.domain}`, group_id: org.groupId });
await org.api.ok(`POST /api/robots/${rover.id}/introspection/refresh`, {});
await (await org.owner.mcp()).call('console_app_delete', { app_id: appId });

const PAGES = [
  '',
  ...'robots apps users team invitations activity audit approvals audit?kind=calls'.split(' '),
  ...['groups', `groups/${org.groupId}`, 'organisation'].map((page) => `settings/${page}`),
  `users/${member.id}`,
  ...['', '/commands', '/configuration', '/model', '/graph', '/settings'].map((tab) => `robots/${rover.id}${tab}`),
  ...['', '/roles', '/mcp', '/credentials', '/settings'].map((tab) => `apps/${appId}${tab}?role=${roleId}`),
];

/** Goes there as the back button would, which spares loading the console again. */
async function turnTo(page: Page, path: string) {
  const leaving = await page.locator('.panel').last().elementHandle();
  await page.evaluate(`history.pushState({}, '', '/console/${path}')`);
  await leaving?.waitForElementState('hidden');
  await page.locator('main:has(h1):not(:has([aria-label^=Loading]))').waitFor();
}

test.for([
  { colorScheme: 'light', width: 1280 },
  { colorScheme: 'dark', width: 390 },
] as const)(
  'every page loads, fits $width px, shows markup as text, and has no serious axe finding in $colorScheme',
  { timeout: 300_000 },
  async ({ colorScheme, width }, context) => {
    const page = await openTab(context, world, org.owner);
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`/console/robots/${rover.id}`);
    await page.getByRole('heading', { name: MARKUP }).waitFor();

    for (const path of PAGES) {
      await turnTo(page, path);
      expect.soft(await seriousFindings(page), path).toEqual([]);
      expect.soft(await page.locator('#injected, main [role=alert]').allInnerTexts(), path).toEqual([]);
      expect.soft(await page.evaluate('document.documentElement.scrollWidth'), path).toBeLessThanOrEqual(width);
    }
  },
);

test('a command is reviewed before it is sent and can be cancelled, and the editor and 3D view load only when opened', async (context) => {
  const page = await openTab(context, world, org.owner);
  const scripts: string[] = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  await page.goto(`/console/robots/${rover.id}/commands`);

  await press(page, 'Run drive_to');
  await page.getByLabel('target_x').fill('11');
  await page.getByLabel('target_y').fill('9');
  await page.getByLabel('speed').fill('0.1');
  await answer(page, 'Review');
  await page.getByLabel('target_x').and(page.locator('[aria-invalid=true]')).fill('9');
  await answer(page, 'Review');
  await page.getByText('The robot moves at once.').waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  expect(await world.sql('SELECT FROM jobs')).toHaveLength(0);
  await answer(page, 'Send to the robot');
  await press(page, 'Cancel job');
  await page.getByText('Cancelled').waitFor();

  expect(scripts.join()).not.toMatch(/configuration-|model-/);
  await follow(page, 'Model');
  await press(page, 'Sync from robot');
  await page.getByText(/links, 1 mesh\./).waitFor();
  expect(await page.getByText('could not be loaded').count()).toBe(0);
  expect(scripts.join()).toMatch(/model-/);
});

test('a fleet of 1,000 robots is shown a page at a time, and can be searched', async (context) => {
  const big = await world.org();
  await world.sql(
    `INSERT INTO robots (id, org_id, name, token_hash)
     SELECT ('00000000-0000-7000-8000-' || lpad(n::text, 12, '0'))::uuid, $1, 'unit ' || n, n FROM generate_series(1, 1000) n`,
    [big.id],
  );
  const page = await openTab(context, world, big.owner);
  const names = () => page.locator('tbody a').allInnerTexts();

  await page.goto('/console/robots');
  await press(page, 'Next');
  await expect.poll(names).toEqual(Array.from({ length: 50 }, (_, index) => `unit ${index + 51}`));
  await page.getByLabel('Search by name').fill('UNIT 100');
  await expect.poll(names).toEqual(['unit 100', 'unit 1000']);
});
