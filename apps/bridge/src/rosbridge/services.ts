import type { Endpoint, Message, Outcome } from '../driver.ts';
import { explain, Problem } from '../problem.ts';
import { conform, inputOf } from '../ros/conform.ts';
import { requireListed } from '../ros/listing.ts';
import type { Session } from './session.ts';

const PREFLIGHT_MS = 5000;

/** The arguments of a command, once the robot is known to take it. rosbridge would wait for a server that is absent. */
export async function preflight(
  { catalog }: Session,
  section: 'services' | 'actions',
  endpoint: Endpoint,
  message: Message,
): Promise<Message> {
  const startedAt = performance.now();
  requireListed(await catalog.list(section, [endpoint.name]), endpoint);
  const definition = await catalog.describe(endpoint.type);

  if (performance.now() - startedAt > PREFLIGHT_MS) {
    throw new Problem('robot_unreachable', 'rosbridge is so slow that the command would be stale. It was not sent.');
  }
  // Not every rosapi can describe an action. A goal that does not fit is then refused by rosbridge itself.
  return definition ? conform(message, inputOf(definition)) : message;
}

/** Each call has a socket of its own: unless rosbridge runs with threads, a slow call blocks the one it is on. */
export async function callService(
  session: Session,
  service: Endpoint,
  request: Message,
  patienceMs: number,
): Promise<Outcome> {
  const args = await preflight(session, 'services', service, request);
  const socket = await session.connect();
  try {
    return { state: 'succeeded', result: await socket.call(service.name, args, patienceMs) };
  } catch (cause) {
    const error = explain(cause);
    if (error.code === 'service_failed') return { state: 'failed', error };
    return { state: 'lost', error: { ...error, message: `${error.message} The call may have taken effect.` } };
  } finally {
    socket.close();
  }
}
