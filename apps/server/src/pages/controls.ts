import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Content, type Html, html } from './html.ts';

/** A form that posts to one of our pages, with its CSRF token. */
export function form(reply: FastifyReply, action: string, content: Content): Html {
  return html`<form method="post" action="${action}">${hidden({ _csrf: csrfToken(reply) })}${content}</form>`;
}

// The plugin would make a new secret for each form of a first visit, and only the last one's cookie would be kept.
const csrfTokens = new WeakMap<FastifyReply, string>();

function csrfToken(reply: FastifyReply): string {
  const token = csrfTokens.get(reply) ?? reply.generateCsrf();
  csrfTokens.set(reply, token);
  return token;
}

export function hidden(values: Record<string, string | undefined>): Content {
  return Object.entries(values).map(
    ([name, value]) => value !== undefined && html`<input type="hidden" name="${name}" value="${value}">`,
  );
}

interface Field {
  name: string;
  label: string;
  /** Needed when a page has two inputs of one name. */
  id?: string;
  type?: 'text' | 'email' | 'password';
  value?: string | null | undefined;
  hint?: Content;
  autocomplete?: string;
  optional?: boolean;
  autofocus?: boolean;
  /** Further attributes. */
  attributes?: Html;
}

export function field({ name, label, id = name, type = 'text', value, hint, ...input }: Field): Html {
  const attributes = [
    value && html` value="${value}"`,
    input.autocomplete && html` autocomplete="${input.autocomplete}"`,
    hint && html` aria-describedby="${id}-hint"`,
    !input.optional && html` required`,
    input.autofocus && html` autofocus`,
    input.attributes && html` ${input.attributes}`,
  ];
  return html`<div class="field">
    <label for="${id}">${label}</label>
    <input id="${id}" name="${name}" type="${type}"${attributes}>
    ${hint && html`<small id="${id}-hint">${hint}</small>`}
  </div>`;
}

export function checkbox(box: { name: string; value: string; label: string; hint?: Content; checked: boolean }): Html {
  return html`<label class="choice">
    <input type="checkbox" name="${box.name}" value="${box.value}"${box.checked && html` checked`}>
    <span>${box.label}${box.hint && html`<small>${box.hint}</small>`}</span>
  </label>`;
}

export function submit(label: string, style: 'primary' | 'secondary' | 'danger' = 'primary'): Html {
  return html`<div class="actions"><button type="submit" class="${style}">${label}</button></div>`;
}

export function linkButton(href: string, label: string): Html {
  return html`<div class="actions"><a class="button" href="${href}">${label}</a></div>`;
}

export function notice(tone: 'info' | 'success' | 'warning' | 'error', content: Content): Content {
  return content && html`<div class="notice ${tone}" role="${tone === 'error' ? 'alert' : 'status'}">${content}</div>`;
}

/** Every value of that name in a submitted form, or in the query of a GET. */
export function allValues(request: FastifyRequest, name: string): string[] {
  const given: unknown = Reflect.get(Object(request.method === 'POST' ? request.body : request.query), name);
  return [given].flat().filter((value) => typeof value === 'string');
}

/** The first value of that name, or the empty string. */
export function firstValue(request: FastifyRequest, name: string): string {
  return allValues(request, name)[0] ?? '';
}

export function pathValue(request: FastifyRequest, name: string): string {
  return String(Reflect.get(Object(request.params), name));
}

export function select({
  name,
  label,
  options,
  chosen,
}: {
  name: string;
  label: string;
  options: Record<string, string>;
  chosen: string;
}): Html {
  const choices = Object.entries(options).map(
    ([value, text]) => html`<option value="${value}"${value === chosen && html` selected`}>${text}</option>`,
  );
  return html`<div class="field"><label for="${name}">${label}</label><select id="${name}" name="${name}">${choices}</select></div>`;
}
