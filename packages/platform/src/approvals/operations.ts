import { APPROVAL_LEVELS } from '@fleetless/contracts/config';
import { Refusal } from '@fleetless/contracts/errors';
import type { Prisma } from '@fleetless/db';
import { z } from 'zod';
import {
  defineRead,
  defineWrite,
  found,
  id,
  nextCursor,
  type Plan,
  pageInput,
  pageQuery,
  type TxContext,
  timestamp,
  toPage,
} from '../operation/index.ts';
import { approvalUrl } from './outcomes.ts';

const STATES = ['pending', 'approved', 'declined', 'revoked', 'executed', 'expired'] as const;
const OPEN: ('pending' | 'approved')[] = ['pending', 'approved'];

const approval = z.object({
  id: z.string(),
  action: z.string(),
  approval: z.enum(APPROVAL_LEVELS),
  state: z.enum(STATES),
  summary: z.string(),
  danger: z.string().nullable(),
  warnings: z.array(z.string()),
  user_id: z.string(),
  email: z.string().nullable(),
  client_name: z.string(),
  approval_url: z.string(),
  created_at: timestamp,
  expires_at: timestamp,
  decided_at: timestamp.nullable(),
});

const approvalId = id('The approval, from console_approvals_list.');
const include = { connection: { select: { name: true, user: { select: { email: true } } } } } as const;
type Row = Prisma.ProposalGetPayload<{ include: typeof include }>;

function toApproval({ clock, settings }: TxContext, row: Row): z.input<typeof approval> {
  const lapsed = OPEN.some((state) => state === row.state) && row.expires_at.getTime() <= clock.now();
  return {
    ...row,
    state: lapsed ? 'expired' : row.state,
    email: row.connection.user?.email ?? null,
    client_name: row.connection.name,
    approval_url: approvalUrl(settings, row.id),
  };
}

function inState(state: (typeof STATES)[number] | undefined, now: Date): Prisma.ProposalWhereInput {
  if (state === 'expired') return { state: { in: OPEN }, expires_at: { lte: now } };
  return state === 'pending' || state === 'approved' ? { state, expires_at: { gt: now } } : { state };
}

export const listApprovals = defineRead({
  tool: 'console_approvals_list',
  route: 'GET /api/org/approvals',
  access: 'admin',
  title: 'List approvals',
  description: "List the last day's proposals, newest first: who asked for what through which client, and its state.",
  input: z.strictObject({ state: z.enum(STATES).optional().describe('Only this state.'), ...pageInput }),
  output: z.object({ approvals: z.array(approval), next_cursor: nextCursor }),
  async run(context, input) {
    const where = inState(input.state, new Date(context.clock.now()));
    const { rows, next_cursor } = toPage(
      await context.db.proposal.findMany({ ...pageQuery(input, where, 'desc'), include }),
      input,
    );
    return { approvals: rows.map((row) => toApproval(context, row)), next_cursor };
  },
});

export const revokeApproval = defineWrite({
  tool: 'console_approval_revoke',
  route: 'DELETE /api/org/approvals/:approval_id',
  access: 'admin',
  effect: 'destructive',
  approval: 'none',
  action: 'proposal.revoke',
  title: 'Revoke a proposal',
  description: "Withdraw anyone's open proposal, so that it can no longer be confirmed. No tool approves one.",
  input: z.strictObject({ approval_id: approvalId }),
  output: z.null(),
  async plan(context, { approval_id }) {
    const row = found(await context.db.proposal.findUnique({ where: { id: approval_id }, include }), 'approval');
    return {
      ...planDecision(context, row, 'Revoke', 'revoked'),
      danger: 'The person must propose it again if they still want it.',
    };
  },
});

export const getOwnApproval = defineRead({
  tool: null,
  route: null,
  access: 'account',
  title: 'Read a proposal',
  description: 'What the approval page shows.',
  input: z.strictObject({ approval_id: approvalId }),
  output: approval.extend({ preview: z.unknown() }),
  async run(context, { approval_id }) {
    const row = await findOwn(context, approval_id);
    return { ...toApproval(context, row), preview: row.preview };
  },
});

const ownDecision = {
  tool: null,
  route: null,
  access: 'account',
  effect: 'change',
  approval: 'none',
  input: z.strictObject({ approval_id: approvalId }),
  output: z.null(),
} as const;

export const approveOwn = defineWrite({
  ...ownDecision,
  action: 'proposal.approve',
  title: 'Approve a proposal',
  description: 'Marks it as approved. It runs when the client repeats its call.',
  plan: async (context, { approval_id }) =>
    planDecision(context, await findOwn(context, approval_id), 'Approve', 'approved'),
});

export const declineOwn = defineWrite({
  ...ownDecision,
  action: 'proposal.decline',
  title: 'Decline a proposal',
  description: 'Declining is final.',
  plan: async (context, { approval_id }) =>
    planDecision(context, await findOwn(context, approval_id), 'Decline', 'declined'),
});

async function findOwn({ db, caller }: TxContext, proposalId: string): Promise<Row> {
  const row = await db.proposal.findUnique({ where: { id: proposalId }, include });
  if (row?.user_id !== caller.actor.id) {
    throw new Refusal('not_found', 'You have no such proposal. Only the person who made one can see it, for a day.');
  }
  return row;
}

function planDecision(
  context: TxContext,
  row: Row,
  verb: string,
  state: 'approved' | 'declined' | 'revoked',
): Plan<null> {
  const closed = (now: string): Refusal => new Refusal('conflict', `This proposal is no longer open: it is ${now}.`);
  const current = toApproval(context, row).state;
  if (current !== 'pending' && current !== 'approved') throw closed(current);
  return {
    summary: `${verb} the proposal: ${row.summary}`,
    loggedSummary: `${verb} a proposal of ${row.action}`,
    target: { type: 'proposal', id: row.id, name: row.action },
    basis: row.state,
    details: state === 'revoked' ? {} : { via: 'page' },
    async apply() {
      // A confirmation or another decision may have come between the read and this write.
      const { count } = await context.db.proposal.updateMany({
        where: { id: row.id, state: { in: OPEN } },
        data: { state, decided_at: new Date(context.clock.now()) },
      });
      if (count === 0) throw closed('settled');
      return null;
    },
  };
}
