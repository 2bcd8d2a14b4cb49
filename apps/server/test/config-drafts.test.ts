import { bridgeDocument, parseConfig } from '@fleetless/contracts/config';
import { describe, expect, it } from 'vitest';
import { rawRobot } from './harness/raw-robot.ts';
import { useWorld } from './harness/world.ts';

const world = await useWorld();
const org = await world.org();
const ai = await org.owner.mcp();

const EMPTY = 'fleetless: 1\n';

async function robotWithDraft(source?: string) {
  const { id: robot_id } = await org.robot();
  const put = (text: string, expected_revision?: number, client = ai) =>
    client.call('console_config_draft_put', { robot_id, source: text, expected_revision });
  const get = (revision?: number) => ai.ok('console_config_draft_get', { robot_id, revision });
  if (source !== undefined) await put(source);
  return { robot_id, put, get, path: `/api/robots/${robot_id}/config` };
}

describe('a draft', () => {
  it('is empty at revision 0, and cannot be published', async () => {
    const { robot_id, get } = await robotWithDraft();
    expect(await get()).toMatchObject({ source: '', revision: 0, issues: [] });
    expect((await ai.call('console_config_publish', { robot_id })).error?.code).toBe('conflict');
  });

  it('keeps a broken text as it was typed, with its issues, and does not publish', async () => {
    const source =
      '\uFEFF# Größe 電池\r\nfleetless: 1\r\ndatapoints:\r\n  speed: { topik: /speed, type: pkg/Speed }\r\n';
    const { robot_id, put, get } = await robotWithDraft();
    const issues = [
      { path: 'datapoints.speed.topic', line: 4, column: 3, code: 'missing_key', severity: 'error' },
      { path: 'datapoints.speed.topik', line: 4, column: 12, code: 'unknown_key', severity: 'error' },
    ];
    expect((await put(source)).data).toMatchObject({ status: 'executed', result: { revision: 1, issues } });
    expect(await get()).toMatchObject({ source, revision: 1, issues });

    const before = await world.rows(['calls']);
    expect(await ai.ok('console_config_validate', { robot_id, source })).toMatchObject({ issues });
    const { error } = await ai.call('console_config_publish', { robot_id });
    expect(error).toMatchObject({ code: 'validation_error', details: { issues } });
    expect(await world.rows(['calls'])).toEqual(before);
  });

  it('takes one of two puts from the same revision, and tells the other admin', async () => {
    const { put, get } = await robotWithDraft(EMPTY);
    const other = await (await org.admin()).mcp();
    const texts = [`${EMPTY}# mine`, `${EMPTY}# theirs`];
    const answers = await Promise.all([put(texts[0]!, 1), put(texts[1]!, 1, other)]);

    expect(answers.flatMap(({ error }) => error ?? [])).toMatchObject([{ code: 'conflict', details: { revision: 2 } }]);
    expect((await put('# unseen')).error?.code).toBe('conflict');
    expect(await get()).toMatchObject({ revision: 2, source: texts[answers.findIndex(({ data }) => data)] });
  });

  it('honours If-Match over REST', async () => {
    const { path } = await robotWithDraft(EMPTY);
    const etag = (await org.api.call(`GET ${path}/draft`)).headers.get('etag')!;
    const put = (source: string) => org.api.call(`PUT ${path}/draft`, { source }, { 'if-match': etag });

    expect((await put('# first')).body.revision).toBe(2);
    expect((await put('# second')).body.code).toBe('conflict');
    expect(await org.api.ok(`GET ${path}/draft`)).toMatchObject({ source: '# first' });
  });

  it('can be read at its last 50 revisions', async () => {
    const { robot_id, put, get, path } = await robotWithDraft();
    for (let revision = 0; revision < 51; revision++) await put(`# ${revision + 1}`, revision);

    expect(await get(2)).toMatchObject({ source: '# 2', revision: 2, latest_revision: 51 });
    expect(await org.api.ok(`GET ${path}/draft?revision=7`)).toMatchObject({ source: '# 7' });
    expect((await ai.call('console_config_draft_get', { robot_id, revision: 1 })).error?.code).toBe('not_found');
  });

  it('is read whole at 512 KiB, and refused beyond', async () => {
    const largest = `${EMPTY}#`.padEnd(512 * 1024, 'x');
    const { put, get } = await robotWithDraft(largest);
    expect((await put(`${largest}x`, 1)).error?.code).toBe('too_large');
    expect((await get()).source === largest).toBe(true);
  });
});

