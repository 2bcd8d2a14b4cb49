import type { ElicitResult } from '@modelcontextprotocol/client';
import { expect, test } from 'vitest';
import { type Json, type mcpClient, readToolResult } from '../harness/clients.ts';
import { useWorld } from '../harness/world.ts';
import { CONFIG, eventually, stage } from './stage.ts';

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

/** A service_call of 2026-07-28, from a client that can show a form. */
function modernCall(params: object) {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': { elicitation: { form: {} } },
  };
  return {
    headers: { 'mcp-protocol-version': '2026-07-28', 'mcp-method': 'tools/call', 'mcp-name': 'service_call' },
    body: { name: 'service_call', ...params, _meta },
  };
}

/** The second call of an elicitation, made by hand. */
async function answerByHand(
  mcp: ReturnType<typeof mcpClient>,
  args: object,
  answer: ElicitResult,
  requestState?: string,
) {
  const { headers, body } = modernCall({ arguments: args, requestState, inputResponses: { approval: answer } });
  const response = await mcp.post('tools/call', body, headers);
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

test('a form writes the preview out, up to a length, and holds no link', async () => {
  const { org, robot } = await stage(world);
  const client = await (await org.owner.mcp()).sdk({ capabilities: { elicitation: { form: {} } } });
  world.defer(() => client.close());
  const asked: string[] = [];
  client.setRequestHandler('elicitation/create', async ({ params }) => {
    asked.push(params.message);
    return { action: 'cancel' };
  });

  for (const comment of ['# short\n', '# long\n'.repeat(600)]) {
    const draft = `/api/robots/${robot.id}/config/draft`;
    const { revision } = await org.api.ok(`GET ${draft}`);
    await org.api.ok(`PUT ${draft}`, { source: CONFIG + comment, expected_revision: revision });
    const { structuredContent } = await client.callTool({
      name: 'console_config_publish',
      arguments: { robot_id: robot.id },
    });
    expect(structuredContent).toHaveProperty('approval_url');
  }
  expect(asked).toEqual([expect.stringContaining('\n+# short'), expect.stringContaining('Cancel this form')]);
  expect(asked.join()).not.toContain(world.url);
});

test('a 64-bit parameter is asked about as it was sent, whatever unasked answers come with it', async () => {
  const { mcp, robot, on } = await stage(world);
  await robot.publish(
    CONFIG.replace('rider_name: { type: string }', 'rider_name: { type: int64 }').replace('[rider_name, ', '['),
  );
  const { headers, body } = modernCall({
    arguments: on('fetch', { params: { rider_name: 'DIGITS' } }),
    inputResponses: { other: { action: 'cancel' } },
  });
  const response = await fetch(`${world.url}/mcp`, {
    method: 'POST',
    headers: { ...headers, authorization: `Bearer ${mcp.token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: body }).replace(
      '"DIGITS"',
      '9007199254740993',
    ),
  });
  expect(await response.json()).toMatchObject({
    result: { inputRequests: { approval: { params: { message: expect.stringContaining('9007199254740993') } } } },
  });
});
