import { isIP } from 'node:net';
import { resolve } from 'node:path';
import type { PlatformSettings } from '@fleetless/platform/runtime';
import envPaths from 'env-paths';
import { z } from 'zod';

/** With the secret and the database's address, which the data folder supplies when the environment does not. */
export interface ServerSettings extends PlatformSettings {
  host: string;
  port: number;
  metricsPort?: number | undefined;
  trustProxy: string[];
  allowedOrigins: string[];
  demoPassword?: string | undefined;
}

export type Settings = Omit<ServerSettings, 'secret' | 'databaseUrl'> &
  Partial<Pick<ServerSettings, 'secret' | 'databaseUrl'>>;

/** Demo data and real data never share a folder or a database. */
export type Purpose = 'real' | 'demo';

export function isLoopback({ hostname }: URL): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || (isIP(hostname) === 4 && hostname.startsWith('127.'));
}

/** Whatever is wrong with a value, the operator is told what is expected. The value itself may be a secret. */
function expecting<T>(expected: string, parse: (text: string) => T | undefined): z.ZodType<T, string> {
  return z.string().transform((text, context) => {
    const value = parse(text);
    if (value !== undefined) return value;
    context.addIssue({ code: 'custom', message: `expected ${expected}` });
    return z.NEVER;
  });
}

const wholeNumber = (max: number): z.ZodType<number, string> =>
  expecting(`a whole number from 1 to ${max}`, (text) =>
    /^[1-9]\d*$/.test(text) && Number(text) <= max ? Number(text) : undefined,
  );

const address = (example: string, scheme: RegExp): z.ZodType<string, string> =>
  expecting(`an address like ${example}`, (text) =>
    scheme.test(text) && text.split(',', 1).every((first) => URL.canParse(first.replace('@/', '@host/')))
      ? text
      : undefined,
  );

const list = (expected: string, parse: (item: string) => string | undefined): z.ZodType<string[], string> =>
  expecting(`a comma-separated list of ${expected}`, (text) => {
    const items = text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(parse);
    return items.every((item) => item !== undefined) ? items : undefined;
  });

function originOf(text: string): string | undefined {
  const url = URL.parse(text);
  return url && url.href === `${url.origin}/` ? url.origin : undefined;
}

const publicOrigin = expecting(
  'an https address with no path, like https://fleet.example.com (http only on loopback)',
  (text) => {
    const origin = originOf(text);
    return origin && (origin.startsWith('https:') || (origin.startsWith('http:') && isLoopback(new URL(origin))))
      ? origin
      : undefined;
  },
);

const proxyAddress = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.enum(['loopback', 'linklocal', 'uniquelocal']),
]);

