import type { ErrorCode, Refusal } from '@fleetless/contracts/errors';
import { GrantRefused } from '@fleetless/platform/oauth';
import { OutboundFailure } from '@fleetless/platform/outbound';
import { toRefusal } from '@fleetless/platform/pipeline';
import type { Runtime } from '@fleetless/platform/runtime';
import type { ErrorOut, KoaContextWithOIDC } from 'oidc-provider';
import { errorPage, html, linkButton, type Page, renderPage } from '../pages/index.ts';
import { heldRedirect, place } from './return-address.ts';

export const STALE_REQUEST = {
  status: 400,
  code: 'invalid_request',
  title: 'This sign-in has ended',
  message:
    'It was finished, took too long, or began in another browser. Go back to your AI tool or app and connect again.',
};

const ADVICE: Record<string, string> = {
  invalid_client: 'We could not identify the app that sent you here. Remove this server from it and add it again.',
  invalid_redirect_uri: 'The app that sent you here asked to be answered at an address that it has not registered.',
};

const OAUTH_ERRORS: Partial<Record<ErrorCode, string>> = {
  conflict: 'temporarily_unavailable',
  unavailable: 'temporarily_unavailable',
  rate_limited: 'too_many_requests',
  internal_error: 'server_error',
};

/** `answerOwnFailure` hears of the same failure. */
const ALREADY_LOGGED = { warn() {}, error() {} };

/** Where there is no client or redirect to trust, the person is told and the browser stays here. */
export function renderError(ctx: KoaContextWithOIDC, answer: ErrorOut, failure: Error): void {
  if (failure.name === 'SessionNotFound' || failure instanceof GrantRefused) return send(ctx, errorPage(STALE_REQUEST));
  const { error, error_description } = answer;
  // The app is not to blame for a database that is away.
  if (error === 'server_error')
    return send(ctx, errorPage(toRefusal(failure, ctx.get('x-request-id'), ALREADY_LOGGED)));
  const detail = failure.cause instanceof OutboundFailure ? failure.cause.message : error_description;
  const page = errorPage({
    // An error that was meant for a redirect has that status.
    status: Math.max(ctx.status, 400),
    code: error,
    title: 'This app cannot be connected',
    message: ADVICE[error] ?? 'The request could not be completed. Go back to the app and try again.',
  });
  const back = heldRedirect(ctx, answer, failure);
  const body = [page.body, html`<p><small>For its makers: ${detail}</small></p>`];
  send(ctx, { ...page, body: [body, back && linkButton(back, `Return to ${place(back)}`)] });
}

/**
 * A refusal in OAuth's shape. Clients discard their tokens at invalid_grant and some at server_error, so a database
 * that is away gets an answer of its own, after which they try again.
 */
export function oauthError({ code, status, message }: Refusal): { status: number; body: ErrorOut } {
  const error = OAUTH_ERRORS[code] ?? 'invalid_request';
  return { status: code === 'conflict' ? 503 : status, body: { error, error_description: message } };
}

/** oidc-provider calls whatever it did not throw itself a server error. This gives a program the real answer. */
export function answerOwnFailure({ log }: Runtime, ctx: KoaContextWithOIDC, error: Error): void {
  const answer =
    error instanceof GrantRefused
      ? { status: 400, body: { error: 'invalid_grant', error_description: error.message } }
      : oauthError(toRefusal(error, ctx.get('x-request-id'), log));
  // A browser has had its page or its redirect already.
  if (ctx.method === 'POST') Object.assign(ctx, answer);
}

function send(ctx: KoaContextWithOIDC, page: Page): void {
  const { status, headers, body } = renderPage(page);
  ctx.status = status;
  ctx.set(headers);
  ctx.body = body;
}
