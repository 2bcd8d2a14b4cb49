import type { Refusal } from '@fleetless/contracts/errors';
import { audienceOf, type OauthClient, permissionsOnOffer } from '@fleetless/platform/oauth';
import type { Caller } from '@fleetless/platform/operation';
import type { FastifyReply } from 'fastify';
import { type Content, errorPage, form, hidden, html, type Page, permissionChoices } from '../pages/index.ts';
import { isLoopback } from '../settings.ts';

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
        <dt>Returns to</dt><dd>${destination(view.redirectUri)}</dd>
        ${publisher && html`<dt>Described by</dt><dd>${publisher}</dd>`}
      </dl>
      ${form(reply, view.path, [
        hidden({ account: person.actor.name }),
        choices,
        html`<div class="actions">
          <button type="submit" name="decision" value="deny" class="secondary">Deny</button>
          <button type="submit" name="decision" value="allow" class="primary">Allow</button>
        </div>`,
      ])}`,
    footer: html`Change or revoke this later in <a href="/account">your account</a>.`,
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

function destination(redirectUri: string): Content {
  const url = new URL(redirectUri);
  const isLocal = !isWeb(url) || isLoopback(url);
  return html`<strong>${place(redirectUri)}</strong>${isLocal && html`<br><small>A program on this device</small>`}`;
}

/** An app's scheme is shown too: the host in such a URI is any text that the app likes, a well-known site included. */
function place(redirectUri: string): string {
  const url = new URL(redirectUri);
  return isWeb(url) ? url.host : url.protocol + (url.host && `//${url.host}`);
}

function isWeb({ protocol }: URL): boolean {
  return protocol === 'https:' || protocol === 'http:';
}
