import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';

interface Site {
  publicUrl: string;
}

/** The name and attributes of a cookie that only our pages may read or set. */
export function cookieFor({ publicUrl }: Site, purpose: string): { name: string; options: CookieSerializeOptions } {
  const secure = publicUrl.startsWith('https:');
  return {
    // The prefix keeps a sibling subdomain from setting it.
    name: `${secure ? '__Host-' : ''}fleetless_${purpose}`,
    // Lax, since people arrive from their AI tool, their mail and their identity provider.
    options: { path: '/', httpOnly: true, sameSite: 'lax', secure },
  };
}

export function keepCookie(reply: FastifyReply, site: Site, purpose: string, value: string, minutes: number): void {
  const { name, options } = cookieFor(site, purpose);
  reply.setCookie(name, value, { ...options, maxAge: minutes * 60 });
}

export function readCookie(request: FastifyRequest, site: Site, purpose: string): string | undefined {
  return request.cookies[cookieFor(site, purpose).name];
}

export function dropCookie(reply: FastifyReply, site: Site, purpose: string): void {
  const { name, options } = cookieFor(site, purpose);
  reply.clearCookie(name, options);
}
