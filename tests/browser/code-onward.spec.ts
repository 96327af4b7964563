/** Into the C editor from the other tools and back, and how it gets its compiler. */
import type { Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { saveWith } from './classroom.ts';
import { answers, chooseFiles, editor, starter, writeCode } from './code-desk.ts';
import { expect, settled, test } from './fixtures.ts';
import { DIST } from './static-server.ts';
import { open, press } from './typing.ts';

const savedText = async (page: Page, button: string) =>
  readFileSync(await (await saveWith(page, button)).file.path(), 'utf8');

test('a kernel goes from the explorer to the editor and back, and out as one file', async ({
  page,
  browser,
}) => {
  await open(page, '#/explore?v=1&cipher=present-80&kernel=bitslice-8');
  await page.getByRole('link', { name: 'Edit this' }).click();
  await expect(answers(page)).toContainText('Right.');
  const source = readFileSync(
    join(import.meta.dirname, '../../wasm-core/present/bitslice8.c'),
    'utf8',
  );

  await writeCode(page, source.replace('present_sbox(r, r);', 'present_sbox(r, r); // my edit'));
  await settled(page);
  const portable = await savedText(page, 'Export as one C file');
  expect(portable).toContain('// my edit');
  await press(page, 'Open in the explorer');
  await expect(page.getByLabel('Kernel', { exact: true })).toHaveValue(/^your-bitslice-8-/);
  await page.goto(`${page.url()}&at=state.1.sbox`);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Source' }).locator('mark')).toContainText(
    '// my edit',
  );
  await expect(page.getByText(/is (drawn )?wrong/)).toHaveCount(0);
  const stranger = await browser.newPage();
  await stranger.goto(page.url());
  await expect(stranger.getByText('which this browser does not hold')).toBeVisible();
  await stranger.close();

  await open(page, '#/code?v=1&project=present-80+bitslice-8');
  await writeCode(page, source.replace('present_sbox(r, r);', ''));
  await expect(answers(page)).toContainText('Wrong.');
  await settled(page);
  expect(await savedText(page, 'Export as one C file')).toMatch(
    /^\/\/ WARNING: this kernel is wrong/,
  );
  await press(page, 'Open in the explorer');
  await expect(page.getByText(/is wrong\..*at “Round 1, S-box layer”/)).toBeVisible();
  await expect(page).toHaveURL(/at=state\.1\.sbox/);

  await open(page, '#/code?v=1&cipher=aes-128');
  await chooseFiles(page, { 'mine.c': portable });
  await expect(answers(page)).toContainText(/Right\. It agrees with PRESENT-80.*No leak found/);
});

test('right code joins the benchmarks, in every view that takes chosen kernels', async ({
  page,
}) => {
  await open(page, '#/code?v=1&start=sliced');
  await press(page, 'Join the benchmarks');
  await expect(page.getByRole('heading', { name: 'Benchmarks' })).toBeVisible();
  const [own] = /your-[\w-]+/.exec(page.url())!;
  for (const view of ['throughput', 'latency', 'length', 'phases', 'cores', 'cases']) {
    await page.goto('about:blank');
    await page.goto(`#/bench?v=1&view=${view}&kernels=${own},table-8&form=table&seconds=1`);
    await expect(page.locator('[data-run=done]'), view).toContainText(own);
  }
  await page.getByRole('button', { name: '2 kernels…' }).click();
  await expect(page.getByRole('checkbox', { name: own })).toBeChecked();
});

test('the workshop’s circuit and its cipher open in the editor, and are right', async ({
  page,
}) => {
  for (const nth of [0, 1]) {
    await open(page, '#/sbox?v=1&step=cipher');
    await page.getByRole('button', { name: 'Open in the C editor' }).nth(nth).click();
    await expect(answers(page)).toContainText(/Right\..*in all 32 lanes.*No leak found/);
  }
});

test('a compiler that does not come is said, and can be asked for again', async ({
  page,
  allowErrors,
}) => {
  allowErrors(/status of 404/);
  const replies = [{ status: 404 }, { body: 'a portal’s page' }];
  await page.route(/clang-/, (route) =>
    replies.length ? route.fulfill(replies.shift()) : route.continue(),
  );
  await open(page, '#/code');
  await writeCode(page, starter('present-sliced'));
  for (const said of ['the site answered 404', 'or not all of it']) {
    await expect(answers(page)).toContainText(said);
    await expect(editor(page)).toContainText('inverse_sbox_layer');
    await press(page, 'Try again');
  }
  await expect(answers(page)).toContainText('No leak found');
});

test('the one-file copy answers for its examples, and takes the compiler as a second file', async ({
  page,
}) => {
  const pack = readdirSync(join(DIST, 'site')).find((name) => name.startsWith('clang-'))!;
  await open(page, `${pathToFileURL(join(DIST, 'single/index.html'))}#/code`);
  await expect(answers(page)).toContainText('Right.');
  await writeCode(page, starter('present-sliced'));
  await expect(answers(page)).toContainText(
    /The compiler is a second file.*export --single --compiler/,
  );
  await page.getByLabel(`Choose ${pack}`).setInputFiles(join(DIST, 'site', pack));
  await expect(answers(page)).toContainText('No leak found');
});
