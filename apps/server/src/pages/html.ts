import escapeHtml from 'escape-html';

/** Markup that is safe to send. Only the `html` tag makes it. */
class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

export type { Html };

/** `false`, `null` and `undefined` show nothing, so `${condition && html`…`}` works. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** A template whose values stay text, between tags and inside quoted attributes. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(String.raw({ raw: strings }, ...values.map(toMarkup)));
}

/** A stylesheet's text is not unescaped by browsers, so it goes in as it is. Never pass what a user wrote. */
export function styleElement(css: string): Html {
  return new Html(`<style>${css}</style>`);
}

function toMarkup(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === null || content === undefined) return '';
  if (typeof content === 'object') return content.map(toMarkup).join('');
  return escapeHtml(String(content));
}
