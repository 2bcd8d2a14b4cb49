import { closest, distance } from 'fastest-levenshtein';
import type { Path } from '../template.ts';

/** An issue that does not know its line yet. Checks yield them one by one, so a reader can stop at any number. */
export interface Finding {
  path: Path;
  code: string;
  severity: 'error' | 'warning';
  message: string;
}

export type Findings = Generator<Finding, void, undefined>;

export function error(path: Path, code: string, message: string): Finding {
  return { path, code, severity: 'error', message };
}

export function warning(path: Path, code: string, message: string): Finding {
  return { path, code, severity: 'warning', message };
}

export function shortened(text: string): string {
  return text.length > 100 ? `${text.slice(0, 100).toWellFormed()}…` : text;
}

export function quote(text: string): string {
  return JSON.stringify(shortened(text));
}

/** A sentence that offers the nearest of the right names, with a space before it; empty if none is near. */
export function didYouMean(written: string, names: string[]): string {
  if (names.length === 0) return '';
  const typed = shortened(written).toLowerCase();
  const nearest = closest(typed, names);
  const isTypo = distance(typed, nearest) <= Math.max(2, typed.length / 3);
  const meant = isTypo ? nearest : names.find((name) => name.includes(typed) || typed.includes(name));
  return meant === undefined ? '' : ` Did you mean ${quote(meant)}?`;
}
