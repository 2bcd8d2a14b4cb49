import type pg from 'pg';
import type { PrismaClient } from '../generated/client.ts';

/** The database as its owner sees it: every org's rows. */
export interface Owner {
  url: string;
  pool: pg.Pool;
  prisma: PrismaClient;
}
