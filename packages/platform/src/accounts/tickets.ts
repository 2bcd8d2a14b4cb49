import { EncryptJWT, jwtDecrypt } from 'jose';
import type { z } from 'zod';
import { MINUTE_MS, type Runtime } from '../runtime/index.ts';

type Sealing = Pick<Runtime, 'vault' | 'clock'>;

/** State that a browser carries from one page to the next, and can neither read nor alter. Any replica opens it. */
export interface Ticket<Content> {
  minutes: number;
  seal(runtime: Sealing, content: Content): Promise<string>;
  /** Undefined for one that is missing, expired, altered or of another kind. */
  open(runtime: Sealing, sealed: string | undefined): Promise<Content | undefined>;
}

export function defineTicket<Content>(kind: string, minutes: number, shape: z.ZodType<Content>): Ticket<Content> {
  const purpose = `ticket ${kind}`;
  return {
    minutes,
    seal: ({ vault, clock }, content) =>
      new EncryptJWT({ content })
        .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
        .setExpirationTime(new Date(clock.now() + minutes * MINUTE_MS))
        .encrypt(vault.key(purpose)),
    open: ({ vault, clock }, sealed = '') =>
      jwtDecrypt(sealed, vault.key(purpose), { currentDate: new Date(clock.now()) }).then(
        ({ payload }) => shape.safeParse(payload.content).data,
        () => undefined,
      ),
  };
}
