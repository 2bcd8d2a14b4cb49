import { editorSchema } from '@fleetless/contracts/config';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

export default defineConfig({
  base: '/console/',
  plugins: [react(), compression({ algorithms: ['gzip'], include: /\.(?:js|css)$/ })],
  // Made here, so that the editor gets the schema without the libraries that define it.
  define: { CONFIG_SCHEMA: JSON.stringify(editorSchema()) },
  build: {
    // The first releases with light-dark() and the methods of sets and iterators.
    target: ['chrome123', 'firefox131', 'safari18.4'],
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    chunkSizeWarningLimit: 900,
    reportCompressedSize: false,
  },
});
