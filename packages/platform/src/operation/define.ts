import type { ApprovalLevel } from '@fleetless/contracts/config';
import type { z } from 'zod';
import type { Context, PlanContext, TxContext } from './context.ts';
import type { Plan } from './plan.ts';

/** Path parameters are the input's fields of the same name. The rest come from the query (GET, DELETE) or the body. */
export type Route = `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /api/${string}`;

/**
 * - `robot`: anyone, for what their roles grant. The pipeline checks the input's `robot_id`, `robot_ids` and `slug`.
 * - `admin`, `owner`: the console.
 * - `account`: a person's own account, from their own browser session.
 */
export type Access = 'robot' | 'admin' | 'owner' | 'account';

export type Effect = 'change' | 'idempotent' | 'destructive' | 'destructive_idempotent';

interface Definition<R extends Route | null, I extends z.ZodObject, O extends z.ZodType> {
  /** Null for "never a tool". */
  tool: string | null;
  route: R;
  access: Access;
  /** What a `robot` operation needs of the role, on that robot. */
  capability?: 'assets';
  title: string;
  description: string;
  /** A strict object whose every property has a description. */
  input: I;
  output: O;
  /** The state that a put replaces whole. A read gives its digest as the ETag; a write compares it with If-Match. */
  etag?(context: TxContext, input: z.output<I>): Promise<unknown>;
}

export interface Read<
  R extends Route | null = Route | null,
  I extends z.ZodObject = z.ZodObject,
  O extends z.ZodType = z.ZodType,
> extends Definition<R, I, O> {
  effect: 'read';
  run(context: Context, input: z.output<I>): Promise<z.input<O>>;
}

export interface Write<
  R extends Route | null = Route | null,
  I extends z.ZodObject = z.ZodObject,
  O extends z.ZodType = z.ZodType,
> extends Definition<R, I, O> {
  effect: Effect;
  /** The audit event's dotted action, such as `group.delete`. */
  action: `${string}.${string}`;
  /** The level that its plans have unless they say otherwise. `never` is for stopping a robot: no floor, no limit. */
  approval: ApprovalLevel | 'never';
  /** When a plan may choose another level, the rule in words, for the reference. */
  approvalRule?: string;
  plan(context: PlanContext, input: z.output<I>): Promise<Plan<z.input<O>>>;
  /** Brings a stored receipt up to date when it is presented again. */
  replay?(context: TxContext, receipt: z.output<O>): Promise<z.input<O>>;
  /** A plain sentence for when the write ran but what it started went wrong. It leads a tool's text. */
  headline?(output: z.output<O>): string | undefined;
}

export type Operation<
  R extends Route | null = Route | null,
  I extends z.ZodObject = z.ZodObject,
  O extends z.ZodType = z.ZodType,
> = Read<R, I, O> | Write<R, I, O>;

/** A read that runs in one transaction. */
export function defineRead<const R extends Route | null, I extends z.ZodObject, O extends z.ZodType>(
  definition: Definition<R, I, O> & { run(context: TxContext, input: z.output<I>): Promise<NoInfer<z.input<O>>> },
): Read<R, I, O> {
  return defineLiveRead({
    ...definition,
    run: (context, input) => context.transaction((db) => definition.run({ ...context, db }, input)),
  });
}

/** A read that answers from memory or waits for a robot, and so opens transactions only as it needs them. */
export function defineLiveRead<const R extends Route | null, I extends z.ZodObject, O extends z.ZodType>(
  definition: Omit<Read<R, I, O>, 'effect'>,
): Read<R, I, O> {
  return { ...definition, effect: 'read' };
}

type Dangers<E extends Effect> = E extends `destructive${string}` ? { danger: string | null } : unknown;

export function defineWrite<const R extends Route | null, I extends z.ZodObject, O extends z.ZodType, E extends Effect>(
  definition: Omit<Write<R, I, O>, 'effect' | 'plan'> & {
    effect: E;
    plan(context: PlanContext, input: z.output<I>): Promise<NoInfer<Plan<z.input<O>> & Dangers<E>>>;
  },
): Write<R, I, O> {
  return definition;
}
