/**
 * The package's code, with the Wasm and every dependency inside. `--mode library` writes its entry
 * points, as ES modules for Node and for bundlers; `--mode command` writes the command.
 */
import { type BuildEnvironmentOptions, defineConfig } from 'vite';
import { projectRoot } from '../../wasm-core/build/toolchain.ts';
import { wasmModules } from '../../wasm-core/build/vite-plugin.ts';
import { notices } from './notices.ts';
import { UNTIMED } from './untimed.ts';

const entry = {
  index: 'wasm-core/index.ts',
  avr: 'avr-sim/index.ts',
  circuits: 'circuits/index.ts',
};

const BUILDS: Record<string, BuildEnvironmentOptions> = {
  library: { lib: { entry, formats: ['es'] }, target: 'es2023', minify: false },
  command: {
    ssr: true,
    target: 'node20.19',
    rolldownOptions: { input: ['cli/main.ts', 'cli/marking-thread.ts', 'cli/bench-thread.ts'] },
  },
};

export default defineConfig(({ command, mode }) => ({
  root: projectRoot,
  publicDir: false,
  logLevel: 'warn',
  plugins: [wasmModules(), notices().main],
  ssr: { noExternal: command === 'build' || undefined },
  build: {
    ...BUILDS[mode],
    outDir: `dist/${mode}`,
    rolldownOptions: { ...UNTIMED, ...BUILDS[mode]?.rolldownOptions },
  },
}));
