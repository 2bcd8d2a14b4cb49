import type { Readable } from 'node:stream';
import { z } from 'zod';

/** An answer that is not JSON. REST sends the body; a tool shows the caption and then the body as an image. */
export interface Media {
  type: string;
  body: Buffer | Readable;
  caption?: string;
  /** Response headers over REST. */
  headers?: Record<string, string>;
}

/** The `output` of an operation that answers with `Media`. */
export const media = z.custom<Media>();
