/** Every page in Firefox and in WebKit, Safari's engine. The other specs run in Chromium. */
import { expect, test } from '@playwright/test';
import { ciphers } from '../../../model/ciphers.ts';
import { vectorsOf } from '../../vectors/index.ts';
import { lessonPaths, routes } from '../site-map.ts';
import { ENGINES, startEngine, type Visit } from './engine.ts';

const PATHS = [
  ...routes.filter(({ bare }) => !bare).map(({ path }) => path),
  ...lessonPaths,
  '/embed/explore',
  '/papers/matsuda-moriai',
];
/** Any other page must run Wasm as soon as it opens. */
const WITHOUT_WASM = [
  ...['/', '/crisp', '/homework', '/learn', '/notices', '/papers', '/power', '/teach'],
  ...['circuits', 'instructions', 'workloads', 'other-slices', 'crisp', 'masking'].map(
    (id) => `/learn/${id}`,
  ),
];

/** Code to run in each worker, put in as the probe puts in its own. */
const inWorker = (code: string) =>
  `window.Blob = new Proxy(Blob, { construct: (Real, [parts, options]) =>
    new Real([${JSON.stringify(code)}, ...parts], options) });`;

/** An engine that takes v128.xor, FD 51, for v128.or. */
const WRONG_XOR = inWorker(`{
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) =>
    compile(bytes.map((byte, i) => (byte === 0x51 && bytes[i - 1] === 0xfd ? 0x50 : byte)));
}`);

const PLANTED: Record<string, [Visit, found: RegExp]> = {
  'an error in the page': [{ planted: 'throw new Error("planted")' }, /planted/],
  'an error in a worker': [{ planted: inWorker('console.error("planted");') }, /planted/],
  'what the policy refuses': [
    { planted: 'onload = () => fetch("data:,").catch(() => {})' },
    /-src.* refused/,
  ],
  'a file that is missing': [
    { planted: 'document.head.append(Object.assign(new Image(), { src: "gone.png" }))' },
    /gone\.png/,
  ],
  'work that never ends': [
    { planted: 'Worker.prototype.postMessage = () => {}', patience: 2000 },
    /in vain for Wasm/,
  ],
};

for (const name of ENGINES) {
  test.describe(name, () => {
    let engine: Awaited<ReturnType<typeof startEngine>>;
    test.beforeAll(async () => void (engine = await startEngine(name)));
    test.afterAll(() => engine.stop());

    async function expectKnownAnswer(cipher: string, visit?: Visit) {
      const { key = '', plaintext, ciphertext } = vectorsOf(cipher).at(-1)!;
      const path = `/compare?v=1&cipher=${cipher}&key=${key}&data=${plaintext}`;
      const { faults, text } = await engine.visit(path, { until: '[data-agrees]', ...visit });
      expect(faults).toEqual([]);
      expect(text).toContain(ciphertext);
      expect(text).toMatch(/\d+ kernels.* agree/);
    }

    for (const path of PATHS) {
      test(`#${path} opens and finishes its work`, async () => {
        const { faults } = await engine.visit(path, { withWasm: !WITHOUT_WASM.includes(path) });
        expect(faults).toEqual([]);
      });
    }

    for (const { id } of ciphers) {
      test(`every kernel and build of ${id} gives the known answer`, () => expectKnownAnswer(id));
    }

    test('a benchmark runs to its end', async () => {
      const { faults, text } = await engine.visit('/bench?seconds=1', { until: '[data-run=done]' });
      expect(faults).toEqual([]);
      expect(text).toMatch(/\d MB\/s/);
    });

    test('several workers are timed at once', async () => {
      const link = '/bench?view=cores&workers=1,3&seconds=1';
      const { faults, text } = await engine.visit(link, { until: '[data-run=done]' });
      expect(faults).toEqual([]);
      expect(text).toMatch(/reaches [\d,.]+ MB\/s with/);
    });

    test('C is compiled and judged', async () => {
      const link = '/code?v=1&start=sliced-skeleton';
      const { faults, text } = await engine.visit(link, { until: '[aria-label="First fault"]' });
      expect(faults).toEqual([]);
      expect(text).toMatch(/Wrong\. It encrypts[^]*No leak found/);
    });

    test('the one-file copy runs from file://', () =>
      expectKnownAnswer('present-80', { build: 'single' }));

    test('the site runs in a sandboxed frame', () =>
      expectKnownAnswer('present-80', { sandbox: 'allow-scripts' }));

    test('a kernel that gives a wrong result is found', async () => {
      await expect(expectKnownAnswer('present-80', { planted: WRONG_XOR })).rejects.toThrow(
        /They do not agree.*bitslice-128 differs/,
      );
    });

    for (const [fault, [visit, found]] of Object.entries(PLANTED)) {
      test(`${fault} is found`, async () => {
        const { faults } = await engine.visit('/explore', { withWasm: true, ...visit });
        expect(faults.join('\n')).toMatch(found);
      });
    }
  });
}
