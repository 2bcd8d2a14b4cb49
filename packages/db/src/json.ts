import { Prisma } from './generated/client.ts';

/** Any JSON value, null included, as Prisma wants it for a JSON column. */
export function asJson(value: unknown): Prisma.InputJsonValue | typeof Prisma.JsonNull {
  return value ?? Prisma.JsonNull;
}
