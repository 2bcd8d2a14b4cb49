import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path/posix';
import { parseSync } from 'oxc-parser';

/** Which packages each package may import, and from which it may take only types. */
const ALLOWED: Record<string, { code: string[]; types?: string[] }> = {
  contracts: { code: [] },
  db: { code: [] },
  platform: { code: ['contracts', 'db'] },
  bridge: { code: ['contracts'] },
  console: { code: ['contracts'], types: ['platform'] },
  // The demo's robots are the real bridge, and the server hands out the console's files.
  server: { code: ['contracts', 'db', 'platform', 'bridge', 'console'] },
};

/** Contracts do no I/O, so of Node's modules they get only those that compute. */
const PURE_MODULES = ['node:path', 'node:querystring'];

interface Import {
  file: string;
  specifier: string;
  typesOnly: boolean;
}

export function importsOf(file: string, source: string): Import[] {
  const { staticImports, staticExports, dynamicImports } = parseSync(file, source).module;
  const imported = staticImports.map(({ moduleRequest, entries }) => ({
    specifier: moduleRequest.value,
    typesOnly: entries.length > 0 && entries.every(({ isType }) => isType),
  }));
  const passedOn = staticExports
    .flatMap(({ entries }) => entries)
    .flatMap(({ moduleRequest, isType }) =>
      moduleRequest ? { specifier: moduleRequest.value, typesOnly: isType } : [],
    );
  const loaded = dynamicImports.map(({ moduleRequest: { start, end } }) => ({
    specifier: source.slice(start + 1, end - 1),
    typesOnly: false,
  }));
  return [...imported, ...passedOn, ...loaded].map((found) => ({ file, ...found }));
}

export function violations(imports: Import[]): string[] {
  return [...imports.flatMap(wrongWay), ...featureCycles(imports)];
}

function wrongWay({ file, specifier, typesOnly }: Import): string[] {
  const from = packageOf(file) ?? file;
  if (specifier.startsWith('.')) {
    const to = packageOf(join(dirname(file), specifier));
    return to && to !== from ? [`${file}: import ${to} by its package name, not as ${specifier}`] : [];
  }

  if (from === 'contracts' && isBuiltin(specifier) && !PURE_MODULES.includes(specifier)) {
    return [`${file}: contracts do no I/O, and so may not import ${specifier}`];
  }

  const to = /^(?:@fleetless\/|fleetless-)([^/]+)/.exec(specifier)?.[1];
  const { code = [], types = [] } = ALLOWED[from] ?? {};
  if (!to || to === from || code.includes(to) || (typesOnly && types.includes(to))) return [];
  return [`${file}: ${from} may ${types.includes(to) ? 'import only types from' : 'not import'} ${to}`];
}

/** Types count too: a feature that names another's cannot be read without it. */
function featureCycles(imports: Import[]): string[] {
  const edges = imports.flatMap(({ file, specifier }) => {
    const from = featureOf(file);
    const to = featureOf(specifier.startsWith('.') ? join(dirname(file), specifier) : specifier);
    return from && to && from !== to ? { from, to, text: `${file} imports ${specifier}` } : [];
  });
  const leaving = Map.groupBy(edges, ({ from }) => from);
  const visited = new Set<string>();

  function cyclesFrom(feature: string, trail: typeof edges): string[] {
    const start = trail.findIndex(({ from }) => from === feature);
    if (start >= 0)
      return [['Features import each other:', ...trail.slice(start).map(({ text }) => text)].join('\n  ')];
    if (visited.has(feature)) return [];
    visited.add(feature);
    const onePerFeature = new Map(leaving.get(feature)?.map((edge) => [edge.to, edge]));
    return [...onePerFeature.values()].flatMap((edge) => cyclesFrom(edge.to, [...trail, edge]));
  }
  return [...leaving.keys()].flatMap((feature) => cyclesFrom(feature, []));
}

function packageOf(path: string): string | undefined {
  return /^(?:apps|packages)\/([^/]+)\//.exec(path)?.[1];
}

function featureOf(pathOrSpecifier: string): string | undefined {
  return /^(?:packages\/platform\/src|@fleetless\/platform)\/([^/]+)/.exec(pathOrSpecifier)?.[1];
}
