import { expect, test } from 'vitest';
import { parseSettings } from './settings.ts';

test('with nothing set, the server is on loopback and the demo has a folder of its own', () => {
  const settings = parseSettings({ FLEETLESS_PORT: '' });
  expect(settings).toMatchObject({
    host: '127.0.0.1',
    port: 8080,
    publicUrl: 'http://localhost:8080',
    bridgeUrl: 'ws://localhost:8080/bridge',
    historyDays: 30,
    auditDays: 90,
    rateLimitScale: 1,
  });
  expect(parseSettings({}, 'demo').dataDir).not.toBe(settings.dataDir);
});

test('addresses are taken as people type them', () => {
  expect(
    parseSettings({
      FLEETLESS_PUBLIC_URL: 'https://Fleet.Example.com:443/',
      FLEETLESS_ALLOWED_ORIGINS: 'https://a.example/, http://localhost:6274',
      DATABASE_URL: 'postgresql://fleetless@/fleetless?host=/run/postgresql',
      NATS_URL: 'nats://a:4222,nats://b:4222',
      S3_URL: 'https://s3.example.com/assets',
      FLEETLESS_SECRET: 'x'.repeat(32),
    }),
  ).toMatchObject({
    publicUrl: 'https://fleet.example.com',
    bridgeUrl: 'wss://fleet.example.com/bridge',
    allowedOrigins: ['https://a.example', 'http://localhost:6274'],
  });
});

test.each([
  [{ FLEETLESS_PORT: '80a' }, 'FLEETLESS_PORT: expected a whole number from 1 to 65535'],
  [{ FLEETLESS_PUBLIC_URL: 'http://fleet.example.com' }, 'FLEETLESS_PUBLIC_URL: expected an https address'],
  [{ FLEETLESS_MCP_URL: 'https://example.com/mcp' }, 'FLEETLESS_MCP_URL: expected an https address with no path'],
  [{ FLEETLESS_TRUST_PROXY: 'true' }, 'FLEETLESS_TRUST_PROXY: expected a comma-separated list'],
  [{ FLEETLESS_RATE_LIMIT_SCALE: '0' }, 'FLEETLESS_RATE_LIMIT_SCALE: expected a number above 0'],
  [{ DATABASE_URL: 'postgresql://db/fleetless' }, 'FLEETLESS_SECRET: required with DATABASE_URL'],
  [{ SMTP_URL: 'smtp://mail' }, 'FLEETLESS_MAIL_FROM: required with SMTP_URL'],
  [{ NATS_URL: 'nats://bus' }, 'S3_URL: required with NATS_URL'],
])('%o is refused by name', (variables, message) => {
  expect(() => parseSettings(variables)).toThrow(message);
});

test('a refusal does not repeat the value, which may hold a password', () => {
  expect(() => parseSettings({ DATABASE_URL: 'mysql://root:hunter2@db' })).toThrow(/^(?!.*hunter2).*DATABASE_URL/s);
});
