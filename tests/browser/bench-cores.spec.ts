import type { Page } from '@playwright/test';
import { chartOf, done, save } from './bench-page.ts';
import { expect, expectUsableByAll, test } from './fixtures.ts';
import { serveBuild, type Server } from './static-server.ts';

const expectWorkers = (page: Page, n: number) => expect.poll(() => page.workers().length).toBe(n);

let plainHost: Server;
test.beforeAll(async () => {
  plainHost = await serveBuild('site');
});
test.afterAll(() => plainHost.close());

test.beforeEach(({ page }) =>
  page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 })),
);

test('workers are timed without isolation, and the run is drawn, saved and kept', async ({
  page,
}) => {
  await page.goto(`${plainHost.url}#/bench?view=cores&seconds=1`);
  await done(page);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  await expectWorkers(page, 0);
  await expect(chartOf(page)).toHaveAccessibleName(/^On 2 logical cores, \S+ reaches [\d,.]+ MB/);
  await expect(page.getByRole('button', { name: '1 kernel…' })).toBeVisible();
  for (const text of ['ideal', 'measured', '2 logical cores'])
    await expect(chartOf(page)).toContainText(text);
  expect(String(await save(page, 'SVG'))).toMatch(/<title>How much more can all the cores/);
  const [json, csv] = [await save(page, 'JSON'), await save(page, 'CSV')];
  expect(JSON.parse(String(json))).toMatchObject({
    version: 1,
    cores: 2,
    readings: [1, 2, 3, 4].map((workers) => ({ kind: 'workers', workers })),
  });
  await expectUsableByAll(page);
  await page.reload();
  expect(await save(page, 'JSON')).toEqual(json);

  await page.getByRole('tab', { name: 'Class results' }).click();
  const file = { name: 'a.csv', mimeType: 'text/csv', buffer: csv };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByLabel('Measurement')).toHaveValue(/a worker on every core/);
});

test('the workers can be chosen, and bad input is refused in a field or a link', async ({
  page,
}) => {
  await page.goto('#/bench?view=cores&workers=999&seconds=1');
  await expect(page.getByText(/in "workers", expected a number .* not "999"/)).toBeVisible();
  await page.goto('#/bench?view=cores&workers=1&seconds=1&form=table');
  const field = page.getByRole('textbox', { name: 'Workers' });
  await field.fill('2.5');
  await expect(field).toHaveAccessibleDescription(/from 1 to 256, or a list .* not "2\.5"/);
  await field.fill('5, 3');
  await expect(page).toHaveURL(/workers=5,3/);
  await done(page);
  await expect(page.locator('tbody tr > :nth-child(2)')).toHaveText(['1', '3', '5']);
});

test('Cancel, leaving and a failed worker each leave no worker', async ({ page }) => {
  const isMeasuring = async () => {
    await expect(chartOf(page)).toHaveAccessibleName(/the answer comes at the end/);
    await expectWorkers(page, 3);
  };
  await page.goto('#/bench?view=cores&workers=3&seconds=600');
  await isMeasuring();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.locator('[data-doubts]')).toContainText('Stopped early');
  await expectWorkers(page, 0);

  await page.getByRole('button', { name: 'Measure again' }).click();
  await isMeasuring();
  await page.workers()[1].evaluate(() => {
    Date.now = () => {
      throw new RangeError('WebAssembly.instantiate(): Out of memory');
    };
  });
  await expect(page.getByRole('alert')).toContainText('so many workers; try fewer');
  await expectWorkers(page, 0);

  await page.getByRole('button', { name: 'Try again' }).click();
  await isMeasuring();
  await page.getByRole('link', { name: 'the papers', exact: true }).click();
  await expectWorkers(page, 0);
});

test('the cloud leads here, with its cipher', async ({ page }) => {
  await page.goto('#/papers/matsuda-moriai?view=cloud&cipher=piccolo-80&seconds=1');
  await done(page);
  await page.getByRole('link', { name: 'All cores' }).click();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('All cores');
  await expect(page.getByRole('heading', { name: /all the cores decrypt/ })).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Cipher' })).toHaveValue('piccolo-80');
});
