import { Composer, type CST, type Document, Lexer, Parser } from 'yaml';

export const MAX_SOURCE_BYTES = 512 * 1024;
export const MAX_NESTING = 64;
/** A line like `key: value` has seven. Each costs the library microseconds, and about a kilobyte. */
const MAX_LEXEMES = 150_000;
const MAX_SYNTAX_ERRORS = 2000;

export interface TextProblem {
  offset: number;
  code: string;
  message: string;
}

/** Reading stops at once, because going on is what would cost time and memory. */
export class PastLimit extends Error {
  readonly problem: TextProblem;

  constructor(offset: number, code: 'too_large' | 'too_deep' | 'syntax', message: string) {
    super(message);
    this.problem = { offset, code, message };
  }
}

export function tooDeep(offset: number): PastLimit {
  return new PastLimit(offset, 'too_deep', `This is nested deeper than ${MAX_NESTING} levels. Flatten it.`);
}

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

export function composeDocuments(source: string): Document.Parsed[] {
  const composer = new Composer({
    // Even under a %YAML 1.1 directive, where the field `y` would be the boolean true.
    schema: 'core',
    resolveKnownTags: false,
    intAsBigInt: true,
    stringKeys: true,
    // The library's checks of these take quadratic time, so the tree does them.
    uniqueKeys: false,
    merge: false,
  });

  let errors = 0;
  function countError(): void {
    if (++errors <= MAX_SYNTAX_ERRORS) return;
    throw new PastLimit(0, 'syntax', 'This has thousands of syntax errors. Check that it is a YAML file.');
  }
  // The library has no limit on errors, and a text of nothing but commas costs it seconds and gigabytes.
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- The handler is private, and so has no declared type.
  const record: (...details: unknown[]) => void = composer['onError'];
  composer['onError'] = (...details: unknown[]) => {
    countError();
    record(...details);
  };
  const tokens = tokensOf(source).map((token) => {
    if (token.type === 'error' || token.type === 'document') countError();
    return token;
  });
  return [...composer.compose(tokens, true, source.length)];
}

function* tokensOf(source: string): Generator<CST.Token> {
  const lexemes = Iterator.from(new Lexer().lex(source))
    .take(MAX_LEXEMES + 1)
    .toArray();
  if (lexemes.length > MAX_LEXEMES) {
    const message = 'The document has too many parts: over about 20,000 lines or 50,000 list items. Shorten it.';
    throw new PastLimit(0, 'too_large', message);
  }

  const parser = new Parser();
  for (const lexeme of lexemes) {
    yield* parser.next(lexeme);
    // Besides the open collections, the stack holds the document and the scalar being read.
    if (parser.stack.length > MAX_NESTING + 2) throw tooDeep(parser.offset);
  }
  yield* parser.end();
}
