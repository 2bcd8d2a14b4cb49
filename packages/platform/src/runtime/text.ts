// Control and format characters, what else Unicode says not to show, and halves of surrogate pairs.
const UNSEEN = /[[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]--[\t\n]]/gv;
const MAX_NAME_LENGTH = 80;

/** Text without the characters that a reader cannot see or that change its direction. Tabs and newlines stay. */
export function visible(text: string): string {
  return text.replace(UNSEEN, '');
}

/** Somebody's text as one short line. */
export function oneLine(text: string, maxLength = MAX_NAME_LENGTH): string {
  const line = visible(text).replace(/\s+/g, ' ').trim();
  return line.length > maxLength ? `${line.slice(0, maxLength - 1).toWellFormed()}…` : line;
}

/** Somebody's text as it may stand in a summary or a message: it cannot close its own quotes. */
export function quoted(text: string, maxLength = MAX_NAME_LENGTH): string {
  return JSON.stringify(oneLine(text, maxLength));
}

/** "1 robot", "2 robots". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
