import { hkdfSync } from 'node:crypto';
import type { Database } from '@fleetless/db';
import { CompactEncrypt, compactDecrypt } from 'jose';

/** Keys derived from FLEETLESS_SECRET, and encryption for the secrets that we must use again. */
export interface Vault {
  /** 32 bytes that serve one purpose, the same on every replica. */
  key(purpose: string): Uint8Array;
  seal(text: string): Promise<string>;
  open(sealed: string): Promise<string>;
  /** The installation's secret of that name, made by `make` the first time that any replica asks. */
  keep(name: string, make: () => Promise<string> | string): Promise<string>;
}

type Keeper = Pick<Database['crossTenant']['housekeeping'], 'keepSecret'>;

export async function openVault(secret: string, keeper: Keeper): Promise<Vault> {
  const keys = new Map<string, Uint8Array>();

  const vault: Vault = {
    key: (purpose) =>
      keys.getOrInsertComputed(
        purpose,
        () => new Uint8Array(hkdfSync('sha256', secret, '', `fleetless ${purpose}`, 32)),
      ),
    seal: (text) =>
      new CompactEncrypt(Buffer.from(text))
        .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
        .encrypt(vault.key('vault')),
    async open(sealed) {
      const { plaintext } = await compactDecrypt(sealed, vault.key('vault'));
      return Buffer.from(plaintext).toString();
    },
    keep: async (name, make) => vault.open(await keepSealed(name, make)),
  };

  function keepSealed(name: string, make: () => Promise<string> | string): Promise<string> {
    return keeper.keepSecret(name, async () => vault.seal(await make()));
  }

  await vault.open(await keepSealed('canary', () => 'fleetless')).catch(() => {
    throw new Error('FLEETLESS_SECRET is not the secret that this database was set up with. Set the original one.');
  });
  return vault;
}
