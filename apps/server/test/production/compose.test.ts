import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseSettings } from '../../src/settings.ts';
import { requireProgram } from '../harness/programs.ts';

const SECRETS = ['FLEETLESS_SECRET', 'POSTGRES_PASSWORD', 'NATS_PASSWORD', 'S3_PASSWORD'];
const GIVEN = {
  FLEETLESS_DOMAIN: 'fleet.example.com',
  ...Object.fromEntries(SECRETS.map((name) => [name, 'a'.repeat(64)])),
};

function configure(program: string, env: NodeJS.ProcessEnv) {
  const args = ['--env-file', '/dev/null', 'config', '--format', 'json'];
  return spawnSync(program, args, { cwd: join(import.meta.dirname, '../../../..'), env, encoding: 'utf8' });
}

test('the Compose file gives its replicas valid settings, and publishes only the proxy', (context) => {
  const { services } = JSON.parse(configure(requireProgram(context, 'docker-compose'), GIVEN).stdout);

  for (const replica of ['replica-1', 'replica-2']) {
    expect(parseSettings(services[replica].environment)).toMatchObject({ publicUrl: 'https://fleet.example.com' });
  }
  expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(['proxy']);
});

test.for(SECRETS)('the Compose file has no default for %s', (name, context) => {
  const { status, stderr } = configure(requireProgram(context, 'docker-compose'), { ...GIVEN, [name]: undefined });

  expect(status).not.toBe(0);
  expect(stderr).toContain(name);
});
