import { buffer } from 'node:stream/consumers';
import { Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { isAdmin, mcpAccessDenied } from '../access/index.ts';
import type { Confirmation, WriteOutcome } from '../approvals/index.ts';
import { type Caller, media, type Operation, type Read, type Services, type Write } from '../operation/index.ts';
import { oneLine, quoted } from '../runtime/index.ts';
import type { Call } from './call.ts';
import { callIdAt } from './call-id.ts';
import { toRefusal } from './failure.ts';
import type { Pipeline } from './pipeline.ts';
import type { RateLimits } from './rate-limits.ts';
import { MAX_TEXT_LENGTH, shorten } from './shorten.ts';

/** The arguments that every write tool takes beside its operation's own. */
export const confirmationInput = z.object({
  confirmation_token: z.string().optional().describe('From the proposal, once the person has approved.'),
  acknowledge_warnings: z.boolean().optional().describe('True once the person has seen its warnings.'),
});

export interface ToolCall {
  requestId: string;
  name: string;
  arguments: Record<string, unknown>;
  canElicit?: boolean;
  /** The client's answer to an elicitation, with the request state that it sent back, if any. */
  elicited?: { state: string | undefined; answer: NonNullable<Confirmation['answer']> } | undefined;
}

export type ToolAnswer = { text: string } & (
  | { kind: 'data'; data: object }
  | { kind: 'write'; data: object; outcome: WriteOutcome }
  | { kind: 'image'; mediaType: string; bytes: Buffer }
  | { kind: 'refusal'; refusal: Refusal }
);

export type CallTool = (caller: Caller, toolCall: ToolCall) => Promise<ToolAnswer>;

/** A `tools/call`. It always answers, and its row in the call log is committed before it does. */
export function createCallTool(
  services: Services,
  operations: readonly Operation[],
  pipeline: Pipeline,
  rateLimits: RateLimits,
): CallTool {
  const { clock, log, database } = services;
  const tools = new Map(operations.map((operation) => [operation.tool, operation]));

  async function answer(caller: Caller, toolCall: ToolCall, call: Call): Promise<ToolAnswer> {
    if (!caller.passesMcpGate) throw mcpAccessDenied();
    const operation = tools.get(toolCall.name);
    if (!operation) {
      await rateLimits(caller, undefined);
      const code = toolCall.name.startsWith('console_') && !isAdmin(caller) ? 'forbidden' : 'not_found';
      throw new Refusal(code, `You have no tool ${quoted(toolCall.name)}. Use one from the tool list.`);
    }
    return operation.effect === 'read'
      ? answerRead(pipeline, operation, caller, call)
      : answerWrite(pipeline, operation, caller, call, toolCall);
  }

  return async (caller, toolCall) => {
    const at = clock.now();
    const started = performance.now();
    const call: Call = { input: toolCall.arguments };
    const answered = await answer(caller, toolCall, call).catch((error: unknown) =>
      refuse(toRefusal(error, toolCall.requestId, log)),
    );

    // A write that has run has its audit event, and to answer with an error would have it run again.
    const hasRun = outcomeOf(answered) === 'executed';
    try {
      await database.crossTenant.callLog[hasRun ? 'appendPatiently' : 'append']({
        id: callIdAt(at),
        org_id: caller.orgId,
        at,
        actor_id: caller.actor.id ?? caller.orgId,
        actor_name: caller.actor.name,
        client_id: caller.connection?.clientId ?? null,
        client_name: caller.connection?.name ?? '',
        tool: tools.has(toolCall.name) ? toolCall.name : oneLine(toolCall.name),
        arguments: call.logged ? JSON.stringify(call.logged) : null,
        outcome: outcomeOf(answered),
        result_size: answered.text.length + (answered.kind === 'image' ? answered.bytes.length : 0),
        duration_ms: performance.now() - started,
        proposal_id: call.proposalId ?? null,
      });
      return answered;
    } catch (error) {
      const refusal = toRefusal(error, toolCall.requestId, log);
      return hasRun ? answered : refuse(refusal);
    }
  };
}

async function answerRead(pipeline: Pipeline, operation: Read, caller: Caller, call: Call): Promise<ToolAnswer> {
  const outcome = await pipeline(operation, caller, call);
  const result = 'result' in outcome ? outcome.result : undefined;
  if (operation.output === media) {
    const { type, body, caption = '' } = media.parse(result);
    return { kind: 'image', mediaType: type, bytes: Buffer.isBuffer(body) ? body : await buffer(body), text: caption };
  }

  const data: object = Object.assign({}, result);
  const text = JSON.stringify(data);
  if (text.length <= MAX_TEXT_LENGTH) return { kind: 'data', data, text };

  // A list that is too long becomes a shorter page, so that its cursor loses nothing.
  const rows = Math.max(0, ...Object.values(data).map((list) => (Array.isArray(list) ? list.length : 0)));
  const limit = Math.min(Number(call.logged?.limit), Math.floor((0.9 * rows * MAX_TEXT_LENGTH) / text.length)) || 1;
  if (Number(call.logged?.limit) > limit) {
    const smaller = { input: Object.assign({}, call.input, { limit }) };
    return answerRead(pipeline, operation, caller, smaller);
  }
  const shortened = shorten(data);
  return { kind: 'data', data: shortened, text: JSON.stringify(shortened) };
}

async function answerWrite(
  pipeline: Pipeline,
  operation: Write,
  caller: Caller,
  call: Call,
  toolCall: ToolCall,
): Promise<ToolAnswer> {
  const { confirmation_token, acknowledge_warnings, ...input } = toolCall.arguments;
  const given = confirmationInput.safeParse({ confirmation_token, acknowledge_warnings }).data;
  const { elicited, canElicit = false } = toolCall;
  if (!given) {
    // The pipeline refuses these in their turn, together with every other violation.
    await pipeline({ ...operation, input: operation.input.safeExtend(confirmationInput.shape) }, caller, call);
    throw new Error('Malformed arguments were accepted.');
  }

  // An answer without our request state names no proposal. Some models fill every optional string with an empty one.
  const token = elicited ? (elicited.state ?? '') : given.confirmation_token || undefined;
  call.input = input;
  call.canElicit = canElicit;
  if (token !== undefined)
    call.confirmation = { token, acknowledged: given.acknowledge_warnings === true, answer: elicited?.answer };

  const outcome = await pipeline(operation, caller, call);
  if (outcome.status === 'ok') throw new Error('A write answered as a read.');
  const data = JSON.stringify(outcome).length > MAX_TEXT_LENGTH - 2000 ? shorten(outcome) : outcome;
  const headline = outcome.status === 'executed' ? operation.headline?.(outcome.result) : undefined;
  return {
    kind: 'write',
    outcome,
    data,
    text: (headline ? `${oneLine(headline, 1500)}\n` : '') + JSON.stringify(data),
  };
}

function refuse(refusal: Refusal): ToolAnswer {
  const { code, message, details = {} } = refusal;
  const json = JSON.stringify(details);
  return {
    kind: 'refusal',
    refusal,
    text: `${code}: ${message}\n${json.length > MAX_TEXT_LENGTH - 2000 ? JSON.stringify(shorten(details)) : json}`,
  };
}

export function outcomeOf(answer: ToolAnswer): string {
  if (answer.kind === 'refusal') return answer.refusal.code;
  return answer.kind === 'write' ? answer.outcome.status : 'ok';
}
