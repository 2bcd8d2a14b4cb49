import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseConfig } from './index.ts';

const DOCS = `${import.meta.dirname}/../../../../docs`;

describe('the manual', () => {
  it('shows an example that is valid', () => {
    const [, example = ''] = /```yaml\n(.*?)```/s.exec(readFileSync(`${DOCS}/robot-config.md`, 'utf8')) ?? [];
    expect(parseConfig(example).issues).toEqual([]);
  });
});
