import { readFileSync } from 'node:fs';

export type SimulatedKind = 'rover' | 'cart';

export function exampleUrl(path: string): URL {
  return new URL(`../../examples/${path}`, import.meta.url);
}

/** The text of the `fleetless.yaml` that goes with a simulated robot. */
export function exampleConfig(kind: SimulatedKind): string {
  return readFileSync(exampleUrl(`${kind}.fleetless.yaml`), 'utf8');
}
