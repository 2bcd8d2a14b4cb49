import { Refusal } from '@fleetless/contracts/errors';
import { type BridgeFrame, encodeFrame, type PlatformFrame } from '@fleetless/contracts/frames';
import type { PublishedRobot } from '../../access/index.ts';
import { newId, oneLine, quoted } from '../../runtime/index.ts';

/** All that the platform knows of a WebSocket. */
export interface Socket {
  send(text: string): void;
  close(code: number, reason: string): void;
  /** Stops reading, so that a robot that floods is held back by its own connection. */
  pause(): void;
  resume(): void;
  /** The bytes that were sent and that the network has not taken yet. */
  readonly bufferedAmount: number;
}

export type ApplyError = BridgeFrame<'config_applied'>['errors'][number];

const ANSWER_TO = {
  cancel: 'cancel_result',
  job_query: 'job_status',
  introspect_request: 'introspect',
  type_request: 'type_definitions',
} as const;

type Question = keyof typeof ANSWER_TO;
export type Answer<Type extends Question = Question> = BridgeFrame<(typeof ANSWER_TO)[Type]>;

const ANSWER_TIMEOUT_MS = 10_000;

export function robotOffline({ id, name }: { id: string; name: string }): Refusal {
  const message = `The robot ${quoted(name)} is offline. Try again when robots_list shows it online.`;
  return new Refusal('robot_offline', message, { robot_id: id });
}

interface Opening {
  id: string;
  orgId: string;
  robot: PublishedRobot;
  tokenHash: string;
  hello: BridgeFrame<'hello'>;
  connectedAt: number;
  socket: Socket;
}

/** One robot's live socket, on the replica that holds it. */
export class Link {
  readonly id: string;
  readonly orgId: string;
  readonly robotId: string;
  readonly tokenHash: string;
  readonly bridgeVersion: string;
  readonly features: readonly string[];
  readonly connectedAt: number;
  /** The robot with the configuration that it was last sent. Its name may be out of date. */
  robot: PublishedRobot;
  /** The bridge's last `config_applied` on this link. */
  applied: { version: number; errors: ApplyError[] } | null = null;
  /** Why the failsafe watchdog has failed; null while it works. */
  watchdogFailure: string | null = null;
  lowBandwidth = false;
  latencyMs: number | null = null;

  readonly #socket: Socket;
  readonly #questions = new Map<string, PromiseWithResolvers<Answer> & { type: Answer['type'] }>();
  #open = true;

  constructor({ id, orgId, robot, tokenHash, hello, connectedAt, socket }: Opening) {
    this.id = id;
    this.orgId = orgId;
    this.robotId = robot.id;
    this.robot = robot;
    this.tokenHash = tokenHash;
    this.bridgeVersion = oneLine(hello.bridge_version);
    this.features = hello.features?.slice(0, 100).map((feature) => oneLine(feature)) ?? [];
    this.connectedAt = connectedAt;
    this.#socket = socket;
  }

  get isOpen(): boolean {
    return this.#open;
  }

  /** Whether the bridge runs this very version of the slug: it was the last one sent, and was applied without error. */
  confirms(slug: string, version: number): boolean {
    return this.robot.version === version && this.applied?.version === version && !this.applyErrorOf(slug);
  }

  applyErrorOf(slug: string): ApplyError | undefined {
    if (this.applied?.version !== this.robot.version) return undefined;
    const kind = this.robot.exposures.get(slug)?.kind;
    return this.applied.errors.find(
      (error) => error.slug === slug || (error.slug === '*' && (error.kind === kind || error.kind === '*')),
    );
  }

  /** False when the link has closed, and nothing was sent. */
  send(frame: PlatformFrame): boolean {
    if (this.#open) this.#socket.send(encodeFrame(frame));
    return this.#open;
  }

  /** Sends a request and waits for its answer. Refuses with `bridge_timeout`, or `robot_offline` if the link closes. */
  async ask<Type extends Question>(
    type: Type,
    fields: Omit<PlatformFrame<Type>, 'type' | 'request_id'>,
    timeoutMs = ANSWER_TIMEOUT_MS,
  ): Promise<Answer<Type>> {
    const request_id = newId();
    // TypeScript cannot put a generic member of a union back together.
    if (!this.send({ type, request_id, ...fields } as PlatformFrame)) throw robotOffline(this.robot);

    const question = { ...Promise.withResolvers<Answer>(), type: ANSWER_TO[type] };
    this.#questions.set(request_id, question);
    const timer = setTimeout(() => {
      const message = `The robot did not answer within ${timeoutMs} ms. Check its bridge and its network, then try again.`;
      question.reject(new Refusal('bridge_timeout', message, { robot_id: this.robotId }));
    }, timeoutMs);
    try {
      // `answered` has checked the type.
      return (await question.promise) as Answer<Type>;
    } finally {
      clearTimeout(timer);
      this.#questions.delete(request_id);
    }
  }

  answered(frame: Answer): void {
    const question = this.#questions.get(frame.request_id);
    if (question?.type === frame.type) question.resolve(frame);
  }

  /** For the fleet, which also tells everyone else. */
  end(code: number, reason: string): void {
    this.#open = false;
    this.#socket.close(code, reason);
    for (const question of this.#questions.values()) question.reject(robotOffline(this.robot));
  }
}
