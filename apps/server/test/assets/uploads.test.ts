import { hash } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { DAY_MS, HOUR_MS } from '@fleetless/platform/runtime';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { TestOrg } from '../harness/org.ts';
import { openWorld, useWorld } from '../harness/world.ts';
import { filesOnDisk, robotWithFiles, textAt, uploadHeaders, urdfNaming } from './files.ts';

const world = await useWorld();
const org = await world.org();

const everything = async () => ({ rows: await world.rows(), files: await filesOnDisk(world) });
const filesOf = async ({ id }: TestOrg) => (await filesOnDisk(world)).filter((path) => path.includes(id));
const bytesUsed = async ({ api }: TestOrg) => (await api.ok('GET /api/org/usage')).quotas.asset_bytes.used;

async function orgWithQuota(bytes: number) {
  const small = await world.org();
  await world.sql('UPDATE orgs SET quota_asset_bytes = $1 WHERE id = $2', [bytes, small.id]);
  return small;
}

/** An upload that has sent its first bytes, and waits. */
function begin(path: string, name: string, size = 1_000_000) {
  const headers = { ...org.api.credentials, ...uploadHeaders(name), 'content-length': size };
  const upload = request(`${world.url}${path}/assets`, { method: 'POST', headers, agent: false });
  upload.on('error', () => undefined).write('the beginning');
  return upload;
}

describe('an upload', () => {
  test('of more than 256 MiB is refused before its bytes are sent', async () => {
    const upload = begin((await robotWithFiles(world, org)).path, 'huge.stl', 256 * 2 ** 20 + 1);
    const [response] = await once(upload, 'response');
    expect(await json(response)).toMatchObject({ code: 'too_large', message: expect.stringContaining('256 MiB') });
    upload.destroy();
  });

  test('is stored once per org whatever its names, and is audited', async () => {
    const [acme, other] = [await world.org(), await world.org()];
    const robot = await robotWithFiles(world, acme, { 'copy.stl': 'solid' });
    const asset = await robot.add('package://arm/base.stl', 'solid');
    await robotWithFiles(world, acme, { 'base.stl': 'solid' });
    await robotWithFiles(world, other, { 'base.stl': 'solid' });

    expect(asset).toMatchObject({ name: 'package://arm/base.stl', size_bytes: 5, sha256: hash('sha256', 'solid') });
    expect([(await filesOf(acme)).length, (await filesOf(other)).length, await bytesUsed(acme)]).toEqual([1, 1, 5]);
    expect(await world.sql('SELECT action, actor_id FROM audit_events WHERE target_id = $1', [asset.id])).toEqual([
      { action: 'asset.upload', actor_id: acme.owner.id },
    ]);
  });

  test('never changes an asset: the same content keeps its id, and other content ends it', async () => {
    const robot = await robotWithFiles(world, org);
    const first = await robot.add('a.stl', 'one');
    const link = await robot.linkTo('a.stl');
    expect(await robot.add('a.stl', 'one')).toEqual(first);
    expect(await textAt(link)).toBe('one');

    const second = await robot.add('package:///a.stl', 'two');
    expect((await org.api.ok(`GET ${robot.path}/assets`)).assets).toEqual([second]);
    expect((await fetch(link)).status).toBe(404);
  });

  test('is taken whatever its content type says', async () => {
    const robot = await robotWithFiles(world, org);
    for (const type of ['application/json', 'text/html', 'nonsense']) {
      const { body } = await robot.upload('a.stl', '{', { ...org.api.credentials, 'content-type': type });
      expect(body).toMatchObject({ media_type: 'model/stl', size_bytes: 1 });
    }
  });

  test('with a bad name, kind or URDF is refused, and leaves nothing', async () => {
    const robot = await robotWithFiles(world, org);
    const before = await everything();
    const names = [
      '../../secret',
      'package://arm/../../a.stl',
      '..\\a.stl',
      '..',
      '',
      'a/',
      'a\0.stl',
      'a'.repeat(1001),
    ];
    const withHeader = (header: object) => robot.upload('a.stl', 'x', { ...org.api.credentials, ...header });
    const answers = [
      await withHeader({ 'x-fleetless-asset-kind': 'script' }),
      await withHeader({ 'x-fleetless-asset-name-encoded': '%E0%A4%A' }),
      await robot.upload('r.urdf', '<html></html>'),
      await robot.upload('r.urdf', urdfNaming('a\0b.stl')),
    ];
    for (const name of names) answers.push(await robot.upload(name, 'x'));
    expect(answers.map(({ body }) => body.code)).toEqual(answers.map(() => 'validation_error'));
    expect((await robot.upload('r.urdf', Buffer.alloc(5 * 2 ** 20))).body.code).toBe('too_large');
    expect(await everything()).toEqual(before);
  });

  test("is for the org's own admins, with the permission to write", async () => {
    const robot = await robotWithFiles(world, org);
    const member = await org.member();
    await org.grant(member, { grants: [{ robot_id: robot.id, slugs: [] }], capabilities: { assets: true } });
    const callers = {
      unauthorized: {},
      forbidden: (await member.rest()).credentials,
      permission_not_granted: (await org.owner.rest({ permissions: ['console:read'] })).credentials,
      not_found: (await world.org()).api.credentials,
    };
    const before = await everything();
    for (const [code, credentials] of Object.entries(callers)) {
      expect((await robot.upload('a.stl', 'x', credentials)).body.code).toBe(code);
    }
    const fromElsewhere = { ...org.api.credentials, origin: 'https://elsewhere.example' };
    expect((await robot.upload('a.stl', 'x', fromElsewhere)).body.code).toBe('forbidden');
    expect(await everything()).toEqual(before);
  });

  test('counts once against the rate limit, and past it stores nothing', async () => {
    await using limited = await openWorld({ env: { FLEETLESS_RATE_LIMIT_SCALE: '0.025' } });
    const robot = await robotWithFiles(limited, await limited.org(), { 'a.stl': 'a', 'b.stl': 'b', 'c.stl': 'c' });
    const before = [await limited.rows(), await filesOnDisk(limited)];
    expect((await robot.upload('d.stl', 'd')).body).toMatchObject({ code: 'rate_limited', details: { limit: 3 } });
    expect([await limited.rows(), await filesOnDisk(limited)]).toEqual(before);
  });

  test('that breaks off leaves nothing, and the seventeenth at once is asked to wait', async () => {
    const robot = await robotWithFiles(world, org);
    const before = await everything();
    const uploads = Array.from({ length: 16 }, (_, index) => begin(robot.path, `${index}.stl`));
    await expect.poll(() => filesOnDisk(world)).toHaveLength(before.files.length + 16);
    expect(await robot.upload('a.stl', 'x')).toMatchObject({
      status: 429,
      body: { details: { retry_after_ms: 5000 } },
    });

    for (const upload of uploads) upload.destroy();
    await expect.poll(everything).toEqual(before);
    await expect.poll(async () => (await robot.upload('a.stl', 'x')).status).toBe(200);
  });
});

