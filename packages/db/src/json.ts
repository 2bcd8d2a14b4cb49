import { Prisma } from './generated/client.ts';

/** Any JSON value, null included, as Prisma wants it for a JSON column. */
export function asJson(value: unknown): Prisma.InputJsonValue | typeof Prisma.JsonNull {
  // Callers hold parsed or validated JSON, which Prisma's recursive type cannot recognise in an interface or unknown.
  return value === null || value === undefined ? Prisma.JsonNull : (value as Prisma.InputJsonValue);
}
