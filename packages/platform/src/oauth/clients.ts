import { isId } from '../operation/index.ts';
import { DAY_MS, type Runtime } from '../runtime/index.ts';
import { isLoopbackRedirect, redirectUriProblem } from './redirect-uri.ts';

/** Every client is public, so this is all that there is to know about one. */
export interface OauthClient {
  id: string;
  name: string;
  redirectUris: string[];
  /** Set for a client that an admin made for an app. Its tokens are for REST; all others' are for MCP. */
  appId: string | null;
}

const CENTRAL_CLIENT: OauthClient = {
  id: 'fleetless-central-mcp',
  name: 'AI tool',
  redirectUris: [
    'https://claude.ai/api/mcp/auth_callback',
    'https://claude.com/api/mcp/auth_callback',
    'https://chatgpt.com/connector_platform_oauth_redirect',
    'https://vscode.dev/redirect',
    'https://insiders.vscode.dev/redirect',
  ],
  appId: null,
};

export function isClientId(id: string): boolean {
  return /^[\x21-\x7e]{1,500}$/.test(id);
}

export function audienceOf({ appId }: Pick<OauthClient, 'appId'>): 'mcp' | 'api' {
  return appId === null ? 'mcp' : 'api';
}

/** The well-known client stands for any tool on the person's machine, and each of those has a path of its own. */
export function isCentralLoopback(clientId: string, uri: string): boolean {
  return clientId === CENTRAL_CLIENT.id && !redirectUriProblem(uri) && isLoopbackRedirect(new URL(uri));
}

/** Whether a browser may be sent to this valid redirect unasked: it is the person's own machine, or a hosted AI tool. */
export function isTrustedRedirect(uri: string): boolean {
  return isLoopbackRedirect(new URL(uri)) || CENTRAL_CLIENT.redirectUris.includes(uri);
}

export async function findClient({ database, clock }: Runtime, id: string): Promise<OauthClient | undefined> {
  if (id === CENTRAL_CLIENT.id) return CENTRAL_CLIENT;
  if (!isClientId(id)) return undefined;
  const row = await database.crossTenant.oauthClients.find({ id, uuid: isId(id) ? id : null });
  if (!row || (row.expires_at && row.expires_at.getTime() <= clock.now())) return undefined;
  return { id, name: row.client_name, redirectUris: row.redirect_uris, appId: row.app_id };
}

/** Anyone may register, so a client lasts a day unless it signs someone in. */
export function registerClient(runtime: Runtime, client: OauthClient): Promise<void> {
  return save(runtime, client, new Date(runtime.clock.now() + DAY_MS));
}

/** Keeps a client that has signed someone in. For a metadata document, this copy serves its later token requests. */
export async function keepClient(runtime: Runtime, client: OauthClient): Promise<void> {
  if (client.appId === null && client.id !== CENTRAL_CLIENT.id) await save(runtime, client, null);
}

function save({ database }: Runtime, { id, name, redirectUris }: OauthClient, expires_at: Date | null): Promise<void> {
  return database.crossTenant.oauthClients.save({ id, client_name: name, redirect_uris: redirectUris, expires_at });
}
