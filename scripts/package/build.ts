// Node runs no TypeScript from inside node_modules, so each package holds a bundle. A library goes into it, at the
// version in the lockfile, unless the package lists it as a dependency: those have native code or serve their own files.
import { copyFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import license from 'rollup-plugin-license';
import { build, type Rolldown } from 'tsdown';

const ROOT = join(import.meta.dirname, '../..');
const PACKAGES = { fleetless: ROOT, 'fleetless-bridge': join(ROOT, 'apps/bridge') };

/** A package keeps migrations, examples and the console where the checkout has them, so our code must look from there. */
function keepPlaces(outDir: string): Rolldown.Plugin {
  const urlOf = (path: string): string => `new URL(${JSON.stringify(relative(outDir, path))}, import.meta.url).href`;
  const pathOf = (path: string): string => `process.getBuiltinModule('node:url').fileURLToPath(${urlOf(path)})`;
  return {
    name: 'keep-places',
    transform: {
      filter: { id: { include: /\.ts$/, exclude: /node_modules/ }, code: 'import.meta' },
      handler: (code, id) =>
        code
          .replaceAll('import.meta.url', () => urlOf(id))
          .replaceAll('import.meta.dirname', () => pathOf(dirname(id)))
          .replaceAll(/import\.meta\.resolve\('(.+?)'\)/g, (_, name: string) => urlOf(createRequire(id).resolve(name))),
    },
  };
}

/** A worker thread starts from a file, so each `x.worker.ts` that our code names becomes an entry beside the bundle. */
const bundleWorkers: Rolldown.Plugin = {
  name: 'bundle-workers',
  transform: {
    filter: { id: { include: /\.ts$/, exclude: /node_modules/ }, code: '.worker.ts' },
    handler(code, id) {
      return code.replaceAll(/new URL\('(.+?\.worker\.ts)', import\.meta\.url\)/g, (_, path: string) => {
        const chunk = this.emitFile({ type: 'chunk', id: join(dirname(id), path), preserveSignature: 'strict' });
        return `new URL(import.meta.ROLLUP_FILE_URL_${chunk})`;
      });
    },
  },
};

for (const [name, cwd] of Object.entries(PACKAGES)) {
  const outDir = join(cwd, 'dist');
  await build({
    config: false,
    cwd,
    entry: join(import.meta.dirname, `${name}.js`),
    outDir,
    target: 'node26',
    dts: false,
    deps: { onlyBundle: false },
    // oidc-provider names its models and errors after their classes.
    outputOptions: { keepNames: true },
    plugins: [
      bundleWorkers,
      keepPlaces(outDir),
      license({ cwd, thirdParty: { output: join(outDir, 'THIRD-PARTY-LICENSES.txt') } }),
    ],
    checks: { eval: false },
    logLevel: 'warn',
  });
}
await copyFile(join(ROOT, 'LICENSE'), join(PACKAGES['fleetless-bridge'], 'dist/LICENSE'));
