import { mcpAddress, type PlatformSettings } from '@fleetless/platform/runtime';
import { type Content, html } from './html.ts';
import type { Page } from './layout.ts';

/** What a browser gets at the addresses that AI tools speak MCP to. Send it with `sendPage`. */
export function connectPage({ publicUrl, mcpUrl }: Pick<PlatformSettings, 'publicUrl' | 'mcpUrl'>): Page {
  const address = mcpAddress({ publicUrl, mcpUrl });
  const hostedNote =
    !address.startsWith('https:') &&
    html`<p class="muted">It connects from its maker's servers, so it needs this server at a public https address.</p>`;
  const json = (value: object): Content => html`<pre>${JSON.stringify(value, null, 2)}</pre>`;

  const tools: Record<string, Content> = {
    Claude: html`<p>In Settings, open Connectors, choose Add custom connector, and paste the address.</p>${hostedNote}`,
    'Claude Code': html`<pre>claude mcp add --transport http fleetless ${address}</pre>
      <p>Then enter <code>/mcp</code> in Claude Code to sign in.</p>`,
    ChatGPT: html`<p>In Settings, turn on developer mode, create a connector with the address, and choose OAuth.</p>
      ${hostedNote}`,
    Codex: html`<pre>codex mcp add fleetless --url ${address}\ncodex mcp login fleetless</pre>`,
    Cursor: html`<p>Add this to <code>~/.cursor/mcp.json</code>:</p>
      ${json({ mcpServers: { fleetless: { url: address } } })}`,
    'VS Code': html`<p>Add this to <code>.vscode/mcp.json</code>:</p>
      ${json({ servers: { fleetless: { type: 'http', url: address } } })}`,
    'Gemini CLI': html`<pre>gemini mcp add --transport http fleetless ${address}</pre>`,
    'Any other tool': html`<p>Choose Streamable HTTP with OAuth. If it asks for a client ID, enter
        <code>fleetless-central-mcp</code> and leave the secret empty.</p>
      <p>If it can only send a header, make a personal key on <a href="${publicUrl}/account">your account page</a> and
        send <code>Authorization: Bearer flp_…</code></p>`,
  };

  return {
    title: 'Connect your AI tool to your robots',
    wide: true,
    body: html`<p class="muted">Give your AI tool this address. It then opens a page where you sign in with your email and
        choose what it may do.</p>
      <code class="copy">${address}</code>
      <section>
        <h2>Where to put it</h2>
        ${Object.entries(tools).map(([name, steps]) => html`<details><summary>${name}</summary>${steps}</details>`)}
      </section>`,
    footer: html`<a href="${publicUrl}/account">Your account</a> · <a href="${publicUrl}/console">Console</a> ·
      <a href="${publicUrl}/api/docs">API reference</a>`,
  };
}
