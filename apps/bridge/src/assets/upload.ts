import { setTimeout as delay } from 'node:timers/promises';
import { type PlatformFrame, UPLOAD_HEADERS } from '@fleetless/contracts/frames';
import { z } from 'zod';
import { Problem } from '../problem.ts';

const ATTEMPTS = 10;
const LONGEST_WAIT_MS = 60_000;

const refusal = z
  .object({ message: z.string(), details: z.object({ retry_after_ms: z.number().optional() }).optional() })
  .catch({ message: 'It gave no reason.' });

export interface Upload {
  name: string;
  kind: string;
  /** Carries the content type, and is streamed if it is a file's. */
  body: Blob;
}

/** Posts one file, and waits as long as a 429 asks. Throws a `Problem` if the platform will not have it. */
export async function upload(
  request: PlatformFrame<'asset_request'>,
  file: Upload,
  signal: AbortSignal,
): Promise<void> {
  const headers = {
    authorization: `Bearer ${request.token}`,
    [UPLOAD_HEADERS.kind]: file.kind,
    [UPLOAD_HEADERS.name]: encodeURIComponent(file.name),
    [UPLOAD_HEADERS.syncId]: request.sync_id,
  };

  for (let attempt = 1; ; attempt++) {
    // With redirects refused, fetch keeps no copy of the body to send again.
    const response = await fetch(request.upload_url, {
      method: 'POST',
      headers,
      body: file.body,
      redirect: 'error',
      signal,
    });
    const answer: unknown = await response.json().catch(() => undefined);
    if (response.ok) return;

    const { message, details } = refusal.parse(answer);
    if (response.status !== 429 || attempt === ATTEMPTS) {
      throw new Problem(
        response.status < 500 ? 'refused' : 'upload_failed',
        `The platform answered ${response.status}. ${message}`,
      );
    }
    await delay(Math.min(details?.retry_after_ms ?? 1000, LONGEST_WAIT_MS), undefined, { signal });
  }
}
