export interface Backoff {
  min: number;
  max: number;
}

/** Doubles with each failure. The jitter keeps a fleet from coming back in step after an outage. */
export function retryDelay({ min, max }: Backoff, failures: number): number {
  const ceiling = Math.min(max, min * 2 ** (failures + 1));
  const floor = Math.max(min, ceiling / 2);
  return floor + Math.random() * (ceiling - floor);
}
