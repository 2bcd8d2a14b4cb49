import { expect, test } from 'vitest';
import { useWorld } from '../../harness/world.ts';
import { openTab, press, signInAs } from './visit.ts';

const world = await useWorld();
const org = await world.org();

test('the editor completes and marks issues, and its text outlasts an ended session and a conflict', async (context) => {
  const robot = await org.robot('rover', 'fleetless: 1\n');
  const draft = `/api/robots/${robot.id}/config/draft`;
  const admin = await org.admin();
  const page = await openTab(context, world, admin);
  const editor = page.getByRole('textbox', { name: 'fleetless.yaml' });

  await page.goto(`/console/robots/${robot.id}/configuration`);
  await editor.press('Control+End');
  await page.keyboard.insertText('datapoints:\n  battery:\n    topik: /battery\n    ');
  await page.keyboard.type('rate');
  await page.getByRole('option', { name: 'rate_throttle_hz' }).click();
  await editor.locator('.cm-lintRange-error', { hasText: 'topik' }).waitFor();

  await world.sql('DELETE FROM connections WHERE user_id = $1', [admin.id]);
  await press(page, 'Save draft');
  await page.getByText('Your session has ended').nth(1).waitFor();
  await page.getByRole('link', { name: 'Sign in again' }).first().click();
  await page.waitForURL('**/login?next=*');
  await signInAs(page, world, admin);
  await page.goto(new URL(page.url()).searchParams.get('next')!);
  await editor.getByText('rate_throttle_hz').waitFor();

  await org.api.ok(`PUT ${draft}`, { source: 'fleetless: 1 # theirs\n', expected_revision: 1 });
  await press(page, 'Save draft');
  await page.getByText('The draft changed while you were editing').waitFor();
  expect((await org.api.ok(`GET ${draft}`)).source).toContain('theirs');

  await press(page, 'Save mine over it');
  await page.getByText('Saved as revision 3').waitFor();
  expect((await org.api.ok(`GET ${draft}`)).source).toContain('topik: /battery\n    rate_throttle_hz: ');
});
