import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { chartOf, done, save } from './bench-page.ts';
import { expect, expectUsableByAll, test } from './fixtures.ts';

const TWO = 'kernels=table-8,bitslice-128';
const saved = readFileSync(new URL('../fixtures/results-v1.json', import.meta.url), 'utf8');

const show = (page: Page, form: string) => page.getByRole('radio', { name: form }).check();

/** No text of the grid runs into its neighbour. */
async function expectLegibleOnPhone(page: Page) {
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(chartOf(page)).toContainText('1k');
  const overlapping = await chartOf(page).evaluate((svg) => {
    const boxes = [...svg.querySelectorAll('text')].map((text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      return { left, right, middle: (top + bottom) / 2, text: text.textContent };
    });
    return boxes.filter((a) =>
      boxes.some((b) => Math.abs(a.middle - b.middle) < 6 && a.left < b.left && b.left < a.right),
    );
  });
  expect(overlapping).toEqual([]);
}

const fileOf = (name: string, text: string | Buffer) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

test('a run is drawn, tabled and saved, and its files load again', async ({ page }) => {
  await page.goto(`#/bench?${TWO}&seconds=1`);
  await done(page);
  await expect(chartOf(page)).toHaveAccessibleName(/at [\d,.]+ MB\/s or [\d.]+ cycles per byte/);
  await expect(page.getByText('Cycles are an estimate')).toBeVisible();

  const svg = String(await save(page, 'SVG'));
  expect(svg).toMatch(/^<svg[^>]+xmlns=.*<title>Which kernel.*bitslice-128/s);
  expect(svg).toMatch(/<text[^>]*>PRESENT-80, ECB encryption\. Measured on .* in Chrome \d+ on/);
  expect(svg).not.toContain('var(--');
  const [json, csv] = [await save(page, 'JSON'), await save(page, 'CSV')];
  expect(JSON.parse(String(json))).toMatchObject({
    version: 1,
    browser: expect.stringMatching(/^Chrome \d+$/),
    cores: await page.evaluate(() => navigator.hardwareConcurrency),
    hidden: false,
    readings: [{ kernel: 'table-8' }, { operationsPerByte: expect.any(Number) }],
  });

  await show(page, 'Table');
  await expect(page.getByRole('columnheader', { name: 'Floor' })).toBeVisible();
  await page.getByRole('tab', { name: 'Class results' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles([fileOf('a.csv', csv), fileOf('a.json', json)]);
  await expect(page.getByText('wins in 1 of 1 run')).toBeVisible();
  await expect(page.getByText('it is the same run as a.csv')).toBeVisible();

  // The finished run is still there, and is not measured again.
  await page.goBack();
  expect(await save(page, 'JSON')).toEqual(json);
  await page.getByRole('radio', { name: 'One block' }).check();
  await done(page);
  const later = await save(page, 'JSON');
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Long message' })).toBeChecked();
  await expect.poll(() => page.evaluate(() => history.state.place['bench/runs'].length)).toBe(2);
  await page.reload();
  expect(await save(page, 'JSON')).toEqual(json);
  await page.getByRole('radio', { name: 'One block' }).check();
  expect(await save(page, 'JSON')).toEqual(later);
  await page.getByRole('button', { name: 'Measure again' }).click();
  await done(page);
  expect(await save(page, 'JSON')).not.toEqual(later);
});

test('a long run shows figures as it goes, and can be cancelled', async ({ page }) => {
  await page.goto(`#/bench?${TWO}&seconds=600`);
  await expect(chartOf(page)).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(chartOf(page)).toHaveAccessibleName(/the answer comes at the end/);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.locator('[data-doubts]')).toContainText('Stopped early');
  await expect(page.getByText(/as fast as/)).toHaveCount(0);
  await expect(chartOf(page).locator('[font-weight]')).toHaveCount(0);
  expect(String(await save(page, 'SVG'))).toMatch(/<text[^>]*>Stopped early/);
  await expect(page.getByRole('button', { name: 'JSON' })).toBeDisabled();
  await page.getByRole('button', { name: 'Measure again' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
});

test('a run in a hidden tab is flagged', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true }));
  await page.goto(`#/bench?${TWO}&seconds=1`);
  await expect(page.getByText('Browsers slow down a tab that is out of sight')).toBeVisible();
  expect(JSON.parse(String(await save(page, 'JSON'))).hidden).toBe(true);
  expect(String(await save(page, 'SVG'))).toMatch(/<text[^>]*>Hidden tab/);
});

test('kernels of any ciphers can be chosen, and AES brings its peers', async ({ page }) => {
  await page.goto('#/bench?kernels=table-8&seconds=1');
  await page.getByRole('button', { name: '1 kernel…' }).click();
  await page.getByRole('group', { name: 'AES-128' }).getByLabel('table', { exact: true }).check();
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/kernels=table-8,aes-128:table/);
  await expect(chartOf(page)).toContainText(/AES-128 table.*WebCrypto.*@noble\/ciphers/);
});

