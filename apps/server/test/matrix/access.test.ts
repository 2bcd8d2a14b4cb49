import { randomUUID } from 'node:crypto';
import type { Operation } from '@fleetless/platform/operation';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { type Json, mcpClient, restClient } from '../harness/clients.ts';
import { type Answer, type Clients, callTool, clientsOf, type Door, doorsOf } from './doors.ts';
import { furnish, useSealedWorld } from './fixture.ts';
import { CATALOG, fieldsOf, type Input, inputFor, UUIDS, withIdsFrom } from './inputs.ts';
import { setStage } from './stage.ts';

const world = await useSealedWorld();
const [acme, globex] = [await furnish(world), await furnish(world)];
await acme.org.admin('owner');

const owner = await clientsOf(world, acme.org.owner);
const developer = await clientsOf(world, acme.developer);
const stranger = await clientsOf(world, globex.org.owner);
const member = await clientsOf(world, await acme.org.member());
const unpermitted = await clientsOf(world, acme.org.owner, []);
const reader = await clientsOf(world, acme.org.owner, ['console:read']);
const nobody = { mcp: mcpClient(world.url, 'unknown'), rest: restClient(world.url, {}) };
const wrongDoor = { mcp: mcpClient(world.url, owner.rest.token), rest: bearing(owner.mcp.token) };
const cookieAsBearer = { mcp: mcpClient(world.url, owner.session.token), rest: bearing(owner.session.token) };

const stage = await setStage(world, [acme, globex]);
afterEach(() => stage.reset());

function bearing(token: string) {
  return restClient(world.url, { authorization: `Bearer ${token}` });
}

/** With the session in place of the key, since that reaches every route. */
function inBrowser(clients: typeof owner): Clients {
  return { ...clients, rest: clients.session };
}

function refusalsOf({ access, effect }: Operation, input: Input): [string, Clients, string | false][] {
  const forKeys = (code: string | false) => (access === 'account' ? 'forbidden' : code);
  return [
    ['nobody', nobody, 'unauthorized'],
    ["the other door's key", wrongDoor, 'unauthorized'],
    ["a session's cookie as a bearer", cookieAsBearer, 'unauthorized'],
    ['a member', member, forKeys((access !== 'robot' || 'robot_id' in input) && 'forbidden')],
    ['no permission', unpermitted, forKeys((access !== 'robot' || effect !== 'read') && 'permission_not_granted')],
    ['console:read alone', reader, forKeys(effect !== 'read' && 'permission_not_granted')],
    ['a developer', inBrowser(developer), access === 'owner' && 'tier_required'],
  ];
}

/** What is new in every answer: fresh ids, times, durations and secrets. */
function steady(value: unknown, input: Input): Json {
  const known = JSON.stringify([input, acme.values, acme.org.owner.id]);
  const text = JSON.stringify(value)
    .replace(UUIDS, (id) => (known.includes(id) ? id : 'id'))
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'time')
    .replace(/[\w.-]{43,}/g, 'secret');
  return JSON.parse(text, (key, inner) => (key.endsWith('_ms') ? 0 : inner));
}

const READS = CATALOG.filter(({ operation }) => operation.effect === 'read');
const WRITES = CATALOG.flatMap(({ name, operation }) => (operation.effect === 'read' ? [] : { name, operation }));
const WRITE_TOOLS = WRITES.filter(({ operation }) => operation.tool);

const takes = (operation: Operation, field: string) => fieldsOf(operation).some(({ name }) => name === field);
const takesIds = ({ operation }: { operation: Operation }) =>
  fieldsOf(operation).some(({ name }) => /_ids?$/.test(name));

test.each(CATALOG)('$name refuses whoever lacks the standing, on each door, with no effect', ({ operation }) =>
  stage.expectNoEffect(async () => {
    const input = inputFor(operation, acme);
    for (const [who, clients, code] of refusalsOf(operation, input)) {
      for (const { door, send } of code ? doorsOf(operation) : []) {
        expect([who, door, (await send(clients, input)).error?.code]).toEqual([who, door, code]);
      }
    }
  }),
);

describe('the tool and the route are one operation', () => {
  test.each(READS)('$name gives an owner and a developer the same answer on each', async ({ operation }) => {
    const input = inputFor(operation, acme);
    for (const clients of [owner, developer]) {
      // It tries again because a robot's values may move on between two reads.
      await vi.waitFor(async () => {
        const answers: Answer[] = [];
        for (const { send } of doorsOf(operation)) answers.push(steady(await send(inBrowser(clients), input), input));
        expect(answers).toEqual(answers.map(() => ({ result: answers[0]?.result })));
      }, 15_000);
    }
  });

  test.each(WRITES)('$name has the same result and event on each', async ({ operation }) => {
    const input = inputFor(operation, acme);
    const outcomes: Json[] = [];
    for (const { send } of doorsOf(operation)) {
      const [{ id: last }] = await world.sql('SELECT id FROM audit_events ORDER BY id DESC LIMIT 1');
      const answer = await send(inBrowser(owner), input);
      const events = await world.sql(
        'SELECT actor_name, target_type, target_id, target_name, details FROM audit_events WHERE id > $1 AND action = $2',
        [last, operation.action],
      );
      outcomes.push(steady({ ...answer, events }, input));
      await stage.reset();
    }
    const { result, events } = outcomes[0];
    expect(outcomes).toEqual(outcomes.map(() => ({ result, events })));
    expect(events).toMatchObject(operation.action === 'org.delete' ? [] : [{ actor_name: acme.org.owner.email }]);
  });
});

test.each(WRITES.filter(({ operation }) => operation.access !== 'owner'))(
  '$name serves a developer',
  async ({ operation }) => {
    const { error } = await doorsOf(operation)[0]!.send(inBrowser(developer), inputFor(operation, acme));
    expect(error).toBeUndefined();
  },
);

