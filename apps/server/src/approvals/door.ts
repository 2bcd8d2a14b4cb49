import { invalid, type Refusal } from '@fleetless/contracts/errors';
import { approveOwn, declineOwn, getOwnApproval } from '@fleetless/platform/approvals';
import { type Caller, isId } from '@fleetless/platform/operation';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { signedIn } from '../login/browser-session.ts';
import { loginPath } from '../login/flow.ts';
import {
  errorPage,
  firstValue,
  formRefusal,
  html,
  pathValue,
  sendPage,
  usePages,
  withRefusal,
} from '../pages/index.ts';
import { approvalPage } from './view.ts';

const NO_ID = '00000000-0000-0000-0000-000000000000';

/** The page where a person says yes or no. Its link carries no authority: their session does. */
export async function approvalDoor(pages: FastifyInstance, options: DoorOptions): Promise<void> {
  const { platform } = options;
  await usePages(pages, options.settings);

  /** A link that was cut short is answered like any other that names no proposal. */
  function inputOf({ request }: FastifyReply): { approval_id: string } {
    const id = pathValue(request, 'id');
    return { approval_id: isId(id) ? id : NO_ID };
  }

  async function show(caller: Caller, reply: FastifyReply, refusal?: Refusal): Promise<FastifyReply> {
    try {
      const page = approvalPage(
        reply,
        await platform.run(getOwnApproval, caller, inputOf(reply)),
        platform.clock.now(),
      );
      return await sendPage(reply, withRefusal(page, refusal));
    } catch (error) {
      const page = errorPage(formRefusal(error, reply));
      const login = loginPath({ next: reply.request.url });
      const who = html`<p>You are signed in as ${caller.actor.name}. <a href="${login}">Use another account</a></p>`;
      return sendPage(reply, { ...page, body: [page.body, who] });
    }
  }

  pages.get('/approvals/:id', signedIn(options, show));

  pages.post(
    '/approvals/:id',
    signedIn(options, async (caller, reply) => {
      const decision = firstValue(reply.request, 'decision');
      const input = inputOf(reply);
      try {
        if (decision !== 'approve' && decision !== 'decline') {
          throw invalid([{ field: 'decision', rule: 'enum', message: 'must be approve or decline' }]);
        }
        await platform.run(decision === 'approve' ? approveOwn : declineOwn, caller, input);
        return await reply.redirect(`/approvals/${input.approval_id}`, 303);
      } catch (error) {
        return show(caller, reply, formRefusal(error, reply));
      }
    }),
  );
}
