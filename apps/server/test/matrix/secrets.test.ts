import { shownOnce } from '@fleetless/platform/operation';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { clientsOf, doorsOf } from './doors.ts';
import { furnish, PROVIDER_SECRET, useSealedWorld } from './fixture.ts';
import { CATALOG, inputFor } from './inputs.ts';
import { setStage } from './stage.ts';

const world = await useSealedWorld();
const acme = await furnish(world);
const keys = await clientsOf(world, acme.org.owner);
const owner = { ...keys, rest: keys.session };
const stage = await setStage(world, [acme]);

const MAKERS = CATALOG.flatMap(({ name, operation }) => {
  const shape = operation.output instanceof z.ZodObject ? operation.output.shape : {};
  const field = Object.keys(shape).find((key) => shape[key] === shownOnce);
  return field ? doorsOf(operation).map((door) => ({ name, operation, field, ...door })) : [];
});

/** The answer of every read that an admin has, the audit export among them. */
async function everythingReadable() {
  const answers: unknown[] = [
    (await owner.rest.ok('GET /api/audit/export')).toString(),
    await owner.rest.ok('GET /api/audit?kind=calls'),
  ];
  for (const { operation } of CATALOG) {
    if (operation.effect !== 'read' || operation.access === 'robot') continue;
    answers.push(await doorsOf(operation)[0]!.send(owner, inputFor(operation, acme)));
  }
  return answers;
}

test('the operations that make a secret are found', () => {
  expect(MAKERS.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      'console_robot_create',
      'console_robot_token_rotate',
      'console_server_key_create',
      'console_server_key_rotate',
      'console_invitation_create',
      'console_invitation_reissue',
    ]),
  );
});

test.each(MAKERS)('the secret from the $door of $name is in its answer and nowhere else', async (maker) => {
  const { result } = await maker.send(owner, inputFor(maker.operation, acme));
  const [secret] = result[maker.field].match(/[\w-]{43}$/);

  const everywhere = [await world.rows(), world.logs, maker.door === 'tool' && (await everythingReadable())];

  expect(JSON.stringify(everywhere)).not.toContain(secret);
  await stage.reset();
});

test("a provider's client secret, which we are given, is never shown or stored as it is", async () => {
  const { operation } = CATALOG.find(({ name }) => name === 'console_group_oidc_provider_put')!;
  const answers: unknown[] = [];
  for (const { send } of doorsOf(operation)) answers.push(await send(owner, inputFor(operation, acme)));

  expect(answers).toMatchObject([{ result: { client_id: 'fleetless' } }, { result: { client_id: 'fleetless' } }]);
  const everywhere = [answers, await world.rows(), world.logs, await everythingReadable()];
  expect(JSON.stringify(everywhere)).not.toContain(PROVIDER_SECRET);
});
