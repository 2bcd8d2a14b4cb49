import { visible } from '@fleetless/platform/runtime';
import { type Content, html } from '../pages/index.ts';

/** Any plan's preview, for a person: records as lists of terms, and a unified diff in colour. Nothing is left out. */
export function previewOf(value: unknown, name = ''): Content {
  if (isEmpty(value)) return html`<span class="muted">none</span>`;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return textOf(visible(value), name);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return html`<ul>${value.map((item) => html`<li>${previewOf(item)}</li>`)}</ul>`;
  const terms = Object.entries(value).map(
    ([key, inner]) => html`<dt>${visible(key).replaceAll('_', ' ')}</dt><dd>${previewOf(inner, key)}</dd>`,
  );
  return html`<dl>${terms}</dl>`;
}

export function isEmpty(value: unknown): boolean {
  return (
    value === null ||
    value === undefined ||
    value === '' ||
    (typeof value === 'object' && Object.keys(value).length === 0)
  );
}

function textOf(text: string, name: string): Content {
  if (name === 'diff') return html`<pre>${text.trimEnd().split('\n').map(diffLine)}</pre>`;
  return text.includes('\n') ? html`<pre>${text}</pre>` : html`<bdi>${text}</bdi>`;
}

function diffLine(line: string, index: number): Content {
  if (line.startsWith('@@') || (index < 3 && /^(?:={3}|-{3} |\+{3} )/.test(line)))
    return html`<span class="muted">${line}\n</span>`;
  if (line.startsWith('+')) return html`<ins>${line}\n</ins>`;
  return line.startsWith('-') ? html`<del>${line}\n</del>` : html`<span>${line}\n</span>`;
}
