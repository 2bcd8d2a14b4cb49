import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import { type Context, defineLiveRead, media } from '../operation/index.ts';
import { auditEvent } from './list.ts';
import { type Filters, filters, findEvents, type Position } from './search.ts';

const CHUNK_ROWS = 500;

const CSV = {
  columns: Object.keys(auditEvent.shape),
  cast: { date: (date: Date) => date.toISOString() },
  escape_formulas: true,
  // Where the list separator is a semicolon, a spreadsheet would split a bare cell and might find a formula inside.
  quoted: true,
  record_delimiter: 'windows',
} as const;

export const exportAudit = defineLiveRead({
  tool: null,
  route: 'GET /api/audit/export',
  access: 'admin',
  title: 'Export the audit events',
  description:
    'The events as CSV, newest first. A cell that a spreadsheet would run as a formula starts with a quote mark.',
  input: filters,
  output: media,
  run: (context, wanted) =>
    Promise.resolve({
      type: 'text/csv; charset=utf-8',
      headers: { 'content-disposition': 'attachment; filename="fleetless-audit.csv"' },
      body: Readable.from(chunksOf(context, wanted), { objectMode: false }),
    }),
});

/** Each chunk has a transaction of its own, so a slow download holds no database connection. */
async function* chunksOf(context: Context, wanted: Filters): AsyncGenerator<string> {
  let after: Position | undefined;
  do {
    const events = await context.transaction((db) => findEvents(db, wanted, after, CHUNK_ROWS));
    // Without the byte order mark, Excel reads UTF-8 as the local code page.
    yield stringify(events, { ...CSV, header: !after, bom: !after });
    after = events[CHUNK_ROWS - 1];
  } while (after);
}
