import { encodeFrame, type PlatformFrame, parsePlatformFrame } from '@fleetless/contracts/frames';
import { dial, hello } from '../core/dial.ts';
import { explain, Problem } from '../problem.ts';
import type { Verdict } from './verdict.ts';

const DEADLINE_MS = 10_000;
const LOOPBACK = /^(?:localhost|127\.[\d.]+|\[::1\])$/;

const REFUSAL_ADVICE: Partial<Record<string, string>> = {
  invalid_token: "Check FLEETLESS_TOKEN. If it is lost, rotate the robot's token in the console.",
  protocol_mismatch: 'Upgrade the older of the bridge and the platform.',
};

interface PlatformExam {
  verdicts: Verdict[];
  config?: PlatformFrame<'config'>;
}

export async function examinePlatform(url: URL, token: string): Promise<PlatformExam> {
  const reached: Verdict =
    url.protocol === 'wss:' || LOOPBACK.test(url.hostname)
      ? { level: 'ok', subject: 'platform', text: `It answers at ${url.href}.` }
      : {
          level: 'warn',
          subject: 'platform',
          text: `${url.href} is not encrypted. Use wss:// outside a network that you trust.`,
        };

  try {
    const { robotId, config } = await probe(url, token);
    return { verdicts: [reached, { level: 'ok', subject: 'token', text: `It is that of robot ${robotId}.` }], config };
  } catch (error) {
    const { code, message } = explain(error);
    const advice = REFUSAL_ADVICE[code];
    if (advice) return { verdicts: [reached, { level: 'FAIL', subject: 'token', text: `${message} ${advice}` }] };
    const text = `No answer at ${url.href} (${message}). Check FLEETLESS_CLOUD_URL, and that any proxy passes WebSockets on.`;
    return { verdicts: [{ level: 'FAIL', subject: 'platform', text }] };
  }
}

/** Greets as a probe, which the platform answers without taking the link from a bridge that is running. */
function probe(url: URL, token: string): Promise<{ robotId: string; config: PlatformFrame<'config'> }> {
  const { promise, resolve, reject } = Promise.withResolvers<Awaited<ReturnType<typeof probe>>>();
  const socket = dial(url);
  const deadline = setTimeout(() => reject(new Error('it stayed silent')), DEADLINE_MS);
  let robotId = '';

  socket.on('open', () => socket.send(encodeFrame({ ...hello(token), probe: true })));
  socket.on('error', (error: NodeJS.ErrnoException) => reject(new Error(error.code ?? error.message)));
  socket.on('close', (code) => reject(new Error(`it closed with code ${code}`)));
  socket.on('message', (data: Buffer) => {
    try {
      const frame = parsePlatformFrame(data.toString());
      if (frame?.type === 'hello_error') reject(new Problem(frame.code, frame.message));
      if (frame?.type === 'hello_ok') robotId = frame.robot_id;
      if (frame?.type === 'config') resolve({ robotId, config: frame });
    } catch (error) {
      reject(error);
    }
  });

  return promise.finally(() => {
    clearTimeout(deadline);
    socket.terminate();
  });
}
