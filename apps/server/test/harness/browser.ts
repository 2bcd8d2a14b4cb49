import { type HTMLElement, parse } from 'node-html-parser';
import { CookieJar } from 'tough-cookie';
import { onTestFinished, type TestContext } from 'vitest';
import { requireProgram } from './programs.ts';

export type Fields = Record<string, string | string[]>;

/** Where the browser has come to rest. */
export interface Visit {
  /** For a redirect to a site that the browser may not visit, such as a client's callback: its target. */
  url: URL;
  /** Whether it ended in such a redirect. */
  left: boolean;
  status: number;
  headers: Headers;
  html: string;
  document: HTMLElement;
  /** What a person reads, with white space collapsed. */
  text: string;
  /**
   * Sends the first form that has every field named, with these values over its own. A button is pressed by naming it
   * as a field, or by giving its label.
   */
  submit(fields?: Fields, label?: string): Promise<Visit>;
  /** Follows the link with this text. */
  click(label: string): Promise<Visit>;
}

/** A browser without JavaScript: it keeps cookies, sends forms and follows redirects, to the given sites only. */
export function formBrowser(home: string, ...otherSites: string[]) {
  const jar = new CookieJar();
  const sites = [home, ...otherSites].map((site) => new URL(site).origin);

  async function request(url: URL, init: { method?: string; body?: URLSearchParams; origin?: string } = {}) {
    const { origin, ...rest } = init;
    const headers = { accept: 'text/html', cookie: jar.getCookieStringSync(url.href), ...(origin && { origin }) };
    const response = await fetch(url, { ...rest, headers, redirect: 'manual' });
    for (const cookie of response.headers.getSetCookie()) jar.setCookieSync(cookie, url.href);
    return response;
  }

  async function navigate(start: URL, init?: Parameters<typeof request>[1]): Promise<Visit> {
    let url = start;
    for (let hop = 0; hop < 20; hop++) {
      const response = await request(url, hop === 0 ? init : undefined);
      const html = await response.text();
      const location = response.headers.get('location');
      if (location === null) return toVisit(url, false, response, html);
      url = new URL(location, url);
      if (!sites.includes(url.origin)) return toVisit(url, true, response, '');
    }
    throw new Error(`${start.href} redirects for ever.`);
  }

  function toVisit(url: URL, left: boolean, { status, headers }: Response, html: string): Visit {
    const document = parse(html);
    const text = textOf(document.querySelector('body') ?? document);
    const lacking = (what: string) => new Error(`${url.href} (${status}) has no ${what}. It says: ${text}`);

    async function submit(fields: Fields = {}, label?: string) {
      const buttonOf = (form: HTMLElement) => form.querySelectorAll('button').find((one) => textOf(one) === label);
      const form = document
        .querySelectorAll('form')
        .filter((one) => label === undefined || buttonOf(one))
        .find((one) => Object.keys(fields).every((name) => one.querySelector(`[name="${name}"]`)));
      if (!form) throw lacking(`form with ${[...Object.keys(fields), label].join(' ')}`);

      const body = formData(form, fields, buttonOf(form));
      const action = new URL(form.getAttribute('action') ?? '', url);
      if (form.getAttribute('method') === 'post') return navigate(action, { method: 'POST', body, origin: url.origin });
      return navigate(new URL(`?${body.toString()}`, action));
    }

    async function click(label: string) {
      const link = document.querySelectorAll('a').find((one) => textOf(one) === label);
      if (!link) throw lacking(`link ${label}`);
      return navigate(new URL(link.getAttribute('href')!, url));
    }

    return { url, left, status, headers, html, document, text, submit, click };
  }

  return {
    /** Takes a whole URL or a path. */
    open: (address: string | URL) => navigate(new URL(address, home)),
    /** Takes a `name=value`, such as the cookie of `person.session()`. */
    setCookie: (cookie: string) => void jar.setCookieSync(`${cookie}; Path=/`, home),
    /** The Cookie header that it would send. */
    cookies: (path = '/') => jar.getCookieStringSync(new URL(path, home).href),
  };
}

export type FormBrowser = ReturnType<typeof formBrowser>;

function textOf(element: HTMLElement) {
  return element.structuredText.replace(/\s+/g, ' ').trim();
}

function formData(form: HTMLElement, fields: Fields, pressed: HTMLElement | undefined) {
  const data = new URLSearchParams();
  const controls = form.querySelectorAll('input:not([type=checkbox], [type=radio]), input[checked], select');
  for (const control of pressed ? [...controls, pressed] : controls) {
    const name = control.getAttribute('name');
    const chosen = control.querySelector('option[selected]') ?? control.querySelector('option') ?? control;
    if (name && !(name in fields)) data.append(name, chosen.getAttribute('value') ?? '');
  }
  for (const [name, values] of Object.entries(fields)) for (const value of [values].flat()) data.append(name, value);
  return data;
}

export interface SignIn {
  email: string;
  password: string;
  /** The boxes to leave ticked; those that are ticked at first, unless given. */
  permissions?: string[];
  browser?: FormBrowser;
}

/** Takes a client's authorization URL through the email, password and consent pages. Gives the URL of its callback. */
export async function signIn(authorizationUrl: string | URL, { email, password, permissions, browser }: SignIn) {
  const emailPage = await (browser ?? formBrowser(String(authorizationUrl))).open(authorizationUrl);
  const passwordPage = await emailPage.submit({ email });
  const consentPage = await passwordPage.submit({ password });
  const end = await consentPage.submit({ decision: 'allow', ...(permissions && { permission: permissions }) });
  if (!end.left) throw new Error(`The sign-in ended at ${end.url.href}: ${end.text}`);
  return end.url;
}

/** The machine's Chromium, until the test ends. Without one the test is skipped, except under CI, where it fails. */
export async function launchChromium(context: Pick<TestContext, 'skip'>) {
  const executablePath = requireProgram(context, 'chromium', 'chromium-browser', 'google-chrome');
  const { chromium } = await import('playwright-core');
  // No name but this machine's own resolves, so neither a page nor Chromium itself reaches anything outside.
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1', '--no-proxy-server'];
  const browser = await chromium.launch({ executablePath, args });
  onTestFinished(() => browser.close());
  return browser;
}
