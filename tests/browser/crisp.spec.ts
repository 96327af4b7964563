import type { Page } from '@playwright/test';
import { expect, expectUsableByAll, settled, test } from './fixtures.ts';
import { write } from './typing.ts';

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const status = (page: Page, text: string | RegExp) =>
  page.getByRole('status').filter({ hasText: text });

test('flipping a table entry changes the lanes that read it, and the link keeps it', async ({
  page,
}) => {
  await page.goto('#/crisp');
  await button(page, 'LUT0, entry 0').click();
  await expect(status(page, /Lane 16 spells 0000.*p = 1 and q = 0/)).toBeVisible();
  await page.getByRole('radio', { name: /^Lane 16 / }).press('ArrowLeft');
  await expect(status(page, 'Lane 17 spells 0001')).toBeVisible();
  await expect(page).toHaveURL(/lut0=26011/);
  await page.reload();
  await page.getByLabel('Tables', { exact: true }).selectOption('1');
  await button(page, 'Undo').click();
  await expect(page.getByText('clut0 0x659b')).toBeVisible();
});

test('GRP sorts a typed permutation, and says what is wrong with a bad one', async ({ page }) => {
  await page.goto('#/crisp?view=grp');
  const field = page.getByLabel('Where each bit must go');
  await field.fill('3 2 1 0 7 6 5 4');
  await expect(
    page.getByRole('img', { name: '3 2 1 0 7 6 5 4; then 7 6 5 4 3 2 1 0' }),
  ).toBeVisible();
  await field.fill('3 3 1 0 7 6 5 4');
  await expect(page.getByText('position 3 is there twice')).toBeVisible();
  await expect(page.locator('[inert] svg[role=img]')).toBeAttached();
  await expect(button(page, 'Copy link')).toBeDisabled();
  await button(page, 'Rotate').click();
  await button(page, 'Shuffle').click();
  await button(page, 'Undo').click();
  await expect(field).toHaveValue('3 3 1 0 7 6 5 4');
  await page.getByRole('radio', { name: '32' }).check();
  await button(page, 'Reverse').click();
  await button(page, 'Step back').click();
  await expect(status(page, 'After 4 of 5 GRPs')).toBeVisible();
  await expectUsableByAll(page);
});

test('a linked netlist gets its cover, and its program runs in the stepper', async ({ page }) => {
  const netlist = 'y0 = (x0 & x1) | (x2 & x3)\ny1 = x0 ^ x1 ^ x2';
  await page.goto(`#/crisp?v=1&view=cover&circuit=yours&${new URLSearchParams({ netlist })}`);
  await expect(status(page, '5 gates become 1 ULUT.')).toBeVisible();
  await settled(page);
  await expectUsableByAll(page);
  await button(page, 'With LUTs: 14 cycles').click();
  await button(page, 'Run').click();
  await expect(status(page, 'Halted after 14 cycles')).toBeVisible();
  await expect(page.getByRole('row', { name: /^outputs/ })).toContainText('f888f888 96969696');
  await page.goBack();
  await expect(status(page, '5 gates become 1 ULUT.')).toBeVisible();
  await write(page, 'Netlist', 'y0 = x0 &');
  await expect(page.getByRole('alert')).toContainText('Line 1');
  await expect(page.getByText('Out of date.')).toBeVisible();
});

test('the editor steps both ways, stops at a breakpoint and names mistakes', async ({ page }) => {
  await page.goto('#/crisp?view=editor');
  const register = page.getByRole('definition').nth(1);
  await settled(page);
  await write(page, 'CRISP assembly', 'li r1, 3\nagain: addi r1, r1, -1\nbne r1, r0, again\nhalt');
  await expect(status(page, 'Cycle 0 of 16')).toBeVisible();
  await button(page, 'Step').click();
  await button(page, 'Step').click();
  await expect(register).toHaveText('00000002');
  await button(page, 'Step back').click();
  await expect(register).toHaveText('00000003');
  await expectUsableByAll(page);

  await page.getByRole('textbox', { name: 'CRISP assembly' }).getByText('bne').click();
  await page.keyboard.press('F9');
  for (const value of ['00000002', '00000001']) {
    await settled(page);
    await button(page, 'Run').click();
    await expect(register).toHaveText(value);
  }
  await expect(page).toHaveURL(/step=4/);
  await page.reload();
  await expect(register).toHaveText('00000001');

  await write(page, 'CRISP assembly', 'halt\nulut r1, r2');
  await expect(page.getByRole('alert')).toContainText('Line 2: "ulut p, q, a, b, c, d" takes 6');
  await write(page, 'CRISP assembly', 'again: jmp again');
  await expect(page.getByRole('alert')).toContainText('no "halt" within 1,000,000');
});

test("a case study's row gives the cycles that its program takes in the stepper", async ({
  page,
}) => {
  await page.goto('#/crisp?view=results');
  const row = page.getByRole('row', { name: /Serpent with LUTs/ });
  await expect(row.getByRole('cell').nth(1)).toHaveText('922', { timeout: 60_000 });
  await expect(page.getByRole('figure', { name: /^Table \d/ })).toHaveCount(7);
  await expectUsableByAll(page);
  const cycles = await row.getByRole('cell').first().innerText();
  await row.getByRole('link').click();
  await button(page, 'Run').click();
  await expect(status(page, `Halted after ${cycles} cycles`)).toBeVisible();
});
