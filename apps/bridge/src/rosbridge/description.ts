import { z } from 'zod';
import { sampleTopic } from './sample.ts';
import type { Session } from './session.ts';

const TOPIC = { name: '/robot_description', type: 'std_msgs/msg/String' };

/** The expanded URDF: a latched topic on ROS 2, a parameter on ROS 1. */
export async function readUrdf(session: Session): Promise<string | undefined> {
  const { catalog, rosapi } = session;
  let urdf: unknown;
  if ((await rosapi.identify()).version === 1) {
    urdf = JSON.parse((await rosapi.ask('get_param', { name: TOPIC.name, default: 'null' })).value);
  } else if ((await catalog.list('topics')).some(({ name }) => name === TOPIC.name)) {
    urdf = (await sampleTopic(session, TOPIC)).data;
  }
  return z.string().min(1).safeParse(urdf).data;
}
