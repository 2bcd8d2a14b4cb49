import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, type TestContext } from 'vitest';
import { launchChromium } from '../../harness/browser.ts';
import type { Person } from '../../harness/person.ts';
import type { World } from '../../harness/world.ts';

/** A Chromium tab. The test fails if a script throws, the CSP stops something, or another host is asked for anything. */
export async function openTab(test: TestContext, world: World, person?: Person) {
  const browser = await launchChromium(test);
  const page = await browser.newPage({ baseURL: world.url, reducedMotion: 'reduce' });
  page.setDefaultTimeout(60_000);

  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => {
    if (request.url().startsWith('http') && !request.url().startsWith(world.url)) faults.push(request.url());
  });
  onTestFinished(() => expect(faults).toEqual([]));

  if (person) await signInAs(page, world, person);
  return page;
}

export async function signInAs(page: Page, world: World, person: Person) {
  const { cookie, token } = await person.session();
  await page.context().addCookies([{ name: cookie.split('=')[0]!, value: token, url: world.url }]);
}

export function press(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Presses a button of the dialog that is open. */
export function answer(page: Page, name: string) {
  return page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}

export function follow(page: Page, name: string) {
  return page.getByRole('link', { name, exact: true }).click();
}

export async function seriousFindings(page: Page) {
  await page.evaluate(`window.axe || (() => { ${axe.source}\n })()`);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ['violations'] })`);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`);
}
