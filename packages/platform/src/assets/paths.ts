import { posix } from 'node:path';
import { unescape as unescapeUri } from 'node:querystring';

/** A robot has one URDF, whatever it was called. The ending tells loaders what it is. */
export const URDF_PATH = 'robot.urdf';

const SCHEME = /^(?:package|file|model):\/\//i;
const OTHER_SCHEME = /^[a-z][\w+.-]+:/i;

/** A name without its scheme, its leading slashes and its `.` and `..`, but for those that lead out of its start. */
export function pathOf(name: string): string {
  return posix.normalize(name.trim().replace(SCHEME, '').replaceAll('\\', '/').replace(/^\/+/, ''));
}

/** Whether a path can end a link: it names a file, and stays below the link's token. */
export function isFilePath(path: string): boolean {
  return path.split('/').every((segment) => segment !== '' && segment !== '.' && segment !== '..');
}

/** Where a loader looks for a file that the one at `path` names. */
export function besidePath(path: string, reference: string): string {
  return posix.join(posix.dirname(path), reference);
}

/**
 * Gives the function that finds what a URDF's reference names among one robot's files. Its whole path comes first; then
 * a file whose path it ends with, as a file:// path does; then, if it is relative, a file whose path ends with it.
 * Letter case decides only between files that differ in nothing else, and a reference that fits two files finds none.
 */
export function resolverOf<File extends { path: string }>(files: File[]): (reference: string) => File | undefined {
  const byPath = Map.groupBy(files, ({ path }) => path.toLowerCase());
  const byEnding = Map.groupBy(
    files.flatMap((file) => endingsOf(file.path.toLowerCase()).map((ending) => ({ ending, file }))),
    ({ ending }) => ending,
  );

  function find(reference: string): File | undefined {
    const path = pathOf(reference).replace(/^(?:\.\.\/)+/, '');
    const whole = endingsOf(path).find((ending) => byPath.has(ending.toLowerCase()));
    if (whole !== undefined) {
      const alike = byPath.get(whole.toLowerCase()) ?? [];
      return alike.find((file) => file.path === whole) ?? onlyOne(alike);
    }
    const isRooted = /^(?:package|model):/i.test(reference);
    return isRooted ? undefined : onlyOne(byEnding.get(path.toLowerCase()) ?? [])?.file;
  }

  return (reference) => {
    const text = reference.trim();
    if (OTHER_SCHEME.test(text) && !SCHEME.test(text)) return undefined;
    return find(text) ?? (text.includes('%') ? find(unescapeUri(text)) : undefined);
  };
}

/** `a/b/c`, `b/c` and `c`. */
function endingsOf(path: string): string[] {
  const segments = path.split('/');
  return segments.map((_, index) => segments.slice(index).join('/'));
}

function onlyOne<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}
