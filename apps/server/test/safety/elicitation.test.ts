import type { ElicitResult } from '@modelcontextprotocol/client';
import { expect, test } from 'vitest';
import { type Json, type mcpClient, readToolResult } from '../harness/clients.ts';
import { useWorld } from '../harness/world.ts';
import { eventually, stage } from './stage.ts';

const world = await useWorld();

/** Calls a service through the official 2.x client, whose person gives this answer. */
async function ask(slug: string, answer: ElicitResult | Promise<ElicitResult>) {
  const scene = await stage(world);
  const client = await scene.mcp.sdk({ capabilities: { elicitation: { form: {}, url: {} } } });
  world.defer(() => client.close());
  const asked: Json[] = [];
  client.setRequestHandler('elicitation/create', async ({ params }) => {
    asked.push(params);
    return answer;
  });
  const result = client.callTool({ name: 'service_call', arguments: scene.on(slug) }).then(readToolResult);
  result.catch(() => undefined);
  return { ...scene, asked, result };
}

test('a yes on the form runs the command, the model sees no token, and the audit event says how', async () => {
  const { org, asked, result } = await ask('honk', { action: 'accept', content: { approve: true } });
  const { data, text } = await result;
  expect(data.result.job.state).toBe('succeeded');
  expect(asked).toMatchObject([{ message: 'Call honk on "cart"', requestedSchema: { required: ['approve'] } }]);
  expect(text).not.toContain('mcp_cf_');
  const events = await world.sql(`SELECT details FROM audit_events WHERE org_id = $1 AND action = 'proposal.confirm'`, [
    org.id,
  ]);
  expect(events).toMatchObject([{ details: { via: 'elicitation' } }]);
});

test.each<[string, ElicitResult]>([
  ['declines', { action: 'decline' }],
  ['answers no', { action: 'accept', content: { approve: false } }],
])('a client that %s runs nothing', async (_how, answer) => {
  const { result, expectNothingRan } = await ask('honk', answer);
  expect((await result).error).toMatchObject({ code: 'confirmation_rejected', details: { reason: 'declined' } });
  await expectNothingRan();
});

test.each<[string, string, ElicitResult]>([
  ['accepts an empty form', 'honk', { action: 'accept', content: {} }],
  ['cancels', 'honk', { action: 'cancel' }],
  ['says yes in place of the page', 'tip', { action: 'accept', content: { approve: true } }],
])('a client that %s runs nothing, and gets a token that waits for the page', async (_how, slug, answer) => {
  const { mcp, on, result, expectNothingRan } = await ask(slug, answer);
  const { status, confirmation_token } = (await result).data;
  expect(status).toBe('awaiting_approval');
  expect((await mcp.call('service_call', on(slug, { confirmation_token }))).data.status).toBe('awaiting_approval');
  await expectNothingRan();
});

test('a client that never returns runs nothing', async () => {
  const { asked, expectNothingRan } = await ask('honk', new Promise(() => undefined));
  await eventually(() => asked.length).toBe(1);
  await expectNothingRan();
});

/** The second call of an elicitation, made by hand. */
async function answerByHand(
  mcp: ReturnType<typeof mcpClient>,
  args: object,
  answer: ElicitResult,
  requestState?: string,
) {
  const response = await mcp.post(
    'tools/call',
    {
      name: 'service_call',
      arguments: args,
      requestState,
      inputResponses: { approval: answer },
      _meta: {
        'io.modelcontextprotocol/protocolVersion': '2026-07-28',
        'io.modelcontextprotocol/clientInfo': { name: 'test', version: '1' },
        'io.modelcontextprotocol/clientCapabilities': { elicitation: { form: {} } },
      },
    },
    {
      accept: 'application/json, text/event-stream',
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': 'tools/call',
      'mcp-name': 'service_call',
    },
  );
  const { result }: Json = await response.json();
  return readToolResult(result);
}

test('an answer with no request state runs nothing', async () => {
  const { mcp, on, expectNothingRan } = await stage(world);
  const { error } = await answerByHand(mcp, on('honk'), { action: 'accept', content: { approve: true } });
  expect(error).toMatchObject({ code: 'confirmation_rejected', details: { reason: 'invalid' } });
  await expectNothingRan();
});

test('a cancelled form runs nothing even when its state is a token that would have done alone', async () => {
  const { mcp, on, propose, expectNothingRan } = await stage(world);
  const { confirmation_token } = await propose('service_call', on('honk'));
  const { data } = await answerByHand(mcp, on('honk'), { action: 'cancel' }, confirmation_token);
  expect(data.status).toBe('awaiting_approval');
  await expectNothingRan();
});

test('a request of the handshake era gets the token, whatever it declares', async () => {
  const { mcp, on } = await stage(world);
  const _meta = { 'io.modelcontextprotocol/clientCapabilities': { elicitation: { form: {} } } };
  const response = await mcp.post('tools/call', { name: 'service_call', arguments: on('honk'), _meta });
  const { result }: Json = await response.json();
  expect(result.structuredContent.status).toBe('confirmation_required');
});
