export type { Call } from './call.ts';
export type { DryRun } from './dry-run.ts';
export { toRefusal } from './failure.ts';
export { createPipeline, type Pipeline } from './pipeline.ts';
export { createRateLimits, perMinute } from './rate-limits.ts';
export {
  type CallTool,
  confirmationInput,
  createCallTool,
  outcomeOf,
  type ToolAnswer,
  type ToolCall,
} from './tool-call.ts';
