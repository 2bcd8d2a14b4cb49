import { hash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import { type Content, html, styleElement } from './html.ts';
import { brandStyles, STYLESHEET } from './stylesheet.ts';

/** How an app's login looks. */
export interface Brand {
  name: string;
  /** As #rrggbb. */
  color?: string | undefined;
}

export interface Page {
  /** The heading, and the window's title. */
  title: string;
  body: Content;
  status?: number;
  brand?: Brand | undefined;
  /** For pages to read, rather than one short form. */
  wide?: boolean;
  /** Small print below the card. */
  footer?: Content;
  /**
   * Set when submitting a form here can end at another site, such as a client or an identity provider. Chromium holds
   * every later redirect to `form-action`, and where those sites send the browser next is theirs to decide.
   */
  leaves?: boolean;
}

const MARK = html`<svg viewBox="0 0 32 32" aria-hidden="true"><rect width="32" height="32" rx="9"/><path d="M9 10l6 6-6 6m8-12l6 6-6 6"/></svg>`;
const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'%3E%3Crect width='32' height='32' rx='9' fill='%230b6b63'/%3E%3Cpath d='M9 10l6 6-6 6m8-12l6 6-6 6' fill='none' stroke='white' stroke-width='3'/%3E%3C/svg%3E";

/** For a door that writes its own response. Everyone else calls `sendPage`. */
export function renderPage(page: Page): { status: number; headers: Record<string, string>; body: string } {
  const { title, body, brand, footer } = page;
  const styles = STYLESHEET + brandStyles(brand?.color);
  const name = brand?.name ?? 'Fleetless';
  const document = html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · ${name}</title>
<link rel="icon" href="${ICON}">
${styleElement(styles)}
</head>
<body class="${page.wide ? 'wide' : 'narrow'}">
<header>${MARK}<bdi>${name}</bdi></header>
<main>
<h1>${title}</h1>
${body}
</main>
${footer && html`<footer>${footer}</footer>`}
</body>
</html>`;

  const policy = [
    "default-src 'none'",
    `style-src 'sha256-${hash('sha256', styles, 'base64')}'`,
    'img-src data:',
    "base-uri 'none'",
    "frame-ancestors 'none'",
    ...(page.leaves ? [] : ["form-action 'self'"]),
  ];
  return {
    status: page.status ?? 200,
    headers: {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': policy.join('; '),
      'x-frame-options': 'DENY',
      'x-content-type-options': 'nosniff',
      // Links carry tokens, so no other site may learn our URLs. With no-referrer, a form's Origin would be null.
      'referrer-policy': 'same-origin',
      'cache-control': 'no-store',
    },
    body: document.markup,
  };
}

export function sendPage(reply: FastifyReply, page: Page): FastifyReply {
  const { status, headers, body } = renderPage(page);
  return reply.code(status).headers(headers).send(body);
}
