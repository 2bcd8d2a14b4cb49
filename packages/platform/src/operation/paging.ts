import { z } from 'zod';
import { id } from './fields.ts';

export const pageLimit = z.int().min(1).max(500).default(50).describe('Page size.');

/** Spread into the input of a list that is ordered by id, which is the order of creation. */
export const pageInput = {
  cursor: id('next_cursor of the page before.').optional(),
  limit: pageLimit,
};

export const nextCursor = z.string().nullable();

interface PageInput {
  cursor?: string | undefined;
  limit: number;
}

interface PageQuery<Where> {
  where: Where & { id?: { gt: string } | { lt: string } };
  orderBy: { id: 'asc' | 'desc' };
  take: number;
}

/** Prisma's arguments for a page, and for one row more, which tells whether another page follows. */
export function pageQuery<const Where extends object>(
  { cursor, limit }: PageInput,
  where: Where,
  order: 'asc' | 'desc' = 'asc',
): PageQuery<Where> {
  const after = cursor === undefined ? {} : { id: order === 'asc' ? { gt: cursor } : { lt: cursor } };
  return { where: { ...where, ...after }, orderBy: { id: order }, take: limit + 1 };
}

export function toPage<Row extends { id: string }>(
  rows: readonly Row[],
  { limit }: { limit: number },
  cursorOf: (last: Row) => string = (last) => last.id,
): { rows: Row[]; next_cursor: string | null } {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { rows: rows.slice(0, limit), next_cursor: last ? cursorOf(last) : null };
}
