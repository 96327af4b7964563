/**
 * The `test` of every browser test. It serves dist/site (or uses the server that LAB_URL names),
 * and fails a test whose pages log an error or ask anything of another host.
 */
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { ISOLATION_HEADERS } from '../../web/build/security-policy.ts';
import { serveBuild } from './static-server.ts';

export { expect };

interface Fixtures {
  /** Call this with the errors that a test sets out to cause. */
  allowErrors: (pattern: RegExp) => void;
}

const isElsewhere = ({ protocol, hostname }: URL) =>
  /^(http|ws)s?:$/.test(protocol) && !['127.0.0.1', 'localhost'].includes(hostname);

/** Runs in the page. Each message to a worker sets out `ms` late, and in order. */
function delayJobs(ms: number) {
  const post = Worker.prototype.postMessage;
  const later = setTimeout; // A test may stop the page's clock.
  Worker.prototype.postMessage = function (...message: unknown[]) {
    later(() => Reflect.apply(post, this, message), ms);
  };
}

export const test = base.extend<Fixtures, { siteUrl: string }>({
  siteUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
    async ({}, use) => {
      if (process.env.LAB_URL) return use(process.env.LAB_URL);
      const server = await serveBuild('site', { headers: ISOLATION_HEADERS });
      await use(server.url);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ siteUrl }, use) => use(siteUrl),
  context: async ({ context }, use) => {
    if (process.env.LAB_LATE) await context.addInitScript(delayJobs, Number(process.env.LAB_LATE));
    await use(context);
  },
  allowErrors: [
    async ({ context }, use) => {
      const allowed: RegExp[] = [];
      const errors: string[] = [];
      const strays: string[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(message.text());
      });
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('request', (request) => {
        if (isElsewhere(new URL(request.url()))) strays.push(request.url());
      });
      await use((pattern) => allowed.push(pattern));
      const unexpected = errors.filter((text) => !allowed.some((pattern) => pattern.test(text)));
      expect(unexpected, 'errors in the console').toEqual([]);
      expect(strays, 'requests to other hosts').toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits for the page's heading, and for everything that is marked `aria-busy` to finish. */
export async function settled(page: Page) {
  await expect(page.locator('h1')).toBeAttached();
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
}

/** By value or label, from a menu that may keep it behind "More…". */
export async function pick(menu: Locator, option: string) {
  await expect(menu).toBeVisible();
  const isOffered = (select: HTMLSelectElement, wanted: string) =>
    [...select.options].some(({ value, label }) => [value, label].includes(wanted));
  if (!(await menu.evaluate(isOffered, option))) await menu.selectOption('More…');
  await menu.selectOption(option);
}

/** For a loop. `all()` alone does not wait, and a loop over nothing would pass. */
export async function oneOrMore(locator: Locator) {
  await expect(locator.first()).toBeAttached();
  return locator.all();
}

/** The lab's messages mark code with backticks. Only source text and fields may show one. */
export async function expectNoBackticks(page: Page) {
  const shown = await page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found: string[] = [];
    while (texts.nextNode()) {
      const { parentElement, textContent } = texts.currentNode;
      if (!parentElement!.closest('script, pre, code, textarea, .cm-line'))
        found.push(textContent!);
    }
    for (const { title } of document.querySelectorAll<HTMLElement>('[title]')) found.push(title);
    return found.filter((text) => text.includes('`'));
  });
  expect(shown, 'literal backticks').toEqual([]);
}

/** Looks for backticks, runs axe in both themes, then looks for sideways scroll on a phone. */
export async function expectUsableByAll(page: Page) {
  await expectNoBackticks(page);
  const size = page.viewportSize()!;
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    if (colorScheme === 'dark') await page.setViewportSize({ width: 360, height: 740 });
    // A result is faded while it is made anew.
    await expect(page.locator('[data-age="renewing"]')).toHaveCount(0);
    // Preloading would fetch the style sheets, which the content security policy forbids.
    const axe = new AxeBuilder({ page }).options({ preload: false }).setLegacyMode();
    const found = (await axe.analyze()).violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)}\n${node.failureSummary}`),
    );
    expect(found, `axe, in the ${colorScheme} theme`).toEqual([]);
  }
  const overflow = () =>
    page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
  await expect.poll(overflow, { message: 'sideways scroll at 360 px', timeout: 5000 }).toBe(0);
  await page.setViewportSize(size);
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
}