const environment = z.object({
  FLEETLESS_HOST: expecting('an IP address or a host name', (text) =>
    isIP(text) || z.hostname().safeParse(text).success ? text : undefined,
  ).default('127.0.0.1'),
  FLEETLESS_PORT: wholeNumber(65_535).default(8080),
  FLEETLESS_PUBLIC_URL: publicOrigin.optional(),
  FLEETLESS_MCP_URL: publicOrigin.optional(),
  FLEETLESS_BRIDGE_URL: address('ws://192.168.1.10:8080/bridge', /^wss?:\/\//).optional(),
  FLEETLESS_DATA_DIR: z.string().optional(),
  FLEETLESS_SECRET: z.string().min(32, 'expected at least 32 characters; `openssl rand -hex 32` makes one').optional(),
  DATABASE_URL: address('postgresql://user:password@host/database', /^postgres(ql)?:\/\//).optional(),
  NATS_URL: address('nats://host:4222', /^(nats|tls):\/\//).optional(),
  SMTP_URL: address('smtps://user:password@host', /^smtps?:\/\//).optional(),
  S3_URL: address('https://host/bucket', /^https?:\/\/[^/]+\/[^/]+\/?$/).optional(),
  FLEETLESS_MAIL_FROM: z.string().regex(/\S@\S/, 'expected an address like Fleetless <robots@example.com>').optional(),
  FLEETLESS_METRICS_PORT: wholeNumber(65_535).optional(),
  FLEETLESS_HISTORY_DAYS: wholeNumber(3650).default(30),
  FLEETLESS_AUDIT_DAYS: wholeNumber(3650).default(90),
  FLEETLESS_TRUST_PROXY: list(
    'addresses or ranges, like 10.0.0.0/8',
    (item) => proxyAddress.safeParse(item).data,
  ).default([]),
  FLEETLESS_ALLOWED_ORIGINS: list('origins, like https://app.example.com', originOf).default([]),
  FLEETLESS_PRIVATE_HOSTS: list('hosts, like idp.internal or 10.0.0.5:8443', (item) =>
    !item.includes('/') && URL.canParse(`http://${item}`) ? item.toLowerCase() : undefined,
  ).default([]),
  FLEETLESS_RATE_LIMIT_SCALE: expecting(
    'a number above 0',
    (text) => z.number().positive().safeParse(Number(text)).data,
  ).default(1),
  FLEETLESS_DEMO_PASSWORD: z
    .string()
    .min(12, 'expected 12 to 256 characters')
    .max(256, 'expected 12 to 256 characters')
    .optional(),
});

const REQUIRED_WITH = [
  ['FLEETLESS_SECRET', 'DATABASE_URL'],
  ['FLEETLESS_MAIL_FROM', 'SMTP_URL'],
  ['S3_URL', 'NATS_URL'],
] as const;

export function parseSettings(variables: NodeJS.ProcessEnv, purpose: Purpose = 'real'): Settings {
  // An empty variable is an unset one, as Compose and systemd write them.
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  const { data: env, error } = environment.safeParse(given);
  const faults = [
    ...(error?.issues.map(({ path, message }) => `${path.join('')}: ${message}`) ?? []),
    ...REQUIRED_WITH.filter(([name, cause]) => given[cause] && !given[name]).map(
      ([name, cause]) => `${name}: required with ${cause}`,
    ),
  ];
  if (!env || faults.length > 0)
    throw new Error(`The settings are not valid.\n${faults.map((fault) => `  ${fault}`).join('\n')}`);

  const publicUrl = env.FLEETLESS_PUBLIC_URL ?? new URL(`http://localhost:${env.FLEETLESS_PORT}`).origin;
  return {
    host: env.FLEETLESS_HOST,
    port: env.FLEETLESS_PORT,
    publicUrl,
    mcpUrl: env.FLEETLESS_MCP_URL,
    bridgeUrl: env.FLEETLESS_BRIDGE_URL ?? `${publicUrl.replace(/^http/, 'ws')}/bridge`,
    dataDir: resolve(env.FLEETLESS_DATA_DIR ?? defaultDataDir(purpose === 'demo' ? 'fleetless-demo' : 'fleetless')),
    secret: env.FLEETLESS_SECRET,
    databaseUrl: env.DATABASE_URL,
    natsUrl: env.NATS_URL,
    smtpUrl: env.SMTP_URL,
    s3Url: env.S3_URL,
    mailFrom: env.FLEETLESS_MAIL_FROM,
    metricsPort: env.FLEETLESS_METRICS_PORT,
    historyDays: env.FLEETLESS_HISTORY_DAYS,
    auditDays: env.FLEETLESS_AUDIT_DAYS,
    trustProxy: env.FLEETLESS_TRUST_PROXY,
    allowedOrigins: env.FLEETLESS_ALLOWED_ORIGINS,
    privateHosts: env.FLEETLESS_PRIVATE_HOSTS,
    rateLimitScale: env.FLEETLESS_RATE_LIMIT_SCALE,
    demoPassword: env.FLEETLESS_DEMO_PASSWORD,
  };
}

function defaultDataDir(name: string): string {
  return process.getuid?.() === 0 ? `/var/lib/${name}` : envPaths(name, { suffix: '' }).data;
}
