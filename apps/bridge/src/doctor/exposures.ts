import { urdfReferences } from '@fleetless/contracts/assets';
import { type BridgeDocument } from '@fleetless/contracts/config/runtime';
import { locate } from '../assets/packages.ts';
import { examine, type Finding } from '../core/findings.ts';
import type { Driver } from '../driver.ts';
import { explain } from '../problem.ts';
import type { Rosapi } from '../rosbridge/rosapi.ts';
import type { Verdict } from './verdict.ts';

export async function examineExposures(driver: Driver, document: BridgeDocument, rosapi?: Rosapi): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const finding of await examine(driver, document, await driver.graph())) {
    const { slug, kind, endpoint, problem } = finding;
    const fault =
      problem?.message ?? (rosapi && (await missingPeer(rosapi, finding))) ?? (await pictureFault(driver, finding));
    verdicts.push({
      level: fault ? 'FAIL' : 'ok',
      subject: `${kind} ${slug}`,
      text: fault ?? `${endpoint.name} is there.`,
    });
  }
  return verdicts;
}

/** A topic is listed as long as either end is there, and a running bridge is one end. */
async function missingPeer(rosapi: Rosapi, { kind, endpoint: { name: topic } }: Finding): Promise<string | undefined> {
  if (kind === 'publisher' && (await rosapi.ask('subscribers', { topic })).subscribers.length === 0) {
    return `Nothing subscribes to ${topic}, so commands go nowhere. Start its node, or correct the name.`;
  }
  if (
    (kind === 'datapoint' || kind === 'camera') &&
    (await rosapi.ask('publishers', { topic })).publishers.length === 0
  ) {
    return `Nothing publishes ${topic}. Start its node, or correct the name.`;
  }
  return undefined;
}

async function pictureFault(driver: Driver, { kind, endpoint }: Finding): Promise<string | undefined> {
  if (kind !== 'camera') return undefined;
  return driver.capture(endpoint).then(
    () => undefined,
    (error: unknown) => explain(error).message,
  );
}

export async function examineUrdf(driver: Driver): Promise<Verdict> {
  const subject = 'URDF';
  const urdf = await driver.urdf();
  if (urdf === undefined) return { level: 'ok', subject, text: 'The robot has none, so there is nothing to sync.' };

  const references = urdfReferences(urdf);
  const missing: string[] = [];
  for (const reference of references) if (!(await locate(driver.packageFolders, reference))) missing.push(reference);
  if (missing.length === 0)
    return { level: 'ok', subject, text: `All of its files were found (${references.length}).` };

  const text = `${missing.length} of its ${references.length} files cannot be read, such as ${missing[0]}. Give their folder with --packages.`;
  return { level: 'warn', subject, text };
}
