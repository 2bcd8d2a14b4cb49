import { isLoopback, type ServerSettings } from '../settings.ts';

/** What a person needs once the server is up, followed by the command's own lines. */
export function printBanner({ publicUrl, mcpUrl = publicUrl, dataDir }: ServerSettings, more: string[]): void {
  const reach = isLoopback(new URL(mcpUrl))
    ? 'AI tools on this machine can connect now. Hosted ones need a public https address: set FLEETLESS_PUBLIC_URL.'
    : 'AI tools on this machine can connect now, and hosted ones once that https address is public.';
  const lines = [
    'Fleetless is running.',
    '',
    `  Paste into your AI tool:  ${mcpUrl}`,
    `  Web console:              ${publicUrl}/console`,
    `  Data folder:              ${dataDir}`,
    '',
    reach,
    ...(more.length > 0 ? ['', ...more] : []),
  ];
  console.log(`\n${lines.join('\n')}\n`);
}
