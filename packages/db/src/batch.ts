import pg from 'pg';

const MAX_BATCH = 2000;

/**
 * Lets calls that arrive together share one query. A call only ever joins a batch that has not been sent yet, so its
 * answer is never older than the call itself. `send` answers each item at its index.
 */
export function batched<Item, Answer>(
  send: (items: Item[]) => Promise<Answer[]>,
): (item: Item) => Promise<Answer | undefined> {
  const waiting: { item: Item; answer: PromiseWithResolvers<Answer | undefined> }[] = [];
  let sending = false;

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      const batch = waiting.splice(0, MAX_BATCH);
      try {
        const answers = await send(batch.map(({ item }) => item));
        batch.forEach(({ answer }, index) => answer.resolve(answers[index]));
      } catch (error) {
        for (const { answer } of batch) answer.reject(error);
      }
    }
    sending = false;
  }

  return (item) => {
    const answer = Promise.withResolvers<Answer | undefined>();
    waiting.push({ item, answer });
    if (!sending) {
      sending = true;
      setImmediate(() => void drain());
    }
    return answer.promise;
  };
}

/** Batched inserts. Each resolves once its row is committed, and a row that PostgreSQL refuses fails no other. */
export function batchedWrites<Row>(insert: (rows: Row[]) => Promise<unknown>): (row: Row) => Promise<void> {
  const write = batched((rows: Row[]) => insertAround(insert, rows));
  return async (row) => {
    const failure = await write(row);
    if (failure) throw failure;
  };
}

/** Halves a refused batch until the bad rows stand alone, and gives each row's failure, if any. */
async function insertAround<Row>(
  insert: (rows: Row[]) => Promise<unknown>,
  rows: Row[],
): Promise<(Error | undefined)[]> {
  try {
    await insert(rows);
    return rows.map(() => undefined);
  } catch (error) {
    // SQLSTATE classes 22 and 23 blame the data; anything else would fail the halves too.
    if (!(error instanceof pg.DatabaseError && /^2[23]/.test(error.code ?? ''))) throw error;
    if (rows.length === 1) return [error];
    const middle = rows.length >> 1;
    return [
      ...(await insertAround(insert, rows.slice(0, middle))),
      ...(await insertAround(insert, rows.slice(middle))),
    ];
  }
}
