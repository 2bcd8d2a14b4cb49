import type { Owner } from './owner.ts';

export interface OrgOverview {
  id: string;
  name: string;
  created_at: Date;
  users: number;
  apps: number;
  robots: number;
}

export interface OrgQueries {
  /** For the operator: every org, oldest first. */
  list(): Promise<OrgOverview[]>;
}

export function orgQueries({ prisma }: Owner): OrgQueries {
  return {
    async list() {
      const orgs = await prisma.org.findMany({
        select: {
          id: true,
          name: true,
          created_at: true,
          _count: { select: { users: true, apps: true, robots: true } },
        },
        orderBy: { id: 'asc' },
      });
      return orgs.map(({ _count: counts, ...org }) => ({ ...org, ...counts }));
    },
  };
}