describe('a camera password', () => {
  const sizes = 'width: 4, height: 3, fps: 1, bitrate_kbps: 9, snapshot_interval_seconds: 1';
  const cameras = (password: string) => `${EMPTY}cameras:
  door: { source: { kind: rtsp, url: "rtsp://admin:${password}_url@camera.invalid/1" }, ${sizes} }
  yard: { source: { kind: mjpeg, url: "http://camera.invalid", credentials: { password: ${password} } }, ${sizes} }
`;

  it('never reaches an AI tool, a row or a log, and survives its edits', async () => {
    const { robot_id, put, get, path } = await robotWithDraft(cameras('marker_pw'));
    const read = await get();
    const seen = [
      read,
      await put(`${read.source}# edited`, 1),
      await ai.call('console_config_publish', { robot_id }),
      await ai.ok('console_config_publish', { robot_id }),
      await ai.ok('console_config_version_get', { robot_id, version: 1 }),
      await ai.call('console_config_version_restore', { robot_id, version: 1 }),
      await ai.call('console_config_slug_rename', { robot_id, from: 'door', to: 'gate' }),
      await world.rows(),
      world.logs,
    ];
    expect(JSON.stringify(seen)).not.toContain('marker_pw');
    expect((await org.api.ok(`GET ${path}/versions/1`)).source).toBe(`${cameras('marker_pw')}# edited`);
  });

  it('reaches the robot at each publish and connect, and a change of it shows in the preview', async () => {
    const { id: robot_id, token } = await org.robot('watcher', cameras('first'));
    const robot = await rawRobot(world.url, token);
    const sent = async (index: number) => (await robot.frame('config', index)).doc;
    expect(await sent(0)).toEqual(bridgeDocument(parseConfig(cameras('first')).config));

    const source = cameras('first').replace('password: first', 'password: second');
    await ai.ok('console_config_draft_put', { robot_id, source, expected_revision: 1 });
    expect((await ai.call('console_config_publish', { robot_id })).data.preview.changed).toEqual(['yard']);
    await ai.ok('console_config_publish', { robot_id });
    expect((await sent(1)).cameras.yard.source.credentials).toEqual({ password: 'second' });
    await robot.hangUp();
  });

  it('comes back with the revision that it was in, when a put is undone', async () => {
    const { put, get, path } = await robotWithDraft(cameras('first'));
    await put(cameras('second'), 1);
    await put((await get(1)).source, 2);
    expect((await org.api.ok(`GET ${path}/draft`)).source).toBe(cameras('first'));
  });

  it('must be given again for another host, whichever revision or version it is taken from', async () => {
    const { robot_id, put, get } = await robotWithDraft(cameras('kept'));
    await ai.ok('console_config_publish', { robot_id });
    const moved = (source: string) => source.replace('http://camera.invalid', 'http://other.invalid');
    const texts = [await get(), await ai.ok('console_config_version_get', { robot_id, version: 1 })];
    const before = await world.rows(['calls']);

    for (const { source } of texts) {
      expect((await put(moved(source), 1)).error).toMatchObject({
        code: 'validation_error',
        message: expect.stringContaining('write the password again'),
      });
    }
    expect(await world.rows(['calls'])).toEqual(before);
    expect((await put(moved(texts[0].source).replace('hidden-password-r1-2', 'kept'), 1)).data.status).toBe('executed');
  });

  it("is not put into a description, nor into another robot's draft", async () => {
    const { put, get } = await robotWithDraft(cameras('kept'));
    const another = await robotWithDraft();
    const { source } = await get();
    const before = await world.rows(['calls']);

    const moved = source.replace('fps:', 'description: hidden-password-r1-2, fps:');
    expect((await put(moved, 1)).error?.code).toBe('validation_error');
    expect((await another.put(source)).error?.code).toBe('validation_error');
    expect(await world.rows(['calls'])).toEqual(before);
  });
});
