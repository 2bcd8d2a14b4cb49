import { Prisma } from './generated/client.ts';

const listOf = (fields: object): Prisma.Sql => Prisma.raw(Object.keys(fields).join());

/** In place of `*`, with which a prepared statement fails once a newer replica's migration has added a column. */
export const COLUMNS = {
  jobs: listOf(Prisma.JobScalarFieldEnum),
  proposals: listOf(Prisma.ProposalScalarFieldEnum),
  refresh_tokens: listOf(Prisma.RefreshTokenScalarFieldEnum),
};
