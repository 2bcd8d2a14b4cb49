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
  return reply
    .headers({ 'accept-ranges': 'bytes', 'content-length': range ? range.end - range.start + 1 : size })
    .type(type)
    .send(body);
}