test('every other view draws its chart', async ({ page }) => {
  const views = {
    latency: 'nanoseconds',
    length: 'a dot marks the winner',
    phases: 'key schedule',
    summary: 'library call',
    cases: 'the paper’s winner',
    published: 'Xeon E3-1280',
    cloud: 'million readings a second',
  };
  for (const [view, text] of Object.entries(views)) {
    await page.goto(`#/bench?view=${view}&${TWO}&seconds=1&sensors=1000`);
    await expect(chartOf(page)).toContainText(text);
    if (view === 'cases') await expectLegibleOnPhone(page);
  }
  await expect(page.getByText('1,000 came back as they were sent')).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'ATtiny85 cycles' })).toBeVisible();
  expect(String(await save(page, 'CSV'))).toMatch(
    /^kernel,.*^,Round keys too,[\w-]+,modelled,\d/ms,
  );

  await page.getByRole('spinbutton', { name: 'Sensors' }).fill('5');
  await expect(page.getByText('mend “Sensors”')).toBeVisible();
  await expect(page.locator('[inert]').getByText('came back as they were sent')).toBeAttached();
  await expect(page.locator('button', { hasText: 'SVG' })).toBeDisabled();
});

test('the cloud’s sensors seal with Ascon, which has no mode to choose', async ({ page }) => {
  await page.goto('#/bench?view=cloud&mode=ctr&seconds=1&sensors=1000');
  await show(page, 'Today: sealed with Ascon');
  await expect(chartOf(page)).toHaveAccessibleName(/^Lanes .* million a second/);
  await expect(page.getByText('998 came back as they were sent')).toBeVisible();
  await expect(page.getByRole('row').filter({ hasText: 'Refused' })).toHaveText([
    /One bit flips/,
    /Forged/,
  ]);
  await expectUsableByAll(page);

  await page.goto('#/bench?cipher=ascon-p12&mode=ctr&seconds=1');
  await expect(chartOf(page)).toContainText(/word, sealing 16\sKiB/);
  await expect(page.getByLabel('Mode', { exact: true })).toHaveCount(0);
});

test('a click on the map measures that point', async ({ page }) => {
  await page.goto('#/bench?view=model&parameters=i3-2367m&seconds=1');
  await expect(page.getByRole('cell', { name: '2,038' })).toBeVisible();
  await chartOf(page).locator('rect[cursor]').last().click();
  await expect(page).toHaveURL(/devices=1000&blocks=1000/);
  await expect(
    page.getByText(/picks bitslice-16 at 17\.3 cycles per byte; measured/),
  ).toBeVisible();
  await expect(page.locator('[data-point=done]')).toBeVisible();
  await expectUsableByAll(page);

  await page.getByLabel('Parameters', { exact: true }).first().selectOption('here');
  await expect(page.getByText(/of the model’s \d+ figures are within 20/)).toBeVisible();
  await expectLegibleOnPhone(page);
  await page.goto('#/bench?view=model&parameters=x5650&cipher=des');
  await expect(page.getByText('give no parameters for DES')).toBeVisible();
});

test('the cache model follows what is typed', async ({ page }) => {
  await page.goto('#/bench?view=cache&cipher=led-64&caches=sandy-bridge&seconds=1');
  await expect(page.getByText('The model picks table-8, at 51.0 cycles a round')).toBeVisible();
  await expect(chartOf(page)).toContainText('supersbox');
  await page.getByLabel('L1 latency').fill('3');
  await expect(page.getByText('The model picks table-8, at 35.0 cycles a round')).toBeVisible();
  await page.getByLabel('L1 latency').fill('3x');
  await expect(page.getByText('mend “L1 latency, cycles”')).toBeVisible();
  await page.getByLabel('L1 latency').fill('3');
  await show(page, 'Load latency');
  await expect(chartOf(page)).toContainText('working set');
});

test('a class of 60 loads, a damaged file is named, and text stays text', async ({ page }) => {
  const markup = '<b id="bold">=1+1</b>';
  const files = Array.from({ length: 60 }, (_, i) => {
    const results = { ...JSON.parse(saved), date: `day ${i}`, browser: i ? 'Firefox 153' : markup };
    return fileOf(i ? `student-${i}.json` : '=first.json', JSON.stringify(results));
  });
  await page.goto('#/bench?view=class');
  await page
    .locator('input[type=file]')
    .setInputFiles([fileOf('cut.json', saved.slice(0, 99)), ...files]);
  await expect(chartOf(page)).toHaveAccessibleName(/wins in 60 of 60 runs/);
  await expect(page.getByRole('listitem').filter({ hasText: 'cut.json' })).toContainText(
    'cut short',
  );
  await expectUsableByAll(page);
  await show(page, 'Table');
  await expect(page.getByRole('cell', { name: markup })).toBeVisible();
  const csv = await save(page, 'CSV');
  expect(String(csv)).toContain(`"'=first.json"`);

  await page.reload();
  await page.getByRole('button', { name: 'List them' }).click();
  await page.getByRole('button', { name: 'Remove student-7.json' }).click();
  await expect(page.getByText('wins in 59 of 59 runs').first()).toBeVisible();
  await page.getByRole('button', { name: 'Clear 60 files' }).click();
  await page.locator('input[type=file]').setInputFiles(fileOf('class.csv', csv));
  await expect(page.getByText('wins in 60 of 60 runs').first()).toBeVisible();
});

test('a link to a kernel that is gone opens on the defaults', async ({ page }) => {
  await page.goto('#/bench?kernels=bitslice-7');
  await expect(page.getByText(/unknown kernel "bitslice-7"/)).toBeVisible();
  await expect(chartOf(page)).toContainText('bitslice-128');
});
