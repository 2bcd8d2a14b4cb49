/** A failure whose code and message are passed on to the platform. */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function explain(error: unknown): { code: string; message: string } {
  return {
    code: error instanceof Problem ? error.code : 'bridge_error',
    message: error instanceof Error ? error.message : String(error),
  };
}
