import type { Runtime } from '../runtime/index.ts';

export function domainOf(email: string): string {
  return email.slice(email.lastIndexOf('@') + 1);
}

/** No tenant may take a stranger's address. If this org lacks proof of one, this says how to get it. */
export async function missingProof(
  { database }: Runtime,
  { orgId, email, mailed }: { orgId: string; email: string; mailed: boolean },
): Promise<string | undefined> {
  const { signIn } = database.crossTenant;
  const domain = domainOf(email);
  if (mailed || (await signIn.orgOfDomain(domain)) === orgId || (await signIn.countOrgs()) === 1) return undefined;
  return (
    `A new account here needs proof of its address, ${email}. Either open an invitation that this server mailed to ` +
    `it (the operator sets SMTP_URL), or have ${domain} verified for the organisation: by an admin, with the DNS ` +
    'TXT record that their identity provider settings show, or by the operator, with "fleetless domain verify".'
  );
}
