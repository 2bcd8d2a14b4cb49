import { defineConfig } from 'tsdown';

// Node runs no TypeScript from inside node_modules, so the package holds a bundle. The contracts are a development
// dependency, which puts them inside it.
export default defineConfig({
  entry: 'src/main.ts',
  // As deep as src/simulator/, from where the examples are found.
  outDir: 'dist/bin',
  dts: false,
  deps: { onlyBundle: false },
});
