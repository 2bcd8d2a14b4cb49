import { createHmac } from 'node:crypto';
import type { RobotConfig } from '@fleetless/contracts/config';
import type { Vault } from '../runtime/index.ts';

type Cameras = RobotConfig['cameras'];

/** A published document as it is stored. Only what is sent to the robot needs the real cameras. */
type Stored = RobotConfig & { sealed_cameras?: string };

/** A camera's URL or credentials may hold a password. Their keyed digests still tell whether they have changed. */
export function withoutSecrets(vault: Vault, config: RobotConfig): RobotConfig {
  const digest = (secret: unknown): string =>
    createHmac('sha256', vault.key('camera secrets')).update(JSON.stringify(secret)).digest('base64url');

  const cameras = structuredClone(config.cameras);
  for (const { source } of Object.values(cameras)) {
    if (!('url' in source)) continue;
    source.url = digest(source.url);
    source.credentials &&= { password: digest(source.credentials) };
  }
  return { ...config, cameras };
}

export async function sealSecrets(vault: Vault, config: RobotConfig): Promise<Stored> {
  if (!Object.values(config.cameras).some(({ source }) => 'url' in source)) return config;
  return { ...withoutSecrets(vault, config), sealed_cameras: await vault.seal(JSON.stringify(config.cameras)) };
}

export async function openSecrets(vault: Vault, { sealed_cameras, ...config }: Stored): Promise<RobotConfig> {
  if (sealed_cameras === undefined) return config;
  // Only `sealSecrets` can have written what the vault opens.
  return { ...config, cameras: JSON.parse(await vault.open(sealed_cameras)) as Cameras };
}
