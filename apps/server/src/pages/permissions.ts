import { PERMISSIONS, type Permission } from '@fleetless/platform/operation';
import { checkbox } from './controls.ts';
import { type Html, html } from './html.ts';

const WORDING: Record<Permission, { label: string; hint: string }> = {
  'robots:control': { label: 'Control robots', hint: 'Call services, start and cancel actions, publish messages.' },
  'console:read': { label: 'Read the console', hint: 'See users, apps, robots, configurations and the audit records.' },
  'console:write': { label: 'Change things in the console', hint: 'Manage the organisation as you. Includes reading.' },
};

/** The checkboxes named `permission`, for consent and the account page. Only admins are offered the console. */
export function permissionChoices({ admin, ticked }: { admin: boolean; ticked: readonly string[] }): Html {
  const offered = PERMISSIONS.filter((permission) => admin || permission === 'robots:control');
  return html`<fieldset>
    <legend>Besides reading your robots, it may</legend>
    ${offered.map((value) => checkbox({ name: 'permission', value, ...WORDING[value], checked: ticked.includes(value) }))}
  </fieldset>`;
}
