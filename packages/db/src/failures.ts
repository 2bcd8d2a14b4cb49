/** What went wrong in the database, as far as a caller can act on it. */
export type DatabaseFailure = 'away' | 'duplicate' | 'raced';

// Prisma's codes, SQLSTATEs and socket errors.
const BY_CODE: [RegExp, DatabaseFailure][] = [
  [/^(P2002|23505)$/, 'duplicate'],
  [/^(P2003|P2025|P2034|23503|40001|40P01)$/, 'raced'],
  [
    /^(P10(01|02|08|17)|P2024|P2028|P2037|08...|25P03|53300|55000|57P0.|ECONN(REFUSED|RESET)|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN)$/,
    'away',
  ],
];

// node-postgres gives these no code.
const AWAY = /Connection terminated|timeout exceeded when trying to connect|is not queryable|Query read timeout/;
// Nor does Prisma give one to its adapter's name for a socket error, when that ends a BEGIN or a COMMIT.
const ADAPTER_AWAY = /^(ConnectionClosed|DatabaseNotReachable|SocketTimeout)$/;

export function databaseFailureOf(error: unknown): DatabaseFailure | undefined {
  if (typeof error !== 'object' || error === null) return undefined;
  for (const key of ['code', 'originalCode']) {
    const code: unknown = Reflect.get(error, key);
    const known = typeof code === 'string' && BY_CODE.find(([pattern]) => pattern.test(code));
    if (known) return known[1];
  }
  if (error instanceof Error && [AWAY, ADAPTER_AWAY].some((pattern) => pattern.test(error.message))) return 'away';
  // Prisma wraps the driver's error as meta.driverAdapterError.cause.
  const inner: unknown =
    Reflect.get(error, 'meta') ?? Reflect.get(error, 'driverAdapterError') ?? Reflect.get(error, 'cause');
  return databaseFailureOf(inner);
}
