import type { IdentityProvider } from '@fleetless/db';
import { branding } from '../apps/index.ts';
import { domainOf } from '../identity/index.ts';
import { isId, normalEmail } from '../operation/index.ts';
import { oneLine, type Runtime } from '../runtime/index.ts';

/** A provider to sign in at, and what led there. */
export interface Destination {
  provider: IdentityProvider;
  /** The login is that of an app of the provider's group. */
  atApp?: boolean;
  /** Of the invitation link that the person opened. */
  invitationHash?: string;
}

/** The provider that an address leads to. Without one, the password is asked for. */
export async function wayIn(
  runtime: Runtime,
  email: string,
  clientId: string | undefined,
): Promise<(Destination & { offersPassword: boolean }) | undefined> {
  const { signIn } = runtime.database.crossTenant;
  const address = normalEmail(email);
  const [person, app, ofDomain] = await Promise.all([
    signIn.personByEmail(address),
    appOf(runtime, clientId),
    signIn.providerOfDomain(domainOf(address)),
  ]);

  // An app's login knows only its own org's people, or any tenant could make one and ask who has an account.
  const ofApp = app?.group.provider;
  const known = ofApp && person?.org_id !== ofApp.org_id ? null : person;
  const provider = known?.group.provider ?? (known && !ofDomain ? null : (ofApp ?? ofDomain));
  return provider ? { provider, atApp: provider.id === ofApp?.id, offersPassword: ofDomain !== null } : undefined;
}

/** Whether every address at this one's domain is offered both a provider and the password. */
export async function hasRoutedDomain({ database }: Runtime, email: string): Promise<boolean> {
  const domain = domainOf(normalEmail(email));
  return (await database.crossTenant.signIn.providerOfDomain(domain)) !== null;
}

/** How the login looks for an app's client. */
export async function brandOfClient(
  runtime: Runtime,
  clientId: string | undefined,
): Promise<{ name: string; color: string | undefined } | undefined> {
  const app = await appOf(runtime, clientId);
  if (!app) return undefined;
  const { title = app.name, color } = branding.parse(app.branding);
  return { name: oneLine(title), color };
}

async function appOf({ database }: Runtime, clientId = ''): ReturnType<typeof database.crossTenant.signIn.appOfClient> {
  return isId(clientId) ? database.crossTenant.signIn.appOfClient(clientId) : null;
}
