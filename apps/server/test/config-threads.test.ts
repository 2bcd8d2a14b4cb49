import { createRequire } from 'node:module';
import { parseConfig } from '@fleetless/contracts/config';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useWorld } from './harness/world.ts';

const world = await useWorld();
const { Lexer } = createRequire(new URL('../../../packages/contracts/', import.meta.url))('yaml');

const SOURCE = `fleetless: 1
cameras:
  door:
    source: { kind: rtsp, url: "rtsp://admin:s3cret@camera.invalid/1" }
    <<: { width: 4, height: 3, fps: 1, bitrate_kbps: 9, snapshot_interval_seconds: 1 }
`;

test('no operation reads YAML on the thread that serves every tenant', async () => {
  // A spy does not reach other threads.
  const lex = vi.spyOn(Lexer.prototype, 'lex');
  onTestFinished(() => lex.mockRestore());
  const org = await world.org();
  const ai = await org.owner.mcp();
  const { id: robot_id } = await org.robot('watcher', SOURCE);

  const { source } = await ai.ok('console_config_draft_get', { robot_id });
  expect(await ai.ok('console_config_validate', { robot_id, source })).toEqual({ issues: [] });
  await ai.ok('console_config_draft_put', { robot_id, source, expected_revision: 1 });
  await ai.ok('console_config_slug_rename', { robot_id, from: 'door', to: 'gate' });
  await ai.ok('console_config_publish', { robot_id });
  await ai.ok('console_config_version_restore', { robot_id, version: 1 });
  expect((await ai.ok('console_config_version_get', { robot_id, version: 2 })).source).toContain('gate:');

  expect(lex).not.toHaveBeenCalled();
  parseConfig(SOURCE);
  expect(lex).toHaveBeenCalled();
});
