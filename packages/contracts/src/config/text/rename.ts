import { invalid, Refusal } from '../../errors.ts';
import { didYouMean, quote } from '../checks/finding.ts';
import { SECTIONS } from '../exposures.ts';
import { RESERVED_SLUGS } from '../names.ts';
import type { Path } from '../template.ts';
import { hidePasswords, restorePasswords } from './passwords.ts';
import { readYaml, splice, walk } from './tree.ts';

const EXPOSED: Path = Object.values(SECTIONS);

/** Renames an exposure and the guards that read it. Every other character stays, comments included. */
export function renameSlug(source: string, from: string, to: string): string {
  // A new key can uncover an entry that the old one overrode, so this is held to the rules for a put.
  return restorePasswords(rename(hidePasswords(source, 'x'), from, to), new Map([['x', source]]));
}

function rename(source: string, from: string, to: string): string {
  const { root, wellFormed } = readYaml(source);
  if (!wellFormed) throw new Refusal('conflict', 'The draft is not valid YAML. Correct its syntax, then rename.');

  const steps = [...walk(root)].filter(({ path: [section = ''] }) => EXPOSED.includes(section));
  const exposures = steps.filter(({ path }) => path.length === 2);
  checkNames(
    from,
    to,
    exposures.map(({ path }) => String(path[1])),
  );

  const keys = exposures.filter(({ path }) => path[1] === from).map(({ child }) => child.key);
  const readers = steps
    .filter(({ path, child }) => isGuardTarget(path) && child.tree.value === from)
    .map(({ child }) => child.written);

  // A guard that several commands share through an alias is written once.
  const edits = new Map([...keys, ...readers].map((span) => [span[0], { span, text: asYaml(to) }]));
  return splice(source, [...edits.values()]);
}

function checkNames(from: string, to: string, slugs: string[]): void {
  if (!slugs.includes(from)) {
    throw new Refusal('not_found', `The draft has no slug ${quote(from)}.${didYouMean(from, slugs)}`);
  }
  if (RESERVED_SLUGS.includes(to)) throw invalid([{ field: 'to', rule: 'reserved', message: 'is a reserved slug' }]);
  if (slugs.includes(to)) throw new Refusal('conflict', `The draft already has ${quote(to)}. Choose another slug.`);
}

function isGuardTarget([, , list, , key, ...deeper]: Path): boolean {
  return (list === 'interlocks' || list === 'warnings') && key === 'datapoint' && deeper.length === 0;
}

function asYaml(slug: string): string {
  return ['true', 'false', 'null'].includes(slug) ? `"${slug}"` : slug;
}
