/**
 * Times the explorer in Chromium, on the built site:
 *
 *     npm run build && npx tsx tests/browser/explore-bench.ts [cipher:kernel …]
 *
 * A step is timed from its key press until script, layout and the canvas's pixels are done; a frame
 * likewise, from a move of the motion slider. A trace is timed from a new key to its picture.
 */
import { chromium, type Page } from '@playwright/test';
import { ISOLATION_HEADERS } from '../../web/build/security-policy.ts';
import { launchOptions } from './chromium.ts';
import { serveBuild } from './static-server.ts';

const USUAL = ['table-8', 'vperm-2', 'bitslice-8', 'bitslice-128'].map((id) => `present-80:${id}`);
const STEPS = 40;

type Times = Record<'step' | 'frame' | 'trace', number[]>;

async function timeInPage(steps: number): Promise<Times> {
  const canvas = () => document.querySelector<HTMLCanvasElement & { scene: unknown }>('canvas')!;
  const type = (input: HTMLInputElement, value: string) => {
    Reflect.set(HTMLInputElement.prototype, 'value', value, input);
    input.dispatchEvent(new Event('input', { bubbles: true }));
  };
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  const timed = async (act: () => void, isDone = () => true) => {
    await new Promise((resolve) => setTimeout(resolve, 120));
    const [before, start] = [canvas().scene, performance.now()];
    act();
    await Promise.resolve();
    while (canvas().scene === before || !isDone()) await nextTask();
    document.body.getBoundingClientRect();
    canvas().getContext('2d')!.getImageData(0, 0, 1, 1);
    return performance.now() - start;
  };

  const times: Times = { step: [], frame: [], trace: [] };
  const forward = () => dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown' }));
  for (let i = 0; i < steps; i++) {
    times.step.push(await timed(forward));
    const motion = document.querySelector<HTMLInputElement>('label input[type=range]:enabled');
    if (motion) times.frame.push(await timed(() => type(motion, '0.5')));
  }
  const key = document.querySelector<HTMLInputElement>('input[aria-invalid]')!;
  const isIdle = () => !document.querySelector('[aria-busy="true"]');
  for (const digit of '123456789a') {
    times.trace.push(await timed(() => type(key, digit.repeat(key.value.length)), isIdle));
  }
  return times;
}

async function measure(page: Page, url: string, slowdown: number): Promise<Times> {
  await page.goto(url);
  await page.locator('canvas').waitFor();
  const [damage] = await page.getByRole('status').filter({ hasText: 'damaged' }).allTextContents();
  if (damage) throw new Error(damage);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  // tsx names functions through a helper, which the page lacks.
  await page.evaluate('globalThis.__name = (f) => f');
  return page.evaluate(timeInPage, STEPS);
}

function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return [sorted[0], sorted[sorted.length >> 1], sorted.at(-1)]
    .map((ms) => ms?.toFixed(1) ?? '-')
    .join(' / ');
}

const server = await serveBuild('site', { headers: ISOLATION_HEADERS });
const browser = await chromium.launch(launchOptions);
try {
  const rows = [];
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : USUAL) {
    const [cipher, kernel] = name.split(':');
    for (const slowdown of [1, 4]) {
      const viewport = { width: 1280, height: 720 };
      const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
      const url = `${server.url}#/explore?cipher=${cipher}&kernel=${kernel}`;
      const { step, frame, trace } = await measure(page, url, slowdown);
      rows.push({
        name,
        slowdown,
        step: summary(step),
        frame: summary(frame),
        trace: summary(trace),
      });
      await page.close();
    }
  }
  console.log('Best / median / worst, in ms. Aims: a step in 16 (100 slowed), a trace in 200.');
  console.table(rows);
} finally {
  await browser.close();
  server.close();
}
