/** The library, for Node and browsers alike. Its entries share chunks, and so one `LabError`. */
import { defineConfig } from 'vite';
import { projectRoot } from '../../wasm-core/build/toolchain.ts';
import { wasmModules } from '../../wasm-core/build/vite-plugin.ts';

export default defineConfig({
  root: projectRoot,
  publicDir: false,
  logLevel: 'warn',
  plugins: [wasmModules()],
  build: {
    lib: {
      entry: {
        index: 'wasm-core/index.ts',
        avr: 'avr-sim/index.ts',
        circuits: 'circuits/index.ts',
      },
      formats: ['es'],
    },
    outDir: 'dist/library',
    target: 'es2023',
    minify: false,
    license: { fileName: 'licenses.md' },
  },
});
