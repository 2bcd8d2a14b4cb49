import type { Refusal } from '@fleetless/contracts/errors';
import { audienceOf, type OauthClient, permissionsOnOffer } from '@fleetless/platform/oauth';
import type { Caller } from '@fleetless/platform/operation';
import type { FastifyReply } from 'fastify';
import { type Content, errorPage, form, hidden, html, notice, type Page, permissionChoices } from '../pages/index.ts';
import { isLoopback } from '../settings.ts';
import { isWeb, place } from './return-address.ts';

const LOCAL_WARNING = 'This returns to a program on this device. We cannot tell which one.';

export interface ConsentView {
  person: Caller;
  client: OauthClient;
  brand: Page['brand'];
  redirectUri: string;
  /** Where the form posts. */
  path: string;
  /** The login, which comes back here. */
  login: string;
}

export function consentPage(reply: FastifyReply, view: ConsentView): Page {
  const { person, client } = view;
  const forMcp = audienceOf(client) === 'mcp';
  const publisher = URL.parse(client.id)?.host;
  const choices = permissionChoices({
    admin: permissionsOnOffer(person, client).includes('console:read'),
    ticked: ['console:read'],
  });

  return {
    title: forMcp ? 'Connect an AI tool?' : 'Connect this app?',
    brand: view.brand,
    leaves: true,
    body: html`<p class="lead"><bdi>${client.name}</bdi> <span class="badge">unverified name</span></p>
      <p class="muted">Any program can claim a name. Allow this only if you began connecting just now.</p>
      <dl>
        <dt>Acts as</dt><dd>${account(view)}</dd>
        <dt>Returns to</dt><dd><strong>${place(view.redirectUri)}</strong></dd>
        ${publisher && html`<dt>Described by</dt><dd>${publisher}</dd>`}
      </dl>
      ${isOnThisDevice(new URL(view.redirectUri)) && notice('warning', LOCAL_WARNING)}
      ${form(reply, view.path, [
        hidden({ account: person.actor.name }),
        choices,
        html`<div class="actions">
          <button type="submit" name="decision" value="deny" class="secondary">Deny</button>
          <button type="submit" name="decision" value="allow" class="primary">Allow</button>
        </div>`,
      ])}`,
    footer: html`It stays connected while it is used. Change or revoke it in <a href="/account">your account</a>.`,
  };
}

/** For a person who may not connect this client. Going back tells the client why. */
export function refusalPage(reply: FastifyReply, view: ConsentView, refusal: Refusal): Page {
  const page = errorPage(refusal);
  return {
    ...page,
    title:
      refusal.code === 'mcp_access_denied' ? 'AI tools are off for your account' : 'This app is not for your account',
    brand: view.brand,
    leaves: true,
    body: html`${page.body}
      <dl><dt>Account</dt><dd>${account(view)}</dd></dl>
      ${form(
        reply,
        view.path,
        html`<div class="actions">
          <button type="submit" name="decision" value="deny" class="secondary">Return to ${place(view.redirectUri)}</button>
        </div>`,
      )}`,
  };
}

function account({ person, login }: ConsentView): Content {
  return html`<bdi>${person.actor.name}</bdi><br><small><a href="${login}">Use another account</a></small>`;
}

/** Any program there can listen on a port or claim a scheme, and so can borrow another's client id. */
function isOnThisDevice(url: URL): boolean {
  return !isWeb(url) || isLoopback(url);
}
