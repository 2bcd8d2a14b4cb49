import { finished } from 'node:stream/promises';
import type { Content } from '@fleetless/platform/assets';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { parse as parseRange } from 'range-parser';

/** Somebody's file is served from our origin, so it must not run, render or be remembered as ours. */
export const INERT = {
  'cache-control': 'no-store',
  'content-security-policy': "sandbox; default-src 'none'",
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'cross-origin',
};

const UNSATISFIABLE = 2;

/** Answers GET and HEAD. One range is honoured; for several, or a malformed one, RFC 9110 lets us send the whole. */
export async function sendContent(
  request: FastifyRequest,
  reply: FastifyReply,
  content: Content,
): Promise<FastifyReply> {
  const { type, size } = content;
  const asked = parseRange(size, request.headers.range ?? '');
  const inBytes = asked.type === 'bytes';
  if (inBytes && asked.code === UNSATISFIABLE && asked.ranges.length === 0) {
    return reply.code(416).header('content-range', `bytes */${size}`).send();
  }
  const range = inBytes && asked.ranges.length === 1 ? asked.ranges[0] : undefined;
  const body = request.method === 'HEAD' ? undefined : await content.read(range);

  if (range) reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${size}`);
  if (!type.startsWith('image/')) reply.header('content-disposition', 'attachment');
  reply.headers({ 'accept-ranges': 'bytes', 'content-length': range ? range.end - range.start + 1 : size }).type(type);
  return body === undefined || Buffer.isBuffer(body) ? reply.send(body) : sendChunks(reply, body);
}

/** A stream would read ahead, so this waits until each chunk has left before it asks for the next. */
async function sendChunks(reply: FastifyReply, chunks: AsyncIterable<Buffer>): Promise<FastifyReply> {
  const { raw } = reply.hijack();
  for (const [name, value] of Object.entries(reply.getHeaders())) if (value !== undefined) raw.setHeader(name, value);
  // A write to a socket that has closed may never call back.
  const watch = new AbortController();
  const hungUp = finished(reply.request.raw.socket, { readable: false, signal: watch.signal, cleanup: true }).catch(
    () => undefined,
  );
  try {
    for await (const chunk of chunks) {
      const sent = new Promise<boolean>((resolve) => raw.write(chunk, (error) => resolve(!error)));
      if (!(await Promise.race([sent, hungUp]))) break;
    }
    raw.end();
  } catch (error) {
    reply.log.error({ err: error }, 'An asset could not be read');
    raw.destroy();
  } finally {
    watch.abort();
  }
  return reply;
}
