import { hidePasswords } from '@fleetless/contracts/config';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';

/** A diff costs the square of the lines that differ. */
const MAX_LINES_COMPARED = 1000;

interface Labelled {
  label: string;
  source: string;
}

/** A unified diff for a preview. It never holds a password, whoever reads it. */
export function diffOf(before: Labelled, after: Labelled): string {
  const [was, is] = [hidePasswords(before.source, 'x'), hidePasswords(after.source, 'x')];
  const patch = createTwoFilesPatch(before.label, after.label, was, is, undefined, undefined, {
    stripTrailingCr: true,
    maxEditLength: MAX_LINES_COMPARED,
    headerOptions: FILE_HEADERS_ONLY,
  });
  return patch ?? `--- ${before.label}\n+++ ${after.label}\n${was.replace(/^/gm, '-')}\n${is.replace(/^/gm, '+')}\n`;
}
