import { databaseFailureOf, type SampleRow } from '@fleetless/db';
import type { Logger } from 'pino';

/** Rows on their way to the database. They wait out an outage, up to a bound. */
export interface Backlog<Row> {
  add(row: Row): void;
  flush(): Promise<void>;
}

const MAX_CHARACTERS = 64 * 2 ** 20;
const ROW_CHARACTERS = 200;

export function weightOf(row: SampleRow): number {
  return row.value.length + ROW_CHARACTERS;
}

export function createBacklog<Row extends SampleRow>(write: (row: Row) => Promise<void>, log: Logger): Backlog<Row> {
  let rows: Row[] = [];
  let weight = 0;
  let lost = 0;
  let writing = Promise.resolve();
  let next: Promise<void> | undefined;

  async function writeAll(): Promise<void> {
    next = undefined;
    const batch = rows;
    rows = [];
    const again: Row[] = [];
    let failure: unknown;
    await Promise.all(
      batch.map((row) =>
        write(row).catch((error: unknown) => {
          failure = error;
          if (databaseFailureOf(error)) again.push(row);
          else lost++;
        }),
      ),
    );
    rows = [...again, ...rows];
    weight = rows.reduce((sum, row) => sum + weightOf(row), 0);
    if (lost > 0) log.warn({ err: failure, rows: lost }, 'Samples could not be stored, and are lost');
    lost = 0;
  }

  return {
    add(row) {
      if (weight > MAX_CHARACTERS) {
        lost++;
      } else {
        weight += weightOf(row);
        rows.push(row);
      }
    },
    flush() {
      next ??= writing.then(writeAll);
      writing = next;
      return writing;
    },
  };
}
