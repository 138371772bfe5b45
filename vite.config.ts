import { defineConfig } from 'vite';
import { BROWSER_TARGETS } from './scripts/oldest-browsers.js';

// The page. The command and the library are built by scripts/build/node.js.
export default defineConfig({
  root: 'src/web',
  base: './',
  build: {
    target: BROWSER_TARGETS,
    outDir: '../../dist/web',
    emptyOutDir: true,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.md' },
  },
});
