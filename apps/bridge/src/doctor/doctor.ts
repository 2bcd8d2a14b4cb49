import { bridgeDocumentSchema } from '@fleetless/contracts/config/runtime';
import type { PlatformFrame } from '@fleetless/contracts/frames';
import type { Driver } from '../driver.ts';
import { explain } from '../problem.ts';
import type { RosbridgeDriver } from '../rosbridge/driver.ts';
import { examineExposures, examineUrdf } from './exposures.ts';
import { examinePlatform } from './platform.ts';
import { examineRosbridge } from './rosbridge.ts';
import type { Verdict } from './verdict.ts';

/** Checks the way from the platform to each exposure. It sends the robot no command, and can run beside a bridge. */
export async function* diagnose(url: URL, token: string, driver: Driver | RosbridgeDriver): AsyncGenerator<Verdict> {
  const { verdicts, config } = await examinePlatform(url, token);
  yield* verdicts;

  const reached = 'rosapi' in driver ? await examineRosbridge(driver) : [];
  yield* reached;
  if (reached.some(({ level }) => level === 'FAIL')) return;

  try {
    if (config) yield* await examineConfig(driver, config);
    yield await examineUrdf(driver);
  } catch (error) {
    yield { level: 'FAIL', subject: 'robot', text: explain(error).message };
  }
}

async function examineConfig(
  driver: Driver | RosbridgeDriver,
  { version, doc }: PlatformFrame<'config'>,
): Promise<Verdict[]> {
  const subject = 'configuration';
  if (version === 0) {
    return [
      { level: 'warn', subject, text: 'None is published. Start the bridge, then have the console suggest one.' },
    ];
  }
  const { data: document } = bridgeDocumentSchema.safeParse(doc);
  if (!document) return [{ level: 'FAIL', subject, text: `This bridge cannot read version ${version}. Upgrade it.` }];

  const exposures = await examineExposures(driver, document, 'rosapi' in driver ? driver.rosapi : undefined);
  return [{ level: 'ok', subject, text: `Version ${version} is published.` }, ...exposures];
}
