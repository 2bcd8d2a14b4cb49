import { type Logger, pino } from 'pino';
import pretty from 'pino-pretty';

/** JSON lines, or readable ones on a terminal. */
export function createLog(stream: NodeJS.WriteStream & { fd: number } = process.stdout, level = 'info'): Logger {
  const options = { level, base: null, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describeError } };
  const destination = stream.fd;
  return pino(
    options,
    stream.isTTY ? pretty({ destination, singleLine: true, sync: true }) : pino.destination(destination),
  );
}

/** Only these fields: libraries hang requests, rows and tokens on their errors. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return { message: String(error) };
  const code: unknown = Reflect.get(error, 'code');
  const cause = error.cause instanceof Error ? error.cause.message : undefined;
  return { type: error.name, message: error.message, code, cause, stack: error.stack };
}
