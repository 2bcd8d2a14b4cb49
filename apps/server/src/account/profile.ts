import type { getMe } from '@fleetless/platform/accounts';
import { counted } from '@fleetless/platform/runtime';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { type Content, field, form, html, newPasswordField, submit } from '../pages/index.ts';

export type Me = z.output<typeof getMe.output>;

export function whoYouAre({ email, org, group, tier }: Me): Content {
  return html`<dl>
    <dt>Email</dt><dd>${email}</dd>
    <dt>Organisation</dt><dd><bdi>${org.name}</bdi></dd>
    <dt>Group</dt><dd><bdi>${group.name}</bdi> ${tier && html`<span class="badge">${tier}</span>`}</dd>
  </dl>`;
}

export function profileSection(reply: FastifyReply, me: Me): Content {
  const name = field({
    name: 'display_name',
    label: 'Your name',
    value: me.display_name,
    autocomplete: 'name',
    optional: true,
  });
  return html`<section id="profile">
    <h2>Profile and sign-in</h2>
    ${fold('Name', me.display_name ?? 'not set', form(reply, '/account/profile', [name, submit('Save the name')]))}
    ${me.federated ? html`<p class="muted">Your password and second factor are kept by your identity provider.</p>` : [passwordFold(reply), factorFold(reply, me)]}
    ${form(
      reply,
      '/logout',
      html`<div class="actions">
        <button type="submit" class="secondary">Sign out</button>
        <button type="submit" name="everywhere" value="true" class="secondary">Sign out everywhere</button>
      </div>`,
    )}
  </section>`;
}

export function currentPasswordField(name: string, id = name): Content {
  return field({ name, id, label: 'Your current password', type: 'password', autocomplete: 'current-password' });
}

function passwordFold(reply: FastifyReply): Content {
  return fold('Password', undefined, [
    html`<p class="muted">A new password signs you out everywhere else, and ends your connections and keys.</p>`,
    form(reply, '/account/password', [
      currentPasswordField('current_password'),
      newPasswordField('New password'),
      submit('Change the password'),
    ]),
  ]);
}

function factorFold(reply: FastifyReply, { second_factor }: Me): Content {
  if (!second_factor) {
    return fold(
      'Second factor',
      'off',
      html`<p>With an authenticator app, your password alone is not enough to sign in.
      <a href="/account/second-factor">Set up a second factor</a></p>`,
    );
  }
  return fold('Second factor', 'on', [
    html`<p>You have ${counted(second_factor.recovery_codes_left, 'recovery code')} left.
      <a href="/account/second-factor">Move to another app</a></p>`,
    form(reply, '/account/second-factor/change', [
      currentPasswordField('password', 'factor_password'),
      html`<div class="actions">
        <button type="submit" class="secondary">New recovery codes</button>
        <button type="submit" name="disable" value="true" class="danger">Turn off</button>
      </div>`,
    ]),
  ]);
}

function fold(title: string, state: string | undefined, content: Content): Content {
  return html`<details><summary>${title} ${state && html`<small><bdi>${state}</bdi></small>`}</summary>${content}</details>`;
}
