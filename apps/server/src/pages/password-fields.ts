import { MIN_PASSWORD_LENGTH } from '@fleetless/platform/passwords';
import { field } from './controls.ts';
import { type Html, html } from './html.ts';

/** Says whose password a form is about, to the person and to their password manager. */
export function accountField(email: string): Html {
  return field({
    name: 'email',
    label: 'Email',
    type: 'email',
    value: email,
    autocomplete: 'username',
    attributes: html`readonly`,
  });
}

export function newPasswordField(label = 'Password'): Html {
  return field({
    name: 'password',
    label,
    type: 'password',
    hint: `At least ${MIN_PASSWORD_LENGTH} characters. A few unrelated words make a good one.`,
    autocomplete: 'new-password',
    attributes: html`minlength="${MIN_PASSWORD_LENGTH}"`,
  });
}
