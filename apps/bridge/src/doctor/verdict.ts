export interface Verdict {
  level: 'ok' | 'warn' | 'FAIL';
  subject: string;
  /** What was found and, unless it is fine, what to do about it. */
  text: string;
}
