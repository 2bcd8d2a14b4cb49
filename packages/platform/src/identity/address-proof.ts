import type { Tx } from '@fleetless/db';

export function domainOf(email: string): string {
  return email.slice(email.lastIndexOf('@') + 1);
}

/** No tenant may take a stranger's address. If this org lacks proof of one, this says how to get it. */
export async function missingProof(
  db: Tx,
  { email, mailed }: { email: string; mailed: boolean },
): Promise<string | undefined> {
  const domain = domainOf(email);
  if (mailed || (await db.verifiedDomain.findUnique({ where: { domain } })) || (await isOnlyOrg(db))) return undefined;
  return (
    `A new account here needs proof of its address, ${email}. Either open an invitation that this server mailed to ` +
    `it (the operator sets SMTP_URL), or have ${domain} verified for the organisation: by an admin, with the DNS ` +
    'TXT record that their identity provider settings show, or by the operator, with "fleetless domain verify".'
  );
}

async function isOnlyOrg(db: Tx): Promise<boolean> {
  const [row] = await db.query<{ alone: boolean }>`SELECT is_only_org() AS alone`;
  return row?.alone === true;
}
