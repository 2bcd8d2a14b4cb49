import { glob, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { editorSchema } from '@fleetless/contracts/config';
import { ALL_TOOLS } from '../mcp/tools.ts';
import { apiPage, toolsPage } from './pages.ts';

const { values } = parseArgs({
  options: {
    check: { type: 'boolean' },
    folder: { type: 'string', default: join(import.meta.dirname, '../../../../docs/reference') },
  },
});

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
const wanted = new Map<string, string>([
  ['tools.md', toolsPage(ALL_TOOLS.map((tool) => tool.name))],
  ['api.md', apiPage()],
  ['fleetless.schema.json', json(editorSchema())],
  ...ALL_TOOLS.map((tool): [string, string] => [`tools/${tool.name}.json`, json(tool)]),
]);

const present = new Map<string, string>();
for await (const name of glob(['tools/*.json', ...[...wanted.keys()].filter((name) => !name.includes('/'))], {
  cwd: values.folder,
})) {
  present.set(name, await readFile(join(values.folder, name), 'utf8'));
}
const stale = [...new Set([...wanted.keys(), ...present.keys()])].filter(
  (name) => wanted.get(name) !== present.get(name),
);

if (!values.check) {
  await mkdir(join(values.folder, 'tools'), { recursive: true });
  for (const name of stale) {
    const [path, content] = [join(values.folder, name), wanted.get(name)];
    await (content === undefined ? rm(path) : writeFile(path, content));
  }
} else if (stale.length > 0) {
  console.error(`These files in docs/reference are stale. Run \`npm run generate\`.\n  ${stale.join('\n  ')}`);
  process.exitCode = 1;
}
