import type { Owner } from './owner.ts';

export interface HousekeepingQueries {
  ping(): Promise<void>;
  /** True for the one replica that gets to run the task now, which is when it last ran before `due`. */
  claimRun(name: string, now: Date, due: Date): Promise<boolean>;
  /** The installation's value of that name. The first to ask supplies it. */
  keepSecret(name: string, seal: () => Promise<string>): Promise<string>;
  deleteEventsBefore(time: Date): Promise<void>;
  deleteApprovalsBefore(time: Date): Promise<void>;
  deleteCredentialsExpiredBy(time: Date): Promise<void>;
  deleteInvitationsExpiredBy(time: Date): Promise<void>;
}

export function housekeepingQueries({ pool, prisma }: Owner): HousekeepingQueries {
  return {
    async ping() {
      await pool.query('SELECT');
    },

    async claimRun(name, now, due) {
      const { rowCount } = await pool.query(
        `INSERT INTO periodic_runs AS run (name, at) VALUES ($1, $2)
         ON CONFLICT (name) DO UPDATE SET at = $2 WHERE run.at <= $3`,
        [name, now, due],
      );
      return rowCount === 1;
    },

    async keepSecret(name, seal) {
      const kept = await prisma.platformSecret.findUnique({ where: { name } });
      if (kept) return kept.sealed;
      await prisma.platformSecret.createMany({ data: { name, sealed: await seal() }, skipDuplicates: true });
      return (await prisma.platformSecret.findUniqueOrThrow({ where: { name } })).sealed;
    },

    async deleteEventsBefore(time) {
      await pool.query('DELETE FROM audit_events WHERE org_id = ANY (ARRAY(SELECT id FROM orgs)) AND at < $1', [time]);
    },

    async deleteApprovalsBefore(time) {
      await prisma.proposal.deleteMany({ where: { expires_at: { lt: time } } });
      await prisma.receipt.deleteMany({ where: { created_at: { lt: time } } });
    },

    async deleteCredentialsExpiredBy(time) {
      await prisma.connection.deleteMany({ where: { expires_at: { lt: time } } });
      await prisma.token.deleteMany({ where: { expires_at: { lt: time } } });
    },

    async deleteInvitationsExpiredBy(time) {
      await prisma.invitation.deleteMany({ where: { expires_at: { lt: time } } });
    },
  };
}
