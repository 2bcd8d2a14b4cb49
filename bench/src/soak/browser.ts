import type { Reply, Send } from './wire.ts';

export const FORM = { 'content-type': 'application/x-www-form-urlencoded' };

/** Where the browser came to rest: on a page of ours, or about to leave for `location`. */
export interface Page extends Reply {
  location: URL;
}

export interface Browser {
  cookies: Map<string, string>;
  open(path: string): Promise<Page | undefined>;
  /** Posts with the page's CSRF token, to the page's own address unless given another. */
  submit(page: Page | undefined, fields: Record<string, string>, action?: string): Promise<Page | undefined>;
}

/** It keeps cookies and follows redirects. Once an answer is not known, so are those of the steps that follow. */
export function browserOn(send: Send, home: string, session?: string): Browser {
  const cookies = new Map(session ? [['fleetless_session', session]] : []);

  async function go(location: URL, body?: string): Promise<Page | undefined> {
    const cookie = Array.from(cookies, (pair) => pair.join('=')).join('; ');
    const route = `${body ? 'POST' : 'GET'} ${location.pathname}${location.search}`;
    const reply = await send(route, { cookie, ...(body && FORM) }, body);
    if (!reply) return undefined;
    for (const line of reply.headers.getSetCookie()) {
      const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      cookies.set(name, value);
    }
    const target = reply.headers.get('location');
    if (target === null) return { ...reply, location };
    const next = new URL(target, home);
    return next.origin === home ? go(next) : { ...reply, location: next };
  }

  return {
    cookies,
    open: (path) => go(new URL(path, home)),
    async submit(page, fields, action) {
      if (page?.location.origin !== home) return page;
      const _csrf = /name="_csrf" value="([^"]+)"/.exec(page.text)?.[1] ?? '';
      return go(new URL(action ?? page.location.pathname, home), String(new URLSearchParams({ _csrf, ...fields })));
    },
  };
}
