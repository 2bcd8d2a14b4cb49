import { QuoteType, Tokenizer } from 'htmlparser2';

/** An attribute's value, and the bytes that it takes between its quotes. */
export interface Attribute {
  value: string;
  start: number;
  end: number;
}

interface Visitor {
  open?(tag: string): void;
  attribute?(tag: string, name: string, attribute: Attribute): void;
  /** `text` is what stood since the tag before. */
  close?(tag: string, text: string): void;
}

/**
 * Goes through XML once, past its comments, and builds no tree. Only character references and XML's five own entities
 * are decoded: those that a document declares are never expanded.
 */
export function scanXml(xml: Buffer, visitor: Visitor): void {
  // One character for each byte, so that the tokenizer's positions are the buffer's.
  const source = xml.toString('latin1');
  const between = (start: number, end: number): string => xml.toString('utf8', start, end);
  const ignore = (): void => undefined;
  let [tag, name, nameEnd, text] = ['', '', 0, ''];
  const append = (more: string): void => void (text += more);

  const tokenizer = new Tokenizer(
    { xmlMode: true },
    {
      onopentagname(start, end) {
        [tag, text] = [between(start, end), ''];
        visitor.open?.(tag);
      },
      onattribname(start, end) {
        [name, nameEnd, text] = [between(start, end), end, ''];
      },
      onattribend(quote, end) {
        if (quote === QuoteType.Single || quote === QuoteType.Double) {
          const start = source.indexOf(source.charAt(end - 1), nameEnd) + 1;
          visitor.attribute?.(tag, name, { value: text, start, end: end - 1 });
        }
        text = '';
      },
      onclosetag(start, end) {
        visitor.close?.(between(start, end), text);
        text = '';
      },
      onattribdata: (start, end) => append(between(start, end)),
      ontext: (start, end) => append(between(start, end)),
      oncdata: (start, end, closing) => append(between(start, end - closing)),
      onattribentity: (codePoint) => append(String.fromCodePoint(codePoint)),
      ontextentity: (codePoint) => append(String.fromCodePoint(codePoint)),
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
    },
  );
  tokenizer.write(source);
  tokenizer.end();
}
