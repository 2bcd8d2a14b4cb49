import { batched } from '../batch.ts';
import type { OauthClient, OauthRequest } from '../generated/client.ts';
import type { Owner } from './owner.ts';

export interface ClientRow extends OauthClient {
  /** Set for an app's client. */
  app_id: string | null;
}

/** What the authorization server keeps before it knows who is signing in. */
export interface OauthClientQueries {
  /** `uuid` repeats the id when it has that form, as the id of an app's client does. */
  find(key: { id: string; uuid: string | null }): Promise<ClientRow | undefined>;
  save(client: OauthClient): Promise<void>;
  findRequest(id: string): Promise<OauthRequest | null>;
  saveRequest(request: OauthRequest): Promise<void>;
  deleteRequest(id: string): Promise<void>;
  deleteExpiredBy(time: Date): Promise<void>;
}

const FIND = `
  SELECT id, client_name, redirect_uris, expires_at, NULL AS app_id FROM oauth_clients WHERE id = ANY ($1)
  UNION ALL
  SELECT id::text, client_name, redirect_uris, NULL, app_id FROM app_clients WHERE id = ANY ($2)`;

export function oauthClientQueries({ pool, prisma }: Owner): OauthClientQueries {
  return {
    find: batched(async (keys) => {
      const values = [keys.map(({ id }) => id), keys.map(({ uuid }) => uuid)];
      const { rows } = await pool.query<ClientRow>({ name: 'oauth_client', text: FIND, values });
      const byId = new Map(rows.map((row) => [row.id, row]));
      return keys.map(({ id }) => byId.get(id));
    }),

    async save(client) {
      await prisma.oauthClient.upsert({ where: { id: client.id }, create: client, update: client });
    },

    findRequest: (id) => prisma.oauthRequest.findUnique({ where: { id } }),

    async saveRequest(request) {
      await prisma.oauthRequest.upsert({ where: { id: request.id }, create: request, update: request });
    },

    async deleteRequest(id) {
      await prisma.oauthRequest.deleteMany({ where: { id } });
    },

    async deleteExpiredBy(time) {
      await prisma.oauthClient.deleteMany({ where: { expires_at: { lt: time } } });
      await prisma.oauthRequest.deleteMany({ where: { expires_at: { lt: time } } });
    },
  };
}
