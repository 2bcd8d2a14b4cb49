import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { explain } from '../problem.ts';
import type { RosbridgeDriver } from '../rosbridge/driver.ts';
import type { Ros, Rosapi } from '../rosbridge/rosapi.ts';
import type { Verdict } from './verdict.ts';

const THREAD_PARAMETERS = ['call_services_in_new_thread', 'send_action_goals_in_new_thread'];
/** The first releases with the fixes that a bridge relies on. */
const GOOD_FROM: Partial<Record<string, string>> = { humble: '2.0.5', jazzy: '2.5.0' };

export async function examineRosbridge({ rosapi, packageFolders }: RosbridgeDriver): Promise<Verdict[]> {
  try {
    const ros = await rosapi.identify();
    const reached: Verdict = {
      level: 'ok',
      subject: 'rosbridge',
      text: `It answers, on ROS ${ros.version} ${ros.distro}`.trim() + '.',
    };
    if (ros.version === 1) return [reached];
    return [reached, await examineVersion(ros, packageFolders), await examineThreads(rosapi)];
  } catch (error) {
    const text = `${explain(error).message} Start it with: ros2 launch rosbridge_server rosbridge_websocket_launch.xml address:=127.0.0.1`;
    return [{ level: 'FAIL', subject: 'rosbridge', text }];
  }
}

/** rosbridge cannot be asked for its version, so it is read from the installed package. */
async function examineVersion({ distro }: Ros, folders: string[]): Promise<Verdict> {
  const subject = 'rosbridge version';
  const wanted = GOOD_FROM[distro];
  const manifests = [...folders, join('/opt/ros', distro, 'share')].map((folder) =>
    readFile(join(folder, 'rosbridge_server/package.xml'), 'utf8').catch(() => ''),
  );
  const found = /<version>\s*([\d.]+)/.exec((await Promise.all(manifests)).join(''))?.[1];

  if (!found) {
    const text = `Its package was not found. Give its share folder with --packages${wanted ? `, or see that it is ${wanted} or later` : ''}.`;
    return { level: 'warn', subject, text };
  }
  if (wanted && found.localeCompare(wanted, 'en', { numeric: true }) < 0) {
    return {
      level: 'warn',
      subject,
      text: `It is ${found}. Upgrade ros-${distro}-rosbridge-suite to ${wanted} or later.`,
    };
  }
  return { level: 'ok', subject, text: `It is ${found}.` };
}

async function examineThreads(rosapi: Rosapi): Promise<Verdict> {
  const subject = 'rosbridge threads';
  const node = (await rosapi.ask('nodes')).nodes.find((name) => name.includes('rosbridge'));
  const unset: string[] = [];
  for (const parameter of THREAD_PARAMETERS) {
    const answer = node
      ? await rosapi.ask('get_param', { name: `${node}:${parameter}` }).catch(() => undefined)
      : undefined;
    if (answer?.value !== 'true') unset.push(`${parameter}:=true`);
  }

  if (unset.length === 0) return { level: 'ok', subject, text: 'Calls and goals run in threads of their own.' };
  const text = `Launch it with ${unset.join(' ')}. Without threads, cancelling one goal stops every goal of that action.`;
  return { level: 'warn', subject, text };
}
