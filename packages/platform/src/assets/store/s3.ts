import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  PutObjectCommand,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { Refusal } from '@fleetless/contracts/errors';
import pRetry from 'p-retry';
import type { Logger } from 'pino';
import type { BlobStore } from './blob-store.ts';

/** `url` is https://host/bucket. The client finds its credentials in the usual AWS_* variables. */
export function s3Store(url: string, log: Logger): BlobStore {
  const { origin, pathname } = new URL(url);
  const Bucket = pathname.replaceAll('/', '');
  const client = new S3Client({
    endpoint: origin,
    forcePathStyle: true,
    region: process.env.AWS_REGION || process.env.AWS_DEFAULT_REGION || 'us-east-1',
    // Without one, it writes warnings to the console, among our JSON lines.
    logger: log.child({}, { level: 'silent' }),
    // Not every compatible store takes the trailing checksums that the client would add.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    // A download holds its socket for as long as its reader takes, so a cap would let slow readers block the rest.
    requestHandler: {
      connectionTimeout: 5000,
      socketTimeout: 60_000,
      httpAgent: { maxSockets: Number.POSITIVE_INFINITY },
      httpsAgent: { maxSockets: Number.POSITIVE_INFINITY },
    },
  });

  function unavailable(error: unknown): never {
    log.error({ err: error }, 'The S3 store failed. Check S3_URL, its bucket and the AWS_* variables');
    throw new Refusal('unavailable', 'The store of assets cannot be used just now. Try again shortly.');
  }

  async function putOnce(Key: string, file: string): Promise<void> {
    const { size } = await stat(file);
    await using Body = createReadStream(file);
    await client.send(new PutObjectCommand({ Bucket, Key, Body, ContentLength: size }));
  }

  return {
    // S3 expects a request to be sent again after a passing fault, which the client does for all but a stream.
    put: (key, file) =>
      pRetry(() => putOnce(key, file), {
        retries: 2,
        minTimeout: 200,
        shouldRetry: ({ error }) => isTransient(error),
      }).catch(unavailable),
    async read(Key, range) {
      const Range = range && `bytes=${range.start}-${range.end}`;
      const { Body } = await client.send(new GetObjectCommand({ Bucket, Key, Range })).catch(unavailable);
      return Body instanceof Readable ? Body : unavailable(new Error('The answer has no body.'));
    },
    lend(key, range) {
      return this.read(key, range);
    },
    async remove(Key) {
      await client.send(new DeleteObjectCommand({ Bucket, Key })).catch((error: Error) => {
        // Amazon answers 204 for a key that is not there, but a compatible store may not.
        if (error.name !== 'NoSuchKey') unavailable(error);
      });
    },
    close: () => client.destroy(),
  };
}

/** Whatever got no answer, and the answers that the client itself retries. S3 sends its RequestTimeout as a 400. */
function isTransient(error: Error): boolean {
  if (!(error instanceof S3ServiceException)) return true;
  const status = error.$metadata.httpStatusCode ?? 0;
  return status >= 500 || status === 429 || error.name === 'RequestTimeout';
}
