import type { listOwnConnections } from '@fleetless/platform/accounts';
import { oneLine } from '@fleetless/platform/runtime';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { type Content, field, form, html, permissionChoices, select, submit } from '../pages/index.ts';
import type { Me } from './profile.ts';

export type Connections = z.output<typeof listOwnConnections.output>;
type Connection = Connections['connections'][number];

const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

export function connectionsSection(reply: FastifyReply, me: Me, { connections, next_cursor }: Connections): Content {
  const howToConnect = me.passes_mcp_gate
    ? html`<p class="muted">To connect an AI tool, give it this address. <a href="/mcp">Where to put it</a></p>
        <code class="copy">${me.mcp_url}</code>`
    : html`<p class="muted">AI tools are off for your account. An admin of your organisation can allow them.</p>`;
  return html`<section id="connections">
    <h2>Connections</h2>
    ${howToConnect}
    ${connections.length === 0 && html`<p>Nothing is connected yet.</p>`}
    ${connections.map((connection) => connectionItem(reply, me, connection))}
    ${next_cursor && html`<p><a href="/account?cursor=${next_cursor}">Older connections</a></p>`}
  </section>`;
}

function connectionItem(reply: FastifyReply, me: Me, connection: Connection): Content {
  const { id, name, kind, audience, app_id, permissions, created_at, expires_at } = connection;
  const isKey = kind === 'personal_key';
  const sort = isKey ? `${audience.toUpperCase()} key` : app_id ? 'App' : 'AI tool';
  const until = isKey && expires_at && `, expires ${day.format(new Date(expires_at))}`;
  return html`<div class="item" role="group" aria-labelledby="name-${id}">
    <h3 id="name-${id}"><bdi>${oneLine(name)}</bdi> <span class="badge">${sort}</span></h3>
    <p><small>${isKey ? 'Made' : 'Connected'} ${day.format(new Date(created_at))}${until}</small></p>
    ${form(reply, `/account/connections/${id}`, [
      permissionChoices({ admin: me.tier !== null && app_id === null, ticked: permissions }),
      html`<div class="actions">
        <button type="submit" class="secondary">Save</button>
        <button type="submit" name="revoke" value="true" class="danger">Revoke</button>
      </div>`,
    ])}
  </div>`;
}

export function keysSection(reply: FastifyReply, me: Me): Content {
  const audiences = { mcp: 'An AI tool (MCP)', api: 'A script (REST API)' };
  const lifetimes = { 1: '1 day', 7: '7 days', 30: '30 days', 90: '90 days', 365: '1 year' };
  return html`<section id="keys">
    <h2>Make a personal key</h2>
    <p class="muted">For a tool or script that can only send a header. It acts as you.
      ${me.federated && 'It works while you have signed in here within the last 7 days.'}</p>
    ${form(reply, '/account/keys', [
      field({ name: 'name', label: 'Name', autocomplete: 'off', attributes: html`maxlength="100"` }),
      html`<div class="pair">
        ${select({ name: 'audience', label: 'Used by', options: audiences, chosen: 'mcp' })}
        ${select({ name: 'expires_in_days', label: 'Lasts', options: lifetimes, chosen: '30' })}
      </div>`,
      permissionChoices({ admin: me.tier !== null, ticked: ['console:read'] }),
      submit('Make the key'),
    ])}
  </section>`;
}
