import type { FastifyRequest } from 'fastify';
import { firstValue } from '../pages/index.ts';

/** What a sign-in carries from page to page, in its links and hidden inputs. */
export type Flow = {
  /** The path to return to. */
  next?: string | undefined;
  /** The client_id of the app that is being signed in to. */
  app?: string | undefined;
  login_hint?: string | undefined;
};

const MAX_NEXT_LENGTH = 1500;

export function flowOf(request: FastifyRequest): Flow {
  const typed = firstValue(request, 'email') || firstValue(request, 'login_hint');
  return {
    next: localPath(firstValue(request, 'next')),
    app: firstValue(request, 'app').slice(0, 36) || undefined,
    login_hint:
      typed
        .trim()
        .replace(/\p{Cc}/gu, '')
        .slice(0, 254)
        .toWellFormed() || undefined,
  };
}

/** Where to send somebody to sign in. */
export function loginPath(flow: Flow, step = ''): string {
  const query = new URLSearchParams(
    Object.entries(flow).filter((entry): entry is [string, string] => Boolean(entry[1])),
  );
  return `/login${step}${query.size > 0 ? `?${query.toString()}` : ''}`;
}

/** Parsed as a browser would, which reads backslashes, tabs and dot segments in ways that lead to other hosts. */
function localPath(path: string): string | undefined {
  const here = 'http://here.invalid';
  const url = path.startsWith('/') ? URL.parse(path, here) : null;
  if (url?.origin !== here || url.pathname.startsWith('//')) return undefined;
  const local = url.href.slice(here.length);
  return local.length > MAX_NEXT_LENGTH ? undefined : local;
}
