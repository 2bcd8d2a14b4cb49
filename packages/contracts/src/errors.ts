const STATUS = {
  validation_error: 400,
  wrong_kind: 400,
  unauthorized: 401,
  invalid_credentials: 401,
  mcp_access_denied: 403,
  permission_not_granted: 403,
  forbidden: 403,
  capability_required: 403,
  tier_required: 403,
  not_found: 404,
  no_data: 404,
  conflict: 409,
  last_owner: 409,
  quota_exceeded: 409,
  robot_offline: 409,
  busy: 409,
  interlocked: 409,
  not_recorded: 409,
  not_cancellable: 409,
  confirmation_rejected: 409,
  warnings_not_acknowledged: 409,
  too_large: 413,
  rate_limited: 429,
  internal_error: 500,
  unavailable: 503,
  bridge_timeout: 504,
} as const;

export type ErrorCode = keyof typeof STATUS;

// Object.keys forgets which keys it was given.
export const ERROR_CODES = Object.keys(STATUS) as ErrorCode[];

/** The one error shape, on every door but OAuth's own endpoints. */
export interface ErrorBody {
  code: ErrorCode;
  message: string;
  details?: Record<string, unknown>;
}

export interface Violation {
  field: string;
  rule: string;
  message: string;
}

/** An answer of "no" that the caller is meant to read. Its message says what to do next. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: ErrorCode;
  readonly details: Record<string, unknown> | undefined;

  constructor(code: ErrorCode, message: string, details?: Record<string, unknown>) {
    super(message);
    this.code = code;
    this.details = details;
  }

  get status(): number {
    return STATUS[this.code];
  }

  toJSON(): ErrorBody {
    return { code: this.code, message: this.message, ...(this.details && { details: this.details }) };
  }
}

const VIOLATIONS_IN_MESSAGE = 5;

export function invalid(violations: Violation[]): Refusal {
  const named = violations.slice(0, VIOLATIONS_IN_MESSAGE).map(({ field, message }) => `${field}: ${message}`);
  const more = violations.length - named.length;
  if (more > 0) named.push(`and ${more} more`);
  return new Refusal('validation_error', `Correct this and try again. ${named.join('; ')}`, { violations });
}
