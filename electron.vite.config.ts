import { resolve } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { DEFAULT_PORT } from './shared/app/defaults.ts';

const apiAddress = `http://127.0.0.1:${process.env.SKILLDESK_PORT || DEFAULT_PORT}`;
/** The licences of the packages that are bundled. */
const license = { fileName: 'THIRD-PARTY.md' };

export default defineConfig({
  main: {
    build: {
      license,
      rolldownOptions: {
        input: {
          index: 'electron/main/index.ts',
          cli: 'electron/cli/index.ts',
          worker: 'electron/core/workers/worker.ts',
        },
        // One flat folder, so that any module finds the worker and the renderer from its own address.
        output: { chunkFileNames: 'chunk-[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      rolldownOptions: {
        input: { index: 'electron/preload/index.ts' },
        // A sandboxed preload cannot be an ES module.
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [vue(), tailwindcss()],
    define: { __VUE_I18N_LEGACY_API__: false, __VUE_OPTIONS_API__: false },
    build: {
      license,
      minify: true,
      // Monaco is one large chunk, loaded when the first file is shown.
      chunkSizeWarningLimit: 5000,
      rolldownOptions: { input: resolve('renderer/index.html') },
    },
    server: {
      host: '127.0.0.1',
      proxy: {
        '^/(admin|api|auth|install|skills/registry)/v1/|^/t/|^/mcp$': { target: apiAddress },
      },
    },
  },
});