describe("another org's owner", () => {
  test.each(CATALOG.filter(takesIds))("gets from $name for this org's ids what missing ones get", ({ operation }) =>
    stage.expectNoEffect(async () => {
      const [own, foreign] = [inputFor(operation, globex), inputFor(operation, acme)];
      const missing = JSON.parse(JSON.stringify(foreign).replace(UUIDS, () => randomUUID()));
      const answerTo = async ({ send }: Door, input: Input) =>
        JSON.parse(JSON.stringify(await send(inBrowser(stranger), input)).replace(UUIDS, 'id'));
      const doors = doorsOf(operation);

      for (const [index, input] of withIdsFrom(own, foreign).entries()) {
        const expected = await answerTo(doors[0]!, withIdsFrom(own, missing)[index]!);
        for (const door of doors) expect(await answerTo(door, input)).toEqual(expected);
      }
    }),
  );

  test.each(CATALOG.filter((entry) => !takesIds(entry) || entry.operation.effect === 'read'))(
    'sees and changes nothing of this org through $name',
    async ({ operation }) => {
      const before = await stage.rowsOf(acme.org.id);
      const answer = await doorsOf(operation).at(-1)!.send(inBrowser(stranger), inputFor(operation, globex));

      expect(answer.error).toBeUndefined();
      const ours = new Set(before.join().match(UUIDS));
      expect([...ours.intersection(new Set(JSON.stringify(answer).match(UUIDS)))]).toEqual([]);
      expect(await stage.rowsOf(acme.org.id)).toEqual(before);
    },
  );
});

describe('the first call of a write', () => {
  const changes = () => world.sql(`SELECT id FROM audit_events WHERE action NOT LIKE 'proposal.%' ORDER BY id`);
  const expectProposal = (name: string, operation: Operation) =>
    stage.expectNoEffect(async () => {
      const before = await changes();
      const { data } = await owner.mcp.call(name, inputFor(operation, acme));
      expect(data).toMatchObject({ status: 'confirmation_required', action: name });
      expect(await changes()).toEqual(before);
    }, ['proposals', 'audit_events']);

  test.each(WRITE_TOOLS.filter(({ operation }) => ['chat', 'browser'].includes(operation.approval)))(
    '$name only proposes',
    ({ name, operation }) => expectProposal(name, operation),
  );

  test.each(WRITE_TOOLS.filter(({ name }) => name !== 'job_cancel'))(
    '$name only proposes with the floor at chat',
    async ({ name, operation }) => {
      await acme.org.api.ok('PATCH /api/org', { approval_floor: 'chat' });
      await expectProposal(name, operation);
    },
  );

  test('job_cancel runs whatever the floor', async () => {
    await acme.org.api.ok('PATCH /api/org', { approval_floor: 'browser' });
    const { data } = await owner.mcp.call('job_cancel', { robot_id: acme.values.robot_id, slug: 'drive_to' });
    expect(data.status).toBe('executed');
  });
});

// The org has a second owner, so that the rule on the last one does not do this test's work.
test.each(WRITE_TOOLS)(
  "$name spares the org, makes no owner and leaves the caller's account alone",
  async ({ name, operation }) => {
    const { id: user_id, email } = acme.org.owner;
    const { connectionId } = reader.mcp;
    const fits = (fields: Input) => Object.keys(fields).every((field) => takes(operation, field));
    const changes = [{ display_name: 'Changed' }, { mcp_access: 'denied' }, { tier: 'owner' }].filter(fits);
    const aims = [
      { user_id },
      { user_id, connection_id: connectionId },
      { connection_id: connectionId },
      { key_id: connectionId },
      { email },
      { group_id: acme.org.adminGroupId },
      {},
    ].filter(fits);
    const guarded = async () => [
      await world.sql(`SELECT * FROM users WHERE tier = 'owner' ORDER BY id`),
      await world.sql('SELECT * FROM connections WHERE user_id = $1 ORDER BY id', [user_id]),
    ];
    const before = await guarded();

    for (const aim of aims) {
      await callTool(owner, name, Object.assign(inputFor(operation, acme), ...changes, aim));
      expect(await guarded()).toEqual(before);
    }
  },
);

test('what needs the browser is closed to a personal key', () =>
  stage.expectNoEffect(async () => {
    for (const { name, operation } of WRITES.filter((write) => write.operation.approval === 'browser')) {
      const answer = await doorsOf(operation)[0]!.send(owner, inputFor(operation, acme));
      expect([name, answer.error?.code]).toEqual([name, 'forbidden']);
    }
  }));

test('a member is offered no console tool', async () => {
  const offered = (await member.mcp.tools()).map(({ name }) => name);
  const robotTools = CATALOG.filter(({ operation }) => operation.tool && operation.access === 'robot');
  expect(new Set(offered)).toEqual(new Set(robotTools.map(({ name }) => name)));
  expect(offered.filter((name) => name.startsWith('console_'))).toEqual([]);
});

test("another org's robot among robot_ids is refused like a missing one", () =>
  stage.expectNoEffect(async () => {
    for (const { name, operation } of CATALOG) {
      if (operation.access !== 'robot' || !takes(operation, 'robot_ids')) continue;
      const { robot_id, ...rest } = inputFor(operation, acme);
      const withRobot = async (id: string) =>
        JSON.stringify(await callTool(owner, name, { ...rest, robot_ids: [robot_id, id] })).replaceAll(id, 'id');
      const answer = await withRobot(globex.values.robot_id);
      expect(answer).toContain('"forbidden"');
      expect(answer).toBe(await withRobot(randomUUID()));
    }
  }));
