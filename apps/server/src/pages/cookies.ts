import type { CookieSerializeOptions } from '@fastify/cookie';

/** The name and attributes of a cookie that only our pages may read or set. */
export function cookieFor(
  { publicUrl }: { publicUrl: string },
  purpose: string,
): { name: string; options: CookieSerializeOptions } {
  const secure = publicUrl.startsWith('https:');
  return {
    name: `${secure ? '__Host-' : ''}fleetless_${purpose}`,
    // Lax, since people arrive from their AI tool, their mail and their identity provider.
    options: { path: '/', httpOnly: true, sameSite: 'lax', secure },
  };
}
