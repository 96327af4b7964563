/**
 * Prints the manual's table of figures: the benchmark page's summary of each cipher, as Markdown.
 *
 *     npm run build && npm run figures -- [--firefox] [--seconds 10] [cipher…]
 *
 * Playwright cannot drive a stock Firefox, so neither browser is driven. Each opens a page that
 * puts the built site in a frame, reads its table once a run is done, and posts it here.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { chromium } from '@playwright/test';
import { Command, Option } from 'commander';
import sirv from 'sirv';
import { wholeNumber } from '../../cli/options.ts';
import { findFirefox } from '../../cli/setup/browsers.ts';
import { ciphers, findCipher } from '../../model/ciphers.ts';
import { messageOf } from '../../model/errors.ts';
import { groupBy } from '../../model/lists.ts';
import { ISOLATION_HEADERS } from '../../web/build/security-policy.ts';
import { launchOptions } from './chromium.ts';
import { DIST, listen } from './static-server.ts';

interface Options {
  firefox?: boolean;
  plain?: boolean;
  seconds: number;
  view: string;
}

/** What the page posts for one cipher. The first row is the header. */
interface Posted {
  rows: string[][];
  conditions: string;
  doubts?: string;
  error?: string;
}

const driverPage = (links: string[]) => `<!doctype html>
<iframe width="1280" height="720"></iframe>
<script type="module">
  const frame = document.querySelector('iframe');
  const all = (selector) => [...frame.contentDocument.querySelectorAll(selector)];
  const text = (selector) => all(selector)[0]?.textContent;
  for (const link of ${JSON.stringify(links)}) {
    await new Promise((loaded) => Object.assign(frame, { onload: loaded, src: link }));
    while (!text('[data-run=done] table, [role=alert]')) await new Promise((go) => setTimeout(go, 500));
    const body = JSON.stringify({
      rows: [...all('table')[0]?.rows ?? []].map((row) => [...row.cells].map((cell) => cell.textContent)),
      conditions: all('[data-run] p').at(-1)?.textContent,
      doubts: text('[data-doubts]'),
      error: text('[role=alert]'),
    });
    await fetch('/figures', { method: 'POST', body });
  }
</script>`;

/** Opens `url`, and gives the way to close the browser. `failed` hears if it goes too soon. */
async function open(url: string, { firefox }: Options, failed: (error: Error) => void) {
  if (!firefox) {
    const browser = await chromium.launch(launchOptions);
    const page = await browser.newPage();
    page.on('crash', () => failed(new Error('Chromium crashed')));
    await page.goto(url, { waitUntil: 'commit' });
    return () => browser.close();
  }
  const profile = mkdtempSync(join(tmpdir(), 'bitslice-lab-'));
  const args = ['--headless', '--no-remote', '--profile', profile, url];
  const browser = spawn(findFirefox() ?? 'firefox-esr', args, { stdio: 'ignore' });
  const gone = once(browser, 'exit').then(() => failed(new Error('Firefox ended')), failed);
  return async () => {
    browser.kill();
    await gone;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  };
}

async function collect(ids: string[], options: Options): Promise<Posted[]> {
  const site = join(DIST, 'site');
  if (!existsSync(site)) throw new Error(`${site} is missing; run "npm run build" first`);
  const files = sirv(site, { dev: true });
  // The query makes each a new document, with a new worker.
  const links = ids.map(
    (id) =>
      `/?${id}#/bench?view=${options.view}&form=table&cipher=${id}&seconds=${options.seconds}`,
  );
  const posted: Posted[] = [];
  let finish: (error?: Error) => void = () => {};
  const finished = new Promise<Error | undefined>((resolve) => (finish = resolve));
  const limit = 1000 * (options.seconds + 120);
  const watchdog = setTimeout(() => finish(new Error('the browser has stopped answering')), limit);

  const server = await listen(async (request, response) => {
    const headers = options.plain ? {} : ISOLATION_HEADERS;
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (request.url !== '/figures') return files(request, response);
    if (request.method !== 'POST') {
      return void response.setHeader('Content-Type', 'text/html').end(driverPage(links));
    }
    const one = (await json(request)) as Posted;
    const id = ids[posted.push(one) - 1];
    response.end();
    watchdog.refresh();
    console.error(`${id}: ${one.error ?? one.doubts ?? 'done'}`);
    if (one.error) finish(new Error(one.error));
    if (posted.length === ids.length) finish();
  });
  let close: (() => Promise<void>) | undefined;
  try {
    close = await open(`${server.url}figures`, options, finish);
    const error = await finished;
    if (error) throw error;
    return posted;
  } finally {
    clearTimeout(watchdog);
    await close?.();
    server.close();
  }
}

function table(measured: { id: string; rows: string[][] }[]): string[] {
  const headers = [...new Set(measured.flatMap(({ rows }) => rows[0]))];
  const rows = measured.flatMap(({ id, rows: [own, ...body] }) =>
    body.map((row) => [findCipher(id).name, ...headers.map((h) => row[own.indexOf(h)] ?? '–')]),
  );
  const rule = ['---', '---', ...headers.slice(1).map(() => '--:')];
  return [
    ...[['Cipher', ...headers], rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`),
    '',
  ];
}

/** A permutation has other columns than a block cipher, and so a table of its own. */
function markdown(ids: string[], posted: Posted[]): string {
  const measured = ids.map((id, i) => ({ id, rows: posted[i].rows }));
  const kinds = groupBy(measured, ({ id }) => findCipher(id).keyBytes > 0);
  const doubtful = ids.flatMap((id, i) => (posted[i].doubts ? `${id} (${posted[i].doubts})` : []));
  return [
    ...[...kinds.values()].flatMap(table),
    `${cpus()[0]?.model.trim()}; ${posted[0].conditions}`,
    ...(doubtful.length > 0 ? [`In doubt: ${doubtful.join(', ')}.`] : []),
  ].join('\n');
}

await new Command('npm run figures --')
  .argument('[cipher...]', 'the ciphers (default: all)')
  .option('--firefox', 'use firefox-esr, or the program that FIREFOX names, in place of Chromium')
  .option('--plain', 'serve without cross-origin isolation, as a static host would')
  .addOption(
    new Option(
      '--view <name>',
      'the table; throughput has the peers of AES, cloud the sensors, cores the workers',
    )
      .choices(['summary', 'throughput', 'cloud', 'cores'])
      .default('summary'),
  )
  .option('--seconds <n>', 'the time for each cipher', wholeNumber(1, 600), 10)
  .action(async (named: string[], options: Options) => {
    const ids = (named.length > 0 ? named.map(findCipher) : ciphers).map(({ id }) => id);
    console.log(markdown(ids, await collect(ids, options)));
  })
  .parseAsync()
  .catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  });
