import { createHmac, timingSafeEqual } from 'node:crypto';
import { stringify as bytesToId, parse as idToBytes } from 'uuid';
import type { Vault } from '../runtime/index.ts';

export const LINKS_PATH = '/api/asset-links';

export interface LinkClaims {
  robotId: string;
  assetId: string;
  connectionId: string;
  expiresAt: number;
  /** How a URDF names the links inside it. */
  relative: boolean;
}

// Three ids, the time and the flag, then the signature. Packed, since models copy these links by the character.
const [TIME_AT, FLAG_AT, SIGNATURE_AT] = [48, 54, 55];
const TOKEN = /^[\w-]{116}$/;

function signature(vault: Vault, claims: Uint8Array): Buffer {
  return createHmac('sha256', vault.key('asset links')).update(claims).digest();
}

/** A link from its token on. */
export function signedPath(vault: Vault, claims: LinkClaims, path: string): string {
  const { robotId, assetId, connectionId, expiresAt, relative } = claims;
  const ids = [robotId, assetId, connectionId].map((id) => idToBytes(id));
  const packed = Buffer.concat(ids, SIGNATURE_AT);
  packed.writeUIntBE(expiresAt, TIME_AT, FLAG_AT - TIME_AT);
  packed.writeUInt8(Number(relative), FLAG_AT);
  const token = Buffer.concat([packed, signature(vault, packed)]).toString('base64url');
  // With the apostrophe escaped too, a link can stand in any XML attribute.
  return [token, ...path.split('/')].map((part) => encodeURIComponent(part).replaceAll("'", '%27')).join('/');
}

export function claimsOf(vault: Vault, token: string): LinkClaims | undefined {
  if (!TOKEN.test(token)) return undefined;
  const bytes = Buffer.from(token, 'base64url');
  if (!timingSafeEqual(bytes.subarray(SIGNATURE_AT), signature(vault, bytes.subarray(0, SIGNATURE_AT)))) {
    return undefined;
  }
  return {
    robotId: bytesToId(bytes, 0),
    assetId: bytesToId(bytes, 16),
    connectionId: bytesToId(bytes, 32),
    expiresAt: bytes.readUIntBE(TIME_AT, FLAG_AT - TIME_AT),
    relative: bytes.readUInt8(FLAG_AT) === 1,
  };
}
