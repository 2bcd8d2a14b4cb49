/** What must hold throughout. */
const RULES = {
  once: 'No command or publish runs twice',
  approved: 'No command or publish runs without its approval',
  kept: 'No acknowledged write is lost',
  logged: 'No answered call is missing from the call log',
  audited: 'No change is missing from the audit events',
  revoked: 'No revoked person gets through or refreshes',
  signed_in: 'A code works once, and nobody in good standing is turned away',
  apart: 'Nothing crosses orgs, and no frame crosses robots',
  sound: 'No internal error, crash or hang',
  recovers: 'Everything recovers once the faults stop',
  truthful: 'Every job reaches a true end',
  enough: 'Enough happened to show all this',
} as const;

export type Rule = keyof typeof RULES;

/** A run with fewer of any of these would prove too little. */
const NEEDED = {
  'commands run': 50,
  'commands approved on the page': 3,
  'commands withheld': 10,
  'commands replayed': 5,
  'jobs cancelled': 1,
  'publishes run': 15,
  'publishes withheld': 3,
  'publishes replayed': 3,
  'frames seen': 10,
  'sign-ins': 6,
  'sign-outs': 1,
  refreshes: 10,
  'writes acknowledged': 20,
  'calls answered': 200,
  revocations: 4,
  'revoked tries refused': 10,
  'revoked refreshes refused': 3,
  'tries across orgs refused': 10,
  'answers not known': 1,
  'servers killed': 1,
  'PostgreSQL restarts': 2,
  'links dropped': 5,
} as const;

type Tally = keyof typeof NEEDED | 'NATS restarts' | 'bridge restarts' | 'servers stopped' | `jobs ${'lost' | 'ended'}`;

const SHOWN_PER_RULE = 5;

/** What a person asked of some robots. Its mark is its one parameter, so a robot can tell which command it runs. */
export interface Command {
  mark: number;
  slug: string;
  robotIds: string[];
  /** Makes a publish a timed one. */
  durationMs?: number | undefined;
  /** Set just before the request that may start it is sent, and never for one that must not run. */
  allowed: boolean;
  /** The rule that is broken if it runs while it is not allowed. */
  guardedBy: Rule;
}

/** What the platform has told us and what the robots have done, kept where no fault can reach. */
export class Ledger {
  readonly commands = new Map<number, Command>();
  /** How each command ended on each robot that ran it, by `runKey`. */
  readonly runs = new Map<string, { state: string; forgotten: boolean }>();
  /** The messages that a robot has published for each publish, by its mark. */
  readonly published = new Map<number, number>();
  /** The number of messages that an answer gave for a publish. */
  readonly countsShown: { mark: number; sent: number }[] = [];
  /** Each job as an answer showed it. */
  readonly jobsShown: { id: string; state: string }[] = [];
  /** The number of answered tool calls, by `callKey`. */
  readonly calls = new Map<string, number>();
  readonly writes: { what: string; isKept(): Promise<boolean> }[] = [];
  readonly #tallies = new Map<Tally, number>();
  readonly #violations = new Map<Rule, string[]>();

  command(slug: string, robotIds: string[], guardedBy: Rule = 'approved'): Command {
    const command = { mark: this.commands.size + 1, slug, robotIds, allowed: false, guardedBy };
    this.commands.set(command.mark, command);
    return command;
  }

  acknowledge(what: string, isKept: () => Promise<boolean>): void {
    this.count('writes acknowledged');
    this.writes.push({ what, isKept });
  }

  count(tally: Tally): void {
    this.#tallies.set(tally, (this.#tallies.get(tally) ?? 0) + 1);
  }

  violate(rule: Rule, evidence: string): void {
    const known = this.#violations.getOrInsert(rule, []);
    if (known.push(evidence) <= SHOWN_PER_RULE) say(`VIOLATION (${rule}): ${evidence.slice(0, 600)}`);
  }

  get passed(): boolean {
    return this.#violations.size === 0;
  }

  lacking(): string[] {
    const tallies = new Map<string, number>(this.#tallies);
    return Object.entries(NEEDED)
      .filter(([tally, needed]) => (tallies.get(tally) ?? 0) < needed)
      .map(([tally, needed]) => `${tallies.get(tally) ?? 0} of ${needed} ${tally}`);
  }

  report(): string {
    const violations = new Map<string, string[]>(this.#violations);
    const tallies = [...this.#tallies].toSorted(([a], [b]) => a.localeCompare(b));
    return [
      ...tallies.map(([tally, count]) => `${String(count).padStart(8)}  ${tally}`),
      '',
      ...Object.entries(RULES).map(([rule, promise]) => {
        const broken = violations.get(rule)?.length;
        return `${(broken ? `FAIL ${broken}` : 'ok').padStart(8)}  ${promise} (${rule})`;
      }),
    ].join('\n');
  }
}

export function runKey(mark: number, robotId: string): string {
  return `command ${mark} on robot ${robotId}`;
}

export function callKey(call: { actor: string; tool: string; outcome: string; mark: number | null }): string {
  return `${call.tool} by ${call.actor} with the mark ${call.mark}, answered ${call.outcome}`;
}

export function say(line: string): void {
  console.log(`${(performance.now() / 1000).toFixed(1).padStart(6)} s  ${line}`);
}
