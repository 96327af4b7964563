/** Runs the command without a build. It needs Vite all the same, for Wasm, firmware and globs. */
import { join } from 'node:path';
import { createServer, createServerModuleRunner } from 'vite';
import { projectRoot } from '../../wasm-core/build/toolchain.ts';
import commandConfig from '../build/command.config.ts';

export async function runFromSources(): Promise<void> {
  const vite = await createServer({
    ...commandConfig({ command: 'serve', mode: 'production' }),
    configFile: false,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const runner = createServerModuleRunner(vite.environments.ssr, { hmr: false });
    await runner.import(join(projectRoot, 'cli/main.ts'));
  } finally {
    await vite.close();
  }
}
