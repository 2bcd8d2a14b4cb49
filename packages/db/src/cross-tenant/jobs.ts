import type { Job } from '../generated/client.ts';
import type { Owner } from './owner.ts';

export type OpenJob = Pick<Job, 'id' | 'org_id' | 'slug' | 'state' | 'started_at' | 'changed_at'> & {
  robot: { id: string; name: string };
};

export interface JobQueries {
  open(): Promise<OpenJob[]>;
  deleteEndedBefore(time: Date): Promise<void>;
}

export function jobQueries({ prisma }: Owner): JobQueries {
  return {
    open: () =>
      prisma.job.findMany({
        where: { ended_at: null },
        select: {
          id: true,
          org_id: true,
          slug: true,
          state: true,
          started_at: true,
          changed_at: true,
          robot: { select: { id: true, name: true } },
        },
      }),

    async deleteEndedBefore(time) {
      await prisma.job.deleteMany({ where: { ended_at: { lt: time } } });
    },
  };
}
