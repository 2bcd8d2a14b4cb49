/** The one stylesheet of every server-rendered page. It is sent inline, so a page is one request on any of our hosts. */
export const STYLESHEET = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f2f5f5, #0d1314);
  --card: light-dark(#ffffff, #161e20);
  --sunken: light-dark(#f2f5f5, #0f1617);
  --text: light-dark(#14201f, #e6eeed);
  --muted: light-dark(#516160, #9fb1af);
  --line: light-dark(#dce3e2, #2a3638);
  --edge: light-dark(#7d8c8b, #6b7d7c);
  --link: light-dark(#0b6b63, #5fd4c6);
  --accent: var(--link);
  --on-accent: light-dark(#ffffff, #06211e);
  --bad: light-dark(#a8231b, #ffa199);
  --bad-tint: light-dark(#fdf0ee, #341a18);
  --warn: light-dark(#7a4b00, #f2c46d);
  --warn-tint: light-dark(#fff6e0, #2e2510);
  --good: light-dark(#14632f, #86dba0);
  --good-tint: light-dark(#eaf7ee, #12291a);
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
}
* { box-sizing: border-box; }
body {
  margin: 0 auto; padding: clamp(1.5rem, 9vh, 6rem) 1rem 3rem; max-width: 29rem;
  font: 1rem/1.5 system-ui, sans-serif; color: var(--text); background: var(--page); overflow-wrap: anywhere;
}
body.wide { max-width: 48rem; padding-top: clamp(1.5rem, 5vh, 3rem); }
body > header {
  display: flex; align-items: center; justify-content: center; gap: .6rem; margin-bottom: 1.5rem;
  font-size: 1.2rem; font-weight: 650; letter-spacing: -.01em;
}
body > header svg { flex: none; height: 2rem; }
body > header rect { fill: var(--accent); }
body > header path { fill: none; stroke: var(--on-accent); stroke-width: 3; stroke-linecap: round; stroke-linejoin: round; }
main {
  padding: clamp(1.25rem, 6vw, 2.25rem); background: var(--card); border: 1px solid var(--line); border-radius: 1rem;
  box-shadow: 0 1px 2px #0000000a, 0 12px 32px -12px #0000001f;
}
main > :last-child, section > :last-child, details > :last-child, .notice > :last-child { margin-bottom: 0; }
footer { margin-top: 1.25rem; text-align: center; font-size: .9rem; color: var(--muted); }
section { margin-top: 1.75rem; padding-top: 1.75rem; border-top: 1px solid var(--line); }

h1, h2, h3 { margin: 0 0 .5rem; line-height: 1.25; letter-spacing: -.015em; }
h1 { font-size: 1.5rem; }
h2 { font-size: 1.15rem; }
h3 { font-size: 1rem; }
p, ul, ol, dl, pre, fieldset { margin: 0 0 1rem; }
ul, ol { padding-left: 1.25rem; }
a { color: var(--link); text-underline-offset: .15em; }
small, .muted { color: var(--muted); }
small { font-size: .875rem; font-weight: 400; }
.lead { font-size: 1.15rem; font-weight: 550; }
code, pre { font: .875rem/1.5 var(--mono); }
pre, .copy {
  padding: .75rem 1rem; white-space: pre-wrap; background: var(--sunken); border: 1px solid var(--line); border-radius: .6rem;
}
.copy { display: block; margin-bottom: 1rem; font-size: clamp(.85rem, 3.5vw, 1rem); user-select: all; }
pre:not(.copy) { font-size: clamp(.75rem, 3.2vw, .875rem); }
pre ins, pre del, pre span { display: block; margin: 0 -1rem; padding: 0 .5rem 0 calc(.5rem + 8ch); text-indent: -8ch; text-decoration: none; }
pre ins { color: var(--good); background: var(--good-tint); }
pre del { color: var(--bad); background: var(--bad-tint); }
dl { display: grid; grid-template-columns: fit-content(40%) minmax(0, 1fr); gap: .35rem 1.25rem; }
dt { color: var(--muted); overflow-wrap: break-word; }
dd, dd > ul, dd > dl, dd > pre, li > dl { margin: 0; }
dt::first-letter { text-transform: uppercase; }
dd:has(dl, pre) { grid-column: 1 / -1; }
dd:has(dl) { padding-left: .75rem; border-left: 2px solid var(--line); }
li:has(> dl) + li { margin-top: .6rem; }
.badge {
  padding: .1rem .55rem; font-size: .8rem; font-weight: 550; white-space: nowrap; vertical-align: .08em;
  color: var(--muted); background: var(--sunken); border: 1px solid var(--line); border-radius: 1rem;
}
.notice { margin: 1rem 0; padding: .75rem 1rem; background: var(--sunken); border-radius: .6rem; }
.notice.error { color: var(--bad); background: var(--bad-tint); }
.notice.warning { color: var(--warn); background: var(--warn-tint); }
.notice.success { color: var(--good); background: var(--good-tint); }
.notice a { color: inherit; }
.item, details { margin: .75rem 0; padding: .85rem 1rem; border: 1px solid var(--line); border-radius: .75rem; }
summary { margin: -.85rem -1rem; padding: .85rem 1rem; font-weight: 600; cursor: pointer; border-radius: .75rem; }
details[open] > summary { margin-bottom: 0; }
.qr { display: block; width: 12rem; margin: 0 auto 1rem; border-radius: .6rem; }

.field { margin: 1rem 0; }
.field label, legend { display: block; margin-bottom: .35rem; padding: 0; font-size: .925rem; font-weight: 600; }
.field small { display: block; margin-top: .35rem; }
.field input, select {
  width: 100%; min-height: 2.9rem; padding: .5rem .8rem; font: inherit; color: inherit;
  background: var(--card); border: 1px solid var(--edge); border-radius: .6rem;
}
.field input[readonly] { background: var(--sunken); border-color: var(--line); }
.pair { display: flex; flex-wrap: wrap; gap: 1rem; margin: 1rem 0; }
.pair .field { flex: 1 1 12rem; margin: 0; }
fieldset { min-width: 0; padding: 0; border: 0; }
.choice { display: flex; gap: .75rem; padding: .5rem 0; cursor: pointer; }
.choice input { flex: none; width: 1.25rem; height: 1.25rem; margin: .15rem 0 0; accent-color: var(--link); }
.choice small { display: block; }
button, .button {
  display: inline-flex; align-items: center; justify-content: center; min-height: 2.9rem; padding: .5rem 1.25rem;
  font: inherit; font-weight: 600; text-align: center; text-decoration: none; overflow-wrap: normal; cursor: pointer;
  color: var(--on-accent); background: var(--accent); border: 1px solid transparent; border-radius: .6rem;
}
button:hover, .button:hover { filter: brightness(.94); }
.secondary, .danger { color: var(--text); background: var(--card); border-color: var(--edge); }
.danger { color: var(--bad); }
.actions { display: flex; flex-wrap: wrap; gap: .75rem; margin-top: 1.25rem; }
.narrow .actions > * { flex: 1 1 8rem; }
.or { display: flex; align-items: center; gap: .75rem; margin: 1.25rem 0 0; font-size: .9rem; color: var(--muted); }
.or::before, .or::after { content: ""; flex: 1; border-top: 1px solid var(--line); }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
.field :focus-visible { outline-offset: -1px; }
@media (max-width: 30rem) {
  .actions > * { flex: 1 1 auto; }
  dl { column-gap: .75rem; font-size: .925rem; }
}
`;

/** An app's colour on the buttons, under whichever of black and white reads better on it (WCAG 2's luminance). */
export function brandStyles(color: string | undefined): string {
  if (color === undefined || !/^#[\da-f]{6}$/i.test(color)) return '';
  const [red = 0, green = 0, blue = 0] = [...Buffer.from(color.slice(1), 'hex')].map((byte) =>
    byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return `:root { --accent: ${color}; --on-accent: ${luminance > 0.179 ? '#000' : '#fff'}; }`;
}
