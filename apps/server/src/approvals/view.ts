import type { getOwnApproval } from '@fleetless/platform/approvals';
import { counted, MINUTE_MS, oneLine } from '@fleetless/platform/runtime';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { type Content, form, html, notice, type Page } from '../pages/index.ts';
import { isEmpty, previewOf } from './preview.ts';

type Approval = z.output<typeof getOwnApproval.output>;

const STATES: Record<Approval['state'], { title: string; note?: Content }> = {
  pending: { title: 'Approve this?' },
  approved: {
    title: 'Approved',
    note: notice('success', 'Go back to your AI tool and tell it to go ahead. Nothing runs until it repeats its call.'),
  },
  executed: { title: 'Done', note: notice('success', 'This was approved and has run.') },
  declined: { title: 'Declined', note: notice('info', 'Nothing ran, and this can no longer be confirmed.') },
  revoked: { title: 'Withdrawn', note: notice('info', 'An admin withdrew this. Nothing ran.') },
  expired: { title: 'Expired', note: notice('info', 'Nothing ran. If you still want it, ask your AI tool again.') },
};

export function approvalPage(reply: FastifyReply, approval: Approval, now: number): Page {
  const { state, danger, warnings, preview } = approval;
  const { title, note } = STATES[state];
  const isOpen = state === 'pending' || state === 'approved';
  const minutesLeft = Math.ceil((Date.parse(approval.expires_at) - now) / MINUTE_MS);

  const buttons = html`<div class="actions">
    <button type="submit" name="decision" value="decline" class="secondary">${state === 'pending' ? 'Decline' : 'Decline after all'}</button>
    ${state === 'pending' && html`<button type="submit" name="decision" value="approve" class="primary">Approve</button>`}
  </div>`;

  return {
    title,
    wide: !isEmpty(preview),
    body: html`${note}
      <p class="lead">${approval.summary}</p>
      ${isOpen && danger && notice('warning', danger)}
      ${isOpen && warnings.map((warning) => notice('warning', html`<strong>Warning:</strong> ${oneLine(warning, warning.length)}`))}
      <dl>
        <dt>Asked by</dt><dd><bdi>${oneLine(approval.client_name)}</bdi></dd>
        <dt>Acting as</dt><dd>${approval.email}</dd>
        <dt>Tool</dt><dd><code>${approval.action}</code></dd>
        ${isOpen && html`<dt>Expires</dt><dd>in ${counted(minutesLeft, 'minute')}</dd>`}
      </dl>
      ${!isEmpty(preview) && html`<section><h2>${isOpen ? 'What would change' : 'What was proposed'}</h2>${previewOf(preview)}</section>`}
      ${isOpen && form(reply, `/approvals/${approval.id}`, buttons)}`,
    footer: html`Did not ask for this? Revoke the connection on <a href="/account">your account page</a>.`,
  };
}
