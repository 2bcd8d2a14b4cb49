const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 31_536_000_000],
  ['month', 2_592_000_000],
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
];
const relative = new Intl.RelativeTimeFormat('en');
const absolute = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

/** "5 minutes ago", or for a negative age "in 5 minutes". */
export function ago(ageMs: number): string {
  const [unit, ms] = UNITS.find(([, ms]) => Math.abs(ageMs) >= ms * 1.5) ?? [];
  return unit && ms ? relative.format(-Math.round(ageMs / ms), unit) : 'just now';
}

export function dateAndTime(iso: string): string {
  return absolute.format(new Date(iso));
}

export function bytes(count: number): string {
  const power = Math.min(Math.floor(Math.log2(count || 1) / 10), 4);
  const amount = (count / 1024 ** power).toLocaleString('en', { maximumFractionDigits: 1 });
  return `${amount} ${['B', 'KiB', 'MiB', 'GiB', 'TiB'][power]}`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** A name from the API as a label: `asset_bytes` is "Asset bytes". */
export function inWords(name: string): string {
  const words = name
    .replaceAll('_', ' ')
    .replace(/\b(?:mcp|url|urdf)\b/g, (letters) => letters.toUpperCase())
    .replace('oauth', 'OAuth');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
