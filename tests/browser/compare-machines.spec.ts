import { expect, test } from './fixtures.ts';

const INPUT = `cipher=present-80&key=${'ab'.repeat(10)}&data=${'cd'.repeat(8)}`;

test('both layouts are drawn at one point, which opens in the debugger', async ({ page }) => {
  await page.goto(`#/compare?${INPUT}&build=table&at=3.permutation`);
  const figure = page.getByRole('figure', { name: 'The same bits' });
  await expect(figure.locator('[data-figure=state]')).toHaveCount(2);
  await expect(figure).toContainText('1 block in 8 × 8 bits');
  const ciphertext = await page.getByRole('status', { name: 'Ciphertext' }).textContent();

  await figure.getByRole('link', { name: 'Open in the debugger' }).click();
  await expect(page.getByLabel('Program', { exact: true })).toHaveValue('present-80/table');
  await expect(page.getByRole('tabpanel')).toContainText('Round 3');
  await expect(page.getByRole('status', { name: 'Ciphertext' })).toHaveText(ciphertext!);
});

test('the plots put counted beside published, and a row opens in the explorer', async ({
  page,
}) => {
  await page.goto(`#/compare?${INPUT}`);
  for (const against of ['size', 'latency']) {
    const plot = page.getByRole('img', { name: `throughput against ${against}` });
    await expect(plot).toContainText(/bitslice-8-fused.*Papagiannopoulos/);
  }
  const table = page.getByRole('table', { name: 'Counted and published' });
  await expect(table.getByRole('row', { name: /^Papagiannopoulos/ })).toContainText('2,967');
  await page.getByLabel('What the counted points include').selectOption('rounds');
  await expect(table.getByRole('row', { name: /^table/ })).toContainText('the rounds alone');
  await expect(
    page.getByText(/PRINCE \(bitslice-8\) takes \d+ cycles, and the yardstick, AES-128/),
  ).toBeVisible();

  await page.getByRole('link', { name: 'vperm-2' }).click();
  await expect(page).toHaveURL(/#\/explore\?.*kernel=vperm-2.*key=abab/);
  await expect(page.getByRole('combobox', { name: 'Kernel', exact: true })).toHaveValue('vperm-2');
});
