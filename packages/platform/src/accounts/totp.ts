import { createHmac, randomBytes } from 'node:crypto';
import type { SecondFactor, Tx } from '@fleetless/db';
import { Secret, TOTP } from 'otpauth';
import type { Runtime } from '../runtime/index.ts';

const RECOVERY_CODES = 10;

export function newSeed(): string {
  return new Secret().base32;
}

/** What an authenticator app scans. */
export function enrolmentUri(seed: string, email: string): string {
  return new TOTP({ issuer: 'Fleetless', label: email, secret: seed }).toString();
}

/** The time step that a code belongs to. One step either way is allowed for, as RFC 6238 recommends. */
export function stepOfCode(seed: string, code: string, timestamp: number): number | undefined {
  const token = bare(code);
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret: seed });
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

export function newRecoveryCodes(runtime: Pick<Runtime, 'vault'>): { codes: string[]; hashes: string[] } {
  const codes = Array.from({ length: RECOVERY_CODES }, () =>
    randomBytes(8)
      .toString('hex')
      .replace(/(.{4})(?!$)/g, '$1-'),
  );
  return { codes, hashes: codes.map((code) => recoveryHash(runtime, code)) };
}

/** Accepts a code from the app or a recovery code, once. The caller holds the account's lock. */
export async function spendCode(
  context: Pick<Runtime, 'vault' | 'clock'> & { db: Tx },
  { user_id, sealed_seed, last_step, recovery_hashes }: SecondFactor,
  code: string,
): Promise<'code' | 'recovery_code' | undefined> {
  const { db, vault, clock } = context;
  const step = stepOfCode(await vault.open(sealed_seed), code, clock.now());
  if (step !== undefined && step > last_step) {
    await db.secondFactor.updateMany({ where: { user_id }, data: { last_step: step } });
    return 'code';
  }

  const typed = recoveryHash(context, code);
  if (!recovery_hashes.includes(typed)) return undefined;
  const left = recovery_hashes.filter((hash) => hash !== typed);
  await db.secondFactor.updateMany({ where: { user_id }, data: { recovery_hashes: left } });
  return 'recovery_code';
}

/** Keyed, because a code that people can type is short enough to search for in a stolen table. */
function recoveryHash({ vault }: Pick<Runtime, 'vault'>, code: string): string {
  return createHmac('sha256', vault.key('recovery codes')).update(bare(code)).digest('base64url');
}

function bare(code: string): string {
  return code.replace(/[\s-]/g, '').toLowerCase();
}
