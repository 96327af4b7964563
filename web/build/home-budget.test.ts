import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { toHex } from '../../model/hex.ts';
import { seededRandom } from '../../model/random.ts';
import { homeBudget } from './home-budget.ts';

/** A site shaped like the lab. The comment stands for the page's naming of its jobs. */
const SITE = {
  'index.html': '<script type="module" src="./main.ts"></script>',
  'main.ts': `import url from './worker.ts?worker&url';
    console.log(url, import('./pages/home/Home.ts'), import('./pages/bench/Bench.ts'));`,
  'pages/home/Home.ts': `import './home.css'; import '../../figure.ts';`,
  'pages/home/home.css': '',
  'figure.ts': `// jobsIn<Jobs>('figure')`,
  'pages/bench/Bench.ts': '',
  'worker.ts': `console.log(import('./figure.job.ts'), import('./bench.job.ts'));`,
  'figure.job.ts': `console.log(import('./wasm-modules/present-fast.ts'), import('./wasm-modules/des-fast.ts'));`,
  'bench.job.ts': '',
  'wasm-modules/present-fast.ts': '',
  'wasm-modules/des-fast.ts': '',
};

function buildWithBallastIn(heavy: string) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'budget-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const root = join(folder, 'web');
  for (const [name, text] of Object.entries(SITE)) {
    const ballast = toHex(seededRandom(name).bytes(name === heavy ? 20_000 : 1));
    const use = name.endsWith('.css') ? `.a${ballast} { top: 0 }` : `console.log('${ballast}');`;
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), `${text}\n${use}`);
  }
  const { page, worker } = homeBudget(10_000);
  return build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [page],
    worker: { format: 'es', plugins: () => [worker()] },
    build: { write: false },
  });
}

const ELSEWHERE = ['pages/bench/Bench.ts', 'bench.job.ts', 'wasm-modules/des-fast.ts'];

it.each(Object.keys(SITE).filter((name) => !ELSEWHERE.includes(name)))(
  'fails the build when %s is too large',
  async (name) => {
    await expect(buildWithBallastIn(name)).rejects.toThrow(
      /needs 2\d\.\d kB gzipped; its budget is 10.0 kB/,
    );
  },
);

it.each(ELSEWHERE)('does not count %s', async (name) => {
  await expect(buildWithBallastIn(name)).resolves.toHaveProperty('output');
});
