/** The command, bundled for Node with everything that it imports: the package has no dependencies. */
import { defineConfig } from 'vite';
import { projectRoot } from '../../wasm-core/build/toolchain.ts';
import { wasmModules } from '../../wasm-core/build/vite-plugin.ts';

export default defineConfig(({ command }) => ({
  root: projectRoot,
  publicDir: false,
  logLevel: 'warn',
  plugins: [wasmModules()],
  ssr: { noExternal: command === 'build' || undefined },
  build: {
    ssr: 'cli/main.ts',
    outDir: 'dist/command',
    target: 'node20.19',
    license: { fileName: 'licenses.md' },
  },
}));
