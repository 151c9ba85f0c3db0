import { fileURLToPath } from 'node:url';

const at = (path) => fileURLToPath(new URL(path, import.meta.url));

export default {
  root: at('.'),
  cacheDir: at('../../.cache/vite'),
  resolve: { alias: [{ find: /^@warledger\/([^/]+)(\/.+)?$/, replacement: at('../../libs/$1/src$2') }] },
  build: {
    outDir: at('../../dist/web'),
    emptyOutDir: true,
    // Nothing is inlined, because the Content-Security-Policy allows files only.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      // Our libraries only declare things, so a page takes no more of them than it uses.
      treeshake: { moduleSideEffects: [{ test: /\/libs\/[^/]+\/src\//, sideEffects: false }] },
    },
  },
  server: { proxy: { '/api': process.env.WARLEDGER_URL ?? 'http://127.0.0.1:3000' } },
};
