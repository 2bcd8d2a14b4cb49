import type { Refusal } from '@fleetless/contracts/errors';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { formRefusal, type Page, sendPage, withRefusal } from '../pages/index.ts';

interface LinkPage {
  /** Throws for a link that no longer works. */
  show(token: string, reply: FastifyReply): Promise<Page>;
  use(token: string, reply: FastifyReply): Promise<FastifyReply>;
}

/** A single-use link to a form. Opening it changes nothing, and a mistake in the form does not spend it. */
export function serveLink(pages: FastifyInstance, prefix: string, link: LinkPage): void {
  async function show(token: string, reply: FastifyReply, refusal?: Refusal): Promise<FastifyReply> {
    return sendPage(reply, withRefusal(await link.show(token, reply), refusal));
  }

  type Route = { Params: { token: string } };
  pages.get<Route>(`${prefix}/:token`, ({ params }, reply) => show(params.token, reply));
  pages.post<Route>(`${prefix}/:token`, ({ params }, reply) =>
    link.use(params.token, reply).catch((error: unknown) => show(params.token, reply, formRefusal(error, reply))),
  );
}
