import { findClient, type OauthClient, redirectUriProblem } from '@fleetless/platform/oauth';
import { oneLine, type Runtime } from '@fleetless/platform/runtime';
import { type Client, type ClientMetadata, errors } from 'oidc-provider';

const MAX_REDIRECTS = 20;
const UNNAMED = 'Unnamed AI tool';

/**
 * Cuts a registration or a metadata document down to a public client, before oidc-provider validates it. What is not
 * kept here can neither fail the registration nor make us fetch anything.
 */
export function reduceToPublicClient(metadata: ClientMetadata): void {
  requirePublic(metadata);
  const { client_id, client_id_issued_at, client_name, redirect_uris } = metadata;
  // MCP requires a name of a metadata document, whose id is its URL, but not of a registration.
  if (URL.canParse(client_id) && typeof client_name !== 'string') {
    throw new errors.InvalidClientMetadata('A client ID metadata document must have a client_name.');
  }
  for (const key of Object.keys(metadata)) delete metadata[key];
  Object.assign(metadata, {
    client_id,
    client_id_issued_at,
    client_name: (typeof client_name === 'string' && oneLine(client_name)) || UNNAMED,
    redirect_uris: checkedRedirects(redirect_uris),
    // Only native clients may vary a loopback port, and most that do so name no type.
    application_type: 'native',
  });
}

function requirePublic(metadata: ClientMetadata): void {
  const { token_endpoint_auth_method: method, token_endpoint_auth_methods_supported: methods } = metadata;
  const isPublic = Array.isArray(methods) ? methods.includes('none') : (method ?? 'none') === 'none';
  if (!isPublic) {
    throw new errors.InvalidClientMetadata(
      'Only public clients are accepted here. Send token_endpoint_auth_method none, and use PKCE with S256.',
    );
  }
}

// oidc-provider answers invalid_redirect_uri when the description begins with the field's name.
function checkedRedirects(uris: unknown): string[] {
  if (!Array.isArray(uris) || uris.length === 0 || uris.length > MAX_REDIRECTS) {
    throw new errors.InvalidClientMetadata(`redirect_uris must list between 1 and ${MAX_REDIRECTS} addresses.`);
  }
  return uris.map((uri: unknown, index) => {
    const problem = typeof uri === 'string' ? redirectUriProblem(uri) : 'must be a string';
    if (problem) throw new errors.InvalidClientMetadata(`redirect_uris[${index}] ${problem}.`);
    return String(uri);
  });
}

export function toMetadata({ id, name, redirectUris }: OauthClient): ClientMetadata {
  return { client_id: id, client_name: name, redirect_uris: redirectUris };
}

/** The app comes from our own rows, so that nothing a client says of itself can make it an app's client. */
export async function toOauthClient(runtime: Runtime, client: Client): Promise<OauthClient> {
  const { clientId: id, clientName: name = UNNAMED, redirectUris = [] } = client;
  return { id, name, redirectUris: [...redirectUris], appId: (await findClient(runtime, id))?.appId ?? null };
}
