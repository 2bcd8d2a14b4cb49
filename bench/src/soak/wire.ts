import type { Dice } from './dice.ts';
import type { Installation, Replica } from './installation.ts';
import type { Ledger } from './ledger.ts';
import { PATIENCE_MS } from './patience.ts';

/** Every name in an org, and all that its robots say, holds the org's tag. */
const TAGS = /tenant\d+/g;

export interface Setting {
  installation: Installation;
  ledger: Ledger;
  dice: Dice;
}

export type Reply = Pick<Response, 'status' | 'headers'> & { bytes: Buffer; text: string };

/** Gives nothing if the answer was lost, or says that the server cannot serve just now. */
export type Send = (route: string, headers: Record<string, string>, body?: string) => Promise<Reply | undefined>;

/** The requests of somebody in the org with this tag. Each goes to a replica picked at random, whether it is up or not. */
export function wireOf({ installation, ledger, dice }: Setting, ownTag: string, only?: Replica): Send {
  return async (route, headers, body) => {
    const [method, path] = route.split(' ');
    try {
      const response = await fetch((only ?? dice.pick(installation.replicas)).url + path, {
        method,
        headers: { origin: installation.publicUrl, ...headers },
        body,
        redirect: 'manual',
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      const bytes = Buffer.from(await response.arrayBuffer());
      const text = bytes.toString();
      if (text.match(TAGS)?.some((tag) => tag !== ownTag)) ledger.violate('apart', `${route} gave ${ownTag} ${text}`);
      if (response.status === 500 || text.includes('internal_error'))
        ledger.violate('sound', `${route} answered ${text}`);
      if (response.status < 500) return { status: response.status, headers: response.headers, bytes, text };
    } catch (error) {
      if (error instanceof Error && error.name === 'TimeoutError') ledger.violate('sound', `${route} never answered.`);
    }
    ledger.count('answers not known');
    return undefined;
  };
}