describe('the quota', () => {
  test('refuses a file that passes it, told its length or not, says why and leaves nothing', async () => {
    const robot = await robotWithFiles(world, await orgWithQuota(100_000), { 'a.stl': Buffer.alloc(60_000) });
    const before = await everything();
    const inChunks = (count: number) => Readable.from(Array(count).fill(Buffer.alloc(10_000, 1)));
    for (const body of [Buffer.alloc(40_001), Buffer.alloc(60_000, 1), inChunks(5), inChunks(500)]) {
      expect((await robot.upload('b.stl', body)).body).toEqual({
        code: 'quota_exceeded',
        message: expect.stringContaining('100000 bytes, and it uses 60000'),
        details: { quota: 'asset_bytes', limit: 100_000, used: 60_000 },
      });
    }
    expect(await everything()).toEqual(before);
  });

  test('when full, still takes content that the org has, and a file in place of another', async () => {
    const full = await orgWithQuota(5);
    const robot = await robotWithFiles(world, full, { 'a.stl': 'first' });
    await robot.add('a.stl', 'later');
    await robot.add('b.stl', 'later');
    expect(await bytesUsed(full)).toBe(5);
  });

  test('holds against uploads that race', async () => {
    const small = await orgWithQuota(10);
    const robot = await robotWithFiles(world, small);
    const answers = await Promise.all(
      ['a', 'b', 'c', 'd', 'e', 'f'].map((letter) => robot.upload(letter, letter.repeat(4))),
    );
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(2);
    expect(await bytesUsed(small)).toBe(8);
  });
});

describe('the collector', () => {
  async function collectAfter(ms: number) {
    world.clock.advance(ms);
    await world.platform.schedule.tick();
  }

  test('removes the content of deleted assets, robots and orgs after a day, and keeps what is shared', async () => {
    const [staying, leaving] = [await world.org(), await world.org()];
    const robot = await robotWithFiles(world, staying, { 'deleted.stl': 'deleted', 'shared.stl': 'shared' });
    const retired = await robotWithFiles(world, staying, { 'own.stl': 'own', 'shared.stl': 'shared' });
    await robotWithFiles(world, leaving, { 'shared.stl': 'shared' });
    await (await staying.owner.mcp()).ok('console_asset_delete', {
      robot_id: robot.id,
      asset_id: robot.ids['deleted.stl'],
    });
    await staying.api.ok(`DELETE ${retired.path}`);
    await leaving.api.ok('DELETE /api/org');
    expect(await bytesUsed(staying)).toBe('shared'.length);

    const counts = async () => [(await filesOf(staying)).length, (await filesOf(leaving)).length];
    await collectAfter(HOUR_MS);
    await collectAfter(DAY_MS - HOUR_MS);
    expect(await counts()).toEqual([3, 1]);
    await collectAfter(2 * HOUR_MS);
    expect(await counts()).toEqual([1, 0]);
    expect(await textAt(await robot.linkTo('shared.stl'))).toBe('shared');
  });

  test('does not take the bytes of an upload that arrives while it removes the same content', async () => {
    const robot = await robotWithFiles(world, org, { 'a.stl': 'contested' });
    await org.api.ok(`DELETE ${robot.path}/assets/${robot.ids['a.stl']}`);
    await collectAfter(HOUR_MS);

    const { blobs } = world.platform.assets;
    const remove = blobs.remove.bind(blobs);
    let racing: Promise<unknown> | undefined;
    const blocked = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    const slowed = vi.spyOn(blobs, 'remove').mockImplementation(async (key) => {
      racing = robot.add('a.stl', 'contested');
      await vi.waitUntil(async () => (await world.sql(blocked)).length > 0, { timeout: 15_000 });
      await remove(key);
    });
    onTestFinished(() => slowed.mockRestore());
    await collectAfter(DAY_MS + HOUR_MS);
    await racing;

    expect(slowed).toHaveResolvedTimes(1);
    expect(await textAt(await robot.linkTo('a.stl'))).toBe('contested');
  });
});
