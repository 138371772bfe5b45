import { defineConfig } from 'vite';

// The page. The command and the library are built by scripts/build/node.js.
export default defineConfig({
  root: 'src/web',
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.md' },
  },
});
