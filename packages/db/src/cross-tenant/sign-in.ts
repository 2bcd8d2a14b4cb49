import type { App, Group, IdentityProvider, User } from '../generated/client.ts';
import type { Owner } from './owner.ts';

type InGroup = { group: Group & { provider: IdentityProvider | null } };

/** What a visitor types or holds leads to an org. Call none of these inside a transaction: they share its pool. */
export interface SignInQueries {
  personByEmail(email: string): Promise<(User & InGroup) | null>;
  appOfClient(clientId: string): Promise<(App & InGroup) | null>;
  /** The provider that lists a domain which its org has verified. */
  providerOfDomain(domain: string): Promise<IdentityProvider | null>;
  orgOfInvitation(tokenHash: string): Promise<string | undefined>;
  orgOfResetLink(tokenHash: string): Promise<string | undefined>;
  orgOfDomain(domain: string): Promise<string | undefined>;
  countOrgs(): Promise<number>;
  addSetupLink(tokenHash: string, expiresAt: Date): Promise<void>;
  hasSetupLink(tokenHash: string, now: Date): Promise<boolean>;
  /** Ends every setup link at once, so that of several used together only one is told true. */
  spendSetupLinks(tokenHash: string): Promise<boolean>;
  deleteLinksExpiredBy(time: Date): Promise<void>;
}

export function signInQueries({ pool, prisma }: Owner): SignInQueries {
  const include = { group: { include: { provider: true } } } as const;
  const orgOfDomain = async (domain: string): Promise<string | undefined> =>
    (await prisma.verifiedDomain.findUnique({ where: { domain } }))?.org_id;

  return {
    personByEmail: (email) => prisma.user.findUnique({ where: { email }, include }),
    appOfClient: (id) => prisma.app.findFirst({ where: { clients: { some: { id } } }, include }),
    async providerOfDomain(domain) {
      const org_id = await orgOfDomain(domain);
      return org_id ? prisma.identityProvider.findFirst({ where: { org_id, domains: { has: domain } } }) : null;
    },
    orgOfInvitation: async (token_hash) => (await prisma.invitation.findUnique({ where: { token_hash } }))?.org_id,
    orgOfResetLink: async (token_hash) => (await prisma.resetLink.findUnique({ where: { token_hash } }))?.org_id,
    orgOfDomain,
    countOrgs: () => prisma.org.count(),
    async addSetupLink(token_hash, expires_at) {
      await prisma.setupLink.create({ data: { token_hash, expires_at } });
    },
    hasSetupLink: async (token_hash, now) =>
      (await prisma.setupLink.count({ where: { token_hash, expires_at: { gt: now } } })) > 0,
    async spendSetupLinks(tokenHash) {
      const { rows } = await pool.query<{ token_hash: string }>('DELETE FROM setup_links RETURNING token_hash');
      return rows.some((row) => row.token_hash === tokenHash);
    },
    async deleteLinksExpiredBy(time) {
      await prisma.setupLink.deleteMany({ where: { expires_at: { lt: time } } });
      await prisma.resetLink.deleteMany({ where: { expires_at: { lt: time } } });
    },
  };
}
