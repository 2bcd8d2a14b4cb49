import { invalid, type Refusal } from '../../errors.ts';
import { findPasswords, isPublic, type Password, passwordsInUrl } from './find-passwords.ts';
import { readYaml, splice, walk, type YamlText } from './tree.ts';

/** A placeholder names the text that its password is in, and its number there. It says nothing of the password. */
const PLACEHOLDER = /hidden-password-([a-z]+\d{0,9})-(\d{1,9})/g;

/** Replaces each camera password by a placeholder. `origin` names this text, as `r12` does a draft's revision. */
export function hidePasswords(source: string, origin: string): string {
  const edits = findPasswords(source).map(({ span }, index) => ({
    span,
    text: `hidden-password-${origin}-${index + 1}`,
  }));
  return splice(source, edits);
}

/** The texts that `restorePasswords` needs. */
export function passwordOrigins(source: string): string[] {
  return [...new Set(source.matchAll(PLACEHOLDER).map(([, origin = '']) => origin))];
}

/**
 * Puts the passwords back, but only in places where the next reader will find them hidden again, and from which they go
 * nowhere new. That holds for a broken draft too, so no series of puts can take one elsewhere.
 */
export function restorePasswords(source: string, origins: Map<string, string>): string {
  if (passwordOrigins(source).length === 0) return source;
  const yaml = readYaml(source);
  if (isMisplaced(yaml)) throw misplaced();

  const stored = new Map([...origins].map(([origin, text]) => [origin, findPasswords(text)]));
  const edits = findPasswords(source, yaml).map(({ span, text: written, destinations }) => {
    const [placeholder, origin = '', number] = written.matchAll(PLACEHOLDER).next().value ?? [];
    if (placeholder === undefined) return { span, text: written };
    const kept = stored.get(origin)?.[Number(number) - 1];
    if (!kept) throw refusal(`${placeholder} is unknown. Read the draft again, or write the password.`);
    if (written.replace(/^(["'])(.*)\1$/, '$2') !== placeholder) throw misplaced();
    // To compare a URL that has a password written in it with the stored one would tell whether that is a right guess.
    if ([...destinations].flatMap(passwordsInUrl).some((text) => text.search(PLACEHOLDER) < 0))
      throw moved(placeholder);
    return { span, text: kept.text, placeholder, kept };
  });

  const restored = splice(source, edits);
  const reread = readYaml(restored);
  // A text that only its passwords make readable has had no check of its aliases.
  if (passwordOrigins(restored).length > 0 || (reread.wellFormed && !yaml.wellFormed)) throw misplaced();
  const found = findPasswords(restored, reread);
  for (const [index, { text, placeholder, kept }] of edits.entries()) {
    const password = found[index];
    if (password?.text !== text) throw misplaced();
    if (kept) checkDestinations(placeholder, kept, password);
  }
  return restored;
}

function checkDestinations(placeholder: string, before: Password, after: Password): void {
  if (!after.destinations.isSubsetOf(before.destinations)) throw moved(placeholder);
}

function moved(placeholder: string): Refusal {
  return refusal(
    `${placeholder} would be sent to another scheme, host or port, or under another login, than it was saved for. Keep the camera's url as it was up to its path, or write the password again.`,
  );
}

function misplaced(): Refusal {
  return refusal("A hidden password can only stay in a camera's password or url. Leave it there, or write a new one.");
}

function refusal(message: string): Refusal {
  return invalid([{ field: 'source', rule: 'placeholder', message }]);
}

/** Through an alias, a password could otherwise be read back from a description or an issue. */
function isMisplaced({ root, wellFormed }: YamlText): boolean {
  return (
    wellFormed &&
    walk(root).some(({ path, child: { tree } }) => {
      const isSecret = (path.at(-1) === 'password' || path.at(-1) === 'url') && !isPublic(path);
      return !isSecret && typeof tree.value === 'string' && tree.value.search(PLACEHOLDER) >= 0;
    })
  );
}
