export { type Issue, issueSchema } from './issue.ts';
export * from './runtime.ts';
