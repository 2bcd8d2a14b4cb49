import type { JsonSchema } from '@fleetless/platform/operation';
import { propertiesOf } from '../rest/routes.ts';

const GENERATED = '<!-- Generated from the catalog of operations. To update it, run `npm run generate`. -->';

export function page(...blocks: string[]): string {
  return `${[GENERATED, ...blocks.filter(Boolean)].join('\n\n')}\n`;
}

export function table(headings: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

export function code(text: string): string {
  return `\`${text}\``;
}

/** Descriptions are plain text, in which Markdown must find no tags and no emphasis. */
export function prose(text = ''): string {
  return text.replace(/`[^`]*`|[<*]/g, (found) => (found.length > 1 ? found : `\\${found}`)).replaceAll('\n', ' ');
}

/** A row for each field of an input, those of nested objects included. */
export function fieldRows(schema: JsonSchema, prefix = ''): string[][] {
  return propertiesOf(schema).flatMap(({ name, required, schema: field }) => {
    const items = itemsOf(field);
    const need = 'default' in field ? `default ${code(JSON.stringify(field.default))}` : required ? 'required' : '';
    return [
      [code(prefix + name), typeOf(field), need, prose(field.description)],
      ...fieldRows(items ?? field, `${prefix}${name}${items ? '[]' : ''}.`),
    ];
  });
}

function typeOf(schema: JsonSchema): string {
  if (schema.enum) return schema.enum.map((value) => code(String(value))).join(', ');
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ');
  const items = itemsOf(schema);
  if (items) return `list of ${typeOf(items)}`;
  const { type = 'any', minimum, maximum } = schema;
  const range = minimum !== undefined && maximum !== undefined ? `, ${minimum} to ${maximum}` : '';
  return [type].flat().join(' or ') + range;
}

function itemsOf({ items }: JsonSchema): JsonSchema | undefined {
  return typeof items === 'object' && !Array.isArray(items) ? items : undefined;
}
