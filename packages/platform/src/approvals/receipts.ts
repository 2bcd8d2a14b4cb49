import { Prisma, type Receipt } from '@fleetless/db';
import { z } from 'zod';
import { shownOnce, type TxContext, type Write } from '../operation/index.ts';
import type { Executed } from './outcomes.ts';

/** A confirmation token or an Idempotency-Key, on the connection that presented it. */
export type ReceiptKey = Pick<Receipt, 'connection_id' | 'key_hash'>;

export function findReceipt({ db }: TxContext, key: ReceiptKey): Promise<Receipt | null> {
  return db.receipt.findFirst({ where: key });
}

export type ReceiptHead = ReceiptKey & Pick<Receipt, 'arguments_digest' | 'summary'>;

/** Writes a receipt, or brings its result up to date. A write that ended its own connection gets none. */
export function keepReceipt(
  { db, clock }: TxContext,
  operation: Write,
  { connection_id, key_hash, arguments_digest, summary }: ReceiptHead,
  output: unknown,
): void {
  const result = JSON.stringify(withoutSecrets(operation, output));
  db.send(Prisma.sql`
    INSERT INTO receipts (connection_id, key_hash, arguments_digest, summary, result, created_at)
    SELECT id, ${key_hash}, ${arguments_digest}, ${summary}, ${result}::json, ${new Date(clock.now())}
    FROM connections WHERE id = ${connection_id}::uuid
    ON CONFLICT (org_id, connection_id, key_hash) DO UPDATE SET result = excluded.result
    WHERE receipts.arguments_digest = excluded.arguments_digest`);
}

export async function replay(context: TxContext, operation: Write, { summary, result }: Receipt): Promise<Executed> {
  return {
    status: 'executed',
    action: operation.tool ?? operation.action,
    summary,
    result: operation.replay ? operation.output.parse(await operation.replay(context, result)) : result,
    replayed: true,
  };
}

function withoutSecrets({ output: schema }: Write, output: unknown): unknown {
  if (!(schema instanceof z.ZodObject)) return output;
  const secrets = Object.entries(schema.shape).filter(([, field]) => field === shownOnce);
  return Object.assign({}, output, Object.fromEntries(secrets.map(([name]) => [name, null])));
}
