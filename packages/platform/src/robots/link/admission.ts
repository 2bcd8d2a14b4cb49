import {
  type BridgeFrame,
  CLOSE_CODES,
  encodeFrame,
  type PlatformFrame,
  PROTOCOL_VERSION,
} from '@fleetless/contracts/frames';
import type { RobotPlace } from '@fleetless/db';
import { createTurns, hashSecret, newId } from '../../runtime/index.ts';
import { configFrame } from './configuration.ts';
import { Link, type Socket } from './link.ts';
import type { FleetParts } from './parts.ts';
import { unlessDead } from './routing.ts';

/** A socket that has said hello. */
export interface Applicant {
  socket: Socket;
  hello: BridgeFrame<'hello'>;
  hasLeft(): boolean;
  /** Hands over the link just before it opens. False when the socket has closed meanwhile. */
  adopt(link: Link): boolean;
}

/** Answers a hello, and closes the socket unless it becomes the robot's link. It throws when the fault is ours. */
export type Admit = (applicant: Applicant) => Promise<void>;

const NORMAL_CLOSURE = 1000;
const POLICY_VIOLATION = 1008;

export function createAdmission({ cluster, database, held, events, loadRobot, vault, clock, log }: FleetParts): Admit {
  const { links } = database.crossTenant;
  const inTurn = createTurns(100, 'hellos of one robot');

  async function supersede(link: Link | undefined, robotId: string): Promise<void> {
    if (link) held.close(link, CLOSE_CODES.superseded, 'A newer connection of this robot took over');
    await held.left(robotId);
  }

  const evict = cluster.handle('robots.evict', ({ org_id, robot_id, link_id }: RobotPlace) =>
    inTurn(robot_id, () => {
      const link = held.ofOrg(org_id).get(robot_id);
      return supersede(link?.id === link_id ? link : undefined, robot_id);
    }),
  );

  async function open(link: Link, { hello, hasLeft, adopt }: Applicant, evicted: string | null): Promise<void> {
    const config = await configFrame(vault, link.robot);
    if (hasLeft()) return;
    const claimed = await links.claim({
      token_hash: link.tokenHash,
      link_id: link.id,
      replica: cluster.self,
      bridge_version: link.bridgeVersion,
      connected_at: new Date(link.connectedAt),
      evicted,
    });
    if (!claimed) throw new Error('The robot changed while it was connecting.');
    await supersede(held.ofOrg(link.orgId).get(link.robotId), link.robotId);
    await held.restore(link);
    if (!adopt(link)) {
      link.end(NORMAL_CLOSURE, '');
      return held.report(link);
    }

    held.add(link);
    link.send({ type: 'hello_ok', robot_id: link.robotId });
    link.send(config);
    log.debug({ robot_id: link.robotId }, 'A robot connected');
    events.emit('hello', link, hello);
  }

  return async (applicant) => {
    const { socket, hello } = applicant;
    if (hello.protocol_version !== PROTOCOL_VERSION) {
      const message = `This platform speaks protocol ${PROTOCOL_VERSION}, not ${hello.protocol_version}. Install a bridge that does.`;
      return refuse(socket, 'protocol_mismatch', message);
    }
    const tokenHash = hashSecret(hello.token);
    const place = await links.byToken(tokenHash);
    const robot = place && (await loadRobot(place));
    if (!place || !robot) {
      const message = 'No robot has this token. Ask an admin to rotate it, and set FLEETLESS_TOKEN to the new one.';
      return refuse(socket, 'invalid_token', message);
    }
    if (hello.probe) return answerProbe(socket, robot.id, await configFrame(vault, robot));
    // Its bridge may have dialled again by now, and would exit if its new link were told that this one took over.
    if (applicant.hasLeft()) return;

    // The older socket is closed first, so there is no moment at which two replicas may dispatch.
    const { replica } = place;
    if (replica !== null && replica !== cluster.self) await unlessDead(cluster, replica, evict(replica, place));

    const link = new Link({
      id: newId(),
      orgId: place.org_id,
      robot,
      tokenHash,
      hello,
      connectedAt: clock.now(),
      socket,
    });
    await inTurn(robot.id, () => open(link, applicant, place.link_id));
  };
}

function refuse(socket: Socket, code: string, message: string): void {
  socket.send(encodeFrame({ type: 'hello_error', code, message }));
  socket.close(POLICY_VIOLATION, code);
}

function answerProbe(socket: Socket, robot_id: string, config: PlatformFrame<'config'>): void {
  socket.send(encodeFrame({ type: 'hello_ok', robot_id }));
  socket.send(encodeFrame(config));
  socket.close(NORMAL_CLOSURE, 'The probe is answered');
}
