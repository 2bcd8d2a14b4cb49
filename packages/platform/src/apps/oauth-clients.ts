import type { AppClient } from '@fleetless/db';
import { z } from 'zod';
import { redirectUri } from '../oauth/index.ts';
import {
  defineRead,
  defineWrite,
  found,
  id,
  label,
  nextCursor,
  pageInput,
  pageQuery,
  type Target,
  timestamp,
  toPage,
} from '../operation/index.ts';
import { newId, quoted } from '../runtime/index.ts';
import { appId, findApp } from './records.ts';

const client = z.object({
  id: z.string(),
  client_id: z.string(),
  app_id: z.string(),
  client_name: z.string(),
  redirect_uris: z.array(z.string()),
  created_at: timestamp,
});

export const listAppClients = defineRead({
  tool: 'console_app_oauth_clients_list',
  route: 'GET /api/apps/:app_id/oauth-clients',
  access: 'admin',
  title: "List an app's OAuth clients",
  description: "List the OAuth clients through which people sign in to an app's own front ends.",
  input: z.strictObject({ app_id: appId, ...pageInput }),
  output: z.object({ oauth_clients: z.array(client), next_cursor: nextCursor }),
  async run({ db }, { app_id, ...page }) {
    await findApp(db, app_id);
    const { rows, next_cursor } = toPage(await db.appClient.findMany(pageQuery(page, { app_id })), page);
    return { oauth_clients: rows.map(toClient), next_cursor };
  },
});

export const createAppClient = defineWrite({
  tool: 'console_app_oauth_client_create',
  route: 'POST /api/apps/:app_id/oauth-clients',
  access: 'admin',
  effect: 'change',
  approval: 'chat',
  action: 'oauth_client.create',
  title: 'Create an OAuth client',
  description:
    "Register a public OAuth client (PKCE, no secret) for an app's own front end, which then gets REST tokens. AI tools need none.",
  input: z.strictObject({
    app_id: appId,
    client_name: label('Shown at sign-in.'),
    redirect_uris: z.array(redirectUri).min(1).max(20).describe("https, loopback http, or the app's own scheme."),
  }),
  output: client,
  async plan({ db }, input) {
    const app = await findApp(db, input.app_id);
    const data = { id: newId(), ...input };
    const addresses = input.redirect_uris.map((uri) => quoted(uri, uri.length)).join(', ');
    return {
      summary: `Create the OAuth client ${quoted(input.client_name)} for the app ${quoted(app.name)}, returning to ${addresses}`,
      target: clientTarget(data),
      basis: app,
      apply: () => db.appClient.create({ data }).then(toClient),
    };
  },
});

export const deleteAppClient = defineWrite({
  tool: 'console_app_oauth_client_delete',
  route: 'DELETE /api/apps/:app_id/oauth-clients/:client_id',
  access: 'admin',
  effect: 'destructive',
  approval: 'chat',
  action: 'oauth_client.delete',
  title: 'Delete an OAuth client',
  description: "Delete an app's OAuth client and end every connection made through it.",
  input: z.strictObject({ app_id: appId, client_id: id('The client.') }),
  output: z.null(),
  async plan({ db }, { app_id, client_id }) {
    const app = await findApp(db, app_id);
    const row = found(await db.appClient.findFirst({ where: { id: client_id, app_id } }), 'OAuth client');
    return {
      summary: `Delete the OAuth client ${quoted(row.client_name)} of the app ${quoted(app.name)}`,
      danger: 'Everyone who signed in through it is signed out, and its client_id never works again.',
      target: clientTarget(row),
      basis: row,
      async apply() {
        // The client goes first: that waits for a consent under way, whose connection then goes too.
        await db.appClient.delete({ where: { id: client_id } });
        await db.connection.deleteMany({ where: { app_id, client_id } });
        return null;
      },
    };
  },
});

function toClient(row: AppClient): z.input<typeof client> {
  return { ...row, client_id: row.id };
}

function clientTarget({ id, client_name }: Pick<AppClient, 'id' | 'client_name'>): Target {
  return { type: 'oauth_client', id, name: client_name };
}
