/** The codes with which our bridge ends or refuses a job. Being fixed words, they say nothing of a person. */
const FIXED_CODES = new Set([
  'aborted',
  'bridge_error',
  'busy',
  'disconnected',
  'message_invalid',
  'no_status',
  'not_cancellable',
  'rejected',
  'robot_unreachable',
  'service_failed',
  'timeout',
  'unknown_slug',
  'validation_error',
]);

/** Any other code is a robot's free text, like its message. */
export function isFixedCode(code: string): boolean {
  return FIXED_CODES.has(code);
}
