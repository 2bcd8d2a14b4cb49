export { type Actor, type Caller, type Door, PERMISSIONS, type Permission } from './caller.ts';
export { describeChanges } from './changes.ts';
export type { Context, PlanContext, Services, TxContext } from './context.ts';
export {
  defineLiveRead,
  defineRead,
  defineWrite,
  type Operation,
  type Read,
  type Route,
  type Write,
} from './define.ts';
export { email, id, isId, label, normalEmail, robotId, shownOnce, slug, timestamp } from './fields.ts';
export { found } from './found.ts';
export { type JsonSchema, toJsonSchema } from './json-schema.ts';
export { media } from './media.ts';
export { nextCursor, pageInput, pageLimit, pageQuery, toPage } from './paging.ts';
export { parseInput } from './parse.ts';
export type { Plan, Target } from './plan.ts';
