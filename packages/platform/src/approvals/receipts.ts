import { asJson, type Receipt } from '@fleetless/db';
import { z } from 'zod';
import { shownOnce, type TxContext, type Write } from '../operation/index.ts';
import type { Executed } from './outcomes.ts';

/** A confirmation token or an Idempotency-Key, on the connection that presented it. */
export type ReceiptKey = Pick<Receipt, 'connection_id' | 'key_hash'>;

export function findReceipt({ db }: TxContext, key: ReceiptKey): Promise<Receipt | null> {
  return db.receipt.findFirst({ where: key });
}

export async function keepReceipt(
  { db, clock }: TxContext,
  operation: Write,
  receipt: ReceiptKey & Pick<Receipt, 'arguments_digest' | 'summary'>,
  output: unknown,
): Promise<void> {
  await db.receipt.createMany({
    data: { ...receipt, result: asJson(withoutSecrets(operation, output)), created_at: new Date(clock.now()) },
  });
}

export async function amendReceipt(
  { db }: TxContext,
  operation: Write,
  key: ReceiptKey,
  output: unknown,
): Promise<void> {
  await db.receipt.updateMany({ where: key, data: { result: asJson(withoutSecrets(operation, output)) } });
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
