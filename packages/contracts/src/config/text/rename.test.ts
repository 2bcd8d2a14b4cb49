import { describe, expect, it } from 'vitest';
import { renameSlug } from '../index.ts';

const document = (slug: string) => `\uFEFF# The busy flag.\r
datapoints:\r
  ${slug}:   { topic: /busy, field: busy } # busy\r
services:\r
  lock:\r
    message: { datapoint: busy }\r
    interlocks: &guards\r
      - { datapoint: ${slug}, equals: true, message: busy }\r
  open: { warnings: *guards }\r
`;

describe('renaming a slug', () => {
  it('changes its key and the guards that read it, and no other character', () => {
    expect(renameSlug(document('busy'), 'busy', 'in_use')).toBe(document('in_use'));
  });

  it('quotes a slug that YAML would read as something else', () => {
    expect(renameSlug(document('busy'), 'busy', 'null')).toBe(document('"null"'));
  });

  it.each([
    ['bussy', 'in_use', 'Did you mean "busy"?'],
    ['busy', 'lock', 'already has "lock"'],
    ['busy', 'history', 'reserved'],
  ])('refuses %s to %s', (from, to, why) => {
    expect(() => renameSlug(document('busy'), from, to)).toThrow(why);
  });
});
