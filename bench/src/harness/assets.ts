import { UPLOAD_HEADERS } from '@fleetless/contracts/frames';
import { z } from 'zod';
import type { Site } from './site.ts';
import type { Tenant } from './tenant.ts';

/** Uploads a file as the owner, and gives the asset's id. */
export async function uploadAsset(
  { url }: Site,
  { browser }: Tenant,
  robotId: string,
  { kind, name, body }: { kind: string; name: string; body: string | Buffer<ArrayBuffer> },
): Promise<string> {
  const headers = { ...browser, [UPLOAD_HEADERS.kind]: kind, [UPLOAD_HEADERS.name]: name };
  const response = await fetch(`${url}/api/robots/${robotId}/assets`, { method: 'POST', headers, body });
  if (!response.ok) throw new Error(`Uploading ${name}: ${await response.text()}`);
  return z.object({ id: z.string() }).parse(await response.json()).id;
}
