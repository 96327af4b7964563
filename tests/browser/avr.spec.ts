import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { vectorsOf } from '../vectors/index.ts';
import { expect, expectUsableByAll, settled, test } from './fixtures.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const shown = (page: Page, name: string) => page.getByRole('status', { name, exact: true });
const editorOf = (page: Page) => page.getByRole('textbox', { name: /^Source of/ });
const currentLine = (page: Page) => page.locator('.cm-mark-current:visible');
const register = (page: Page, name: string) =>
  page.getByLabel('Registers', { exact: true }).getByText(name, { exact: true }).locator('+ dd');

async function write(page: Page, text: string) {
  await editorOf(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

const open = (page: Page, name: string, text: string) =>
  page
    .getByLabel('Open a .S or .hex file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('steps through a build, into its headers and back, and its link keeps the place', async ({
  page,
}) => {
  const { key, plaintext, ciphertext } = vectorsOf('present-80').at(-1)!;
  await page.goto(`#/avr?cipher=present-80&build=bitslice-8&key=${key}&data=${plaintext}`);
  await expect(shown(page, 'Result')).toContainText('It matches PRESENT-80');
  await expect(shown(page, 'Ciphertext')).toHaveText(ciphertext);

  await press(page, 'Step');
  await expect(register(page, 'r16')).toHaveText('5f');
  await expect(editorOf(page)).toHaveAccessibleName('Source of program.inc');
  await expect(currentLine(page)).toContainText('out _SFR_IO_ADDR(SPL)');
  await press(page, 'Step back');
  await expect(register(page, 'r16')).toHaveText('00');
  await press(page, 'Step over');
  await expect(currentLine(page)).toContainText('pack_slices');
  await expect(shown(page, 'Cycles')).toHaveText('4');

  await page.getByText('movw ZL, XL').filter({ visible: true }).first().click();
  await page.keyboard.press('F9');
  for (let round = 0; round < 3; round++) await page.keyboard.press('F8');
  await expect(page.getByRole('tabpanel')).toContainText('Round 2, bit permutation');
  await expect(page.locator('[data-figure=state]')).toBeVisible();
  const cycles = await shown(page, 'Cycles').textContent();
  await expect(page).toHaveURL(/at=2\.permutation/);
  await page.reload();
  await expect(shown(page, 'Cycles')).toHaveText(cycles!);
});

test('an edit is judged, compared, kept over a reload, and can be taken back', async ({ page }) => {
  await page.goto('#/avr?cipher=present-80&build=table');
  await settled(page);
  await currentLine(page).click();
  await page.keyboard.press('End');
  await page.keyboard.insertText('\nldi r1, 0');
  await expect(page.locator('.cm-problem')).toContainText('r16');
  await page.keyboard.type(', 0');
  await expect(page.locator('.cm-problem')).toContainText('this has 3');
  await expect(page.locator('.cm-faulty')).toHaveText('ldi r1, 0, 0');

  await page.keyboard.press('Shift+Home');
  await page.keyboard.insertText('lds r0, key $ sbrc r0, 0 $ lpm');
  await expect(shown(page, 'Result')).toContainText(
    /It matches.*depend on the input.*original.*\(\+4\)/,
  );
  await page.keyboard.insertText(' $ sts data, r0');
  await expect(shown(page, 'Result')).toContainText('does not match PRESENT-80');

  await page.reload();
  await expect(shown(page, 'Result')).toContainText('does not match PRESENT-80');
  await press(page, 'Restore original');
  await expect(shown(page, 'Result')).toContainText('It matches');
  await editorOf(page).press('ControlOrMeta+z');
  await expect(shown(page, 'Result')).toContainText('does not match PRESENT-80');
});

test('a new program works with storage denied, stops at the limit, and traps no key', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
  await page.goto('#/avr');
  await press(page, 'New program');
  await expect(page.getByText('Not saved')).toBeVisible();
  await expect(shown(page, 'Result')).toContainText('It ends at break');
  await press(page, 'Run');
  await expect(register(page, 'r17')).toHaveText('0f');

  await write(page, '1: nop\nrjmp 1b');
  await expect(page.locator('.cm-problem')).toContainText('still running after 1,000,000 cycles');
  await write(page, '.def temp = r16\n<img src=x>');
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText(/Line 1.*#define/);
  await expectUsableByAll(page);
  await editorOf(page).press('Tab');
  await expect(editorOf(page)).not.toBeFocused();
});

test('its own self-test, opened as a HEX file, sets the pin; a damaged file is named', async ({
  page,
}) => {
  await page.goto('#/avr?example=sbox-look-up');
  await expect(page.getByRole('row', { name: /S-boxes by gates/ })).toContainText('304');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Self-test HEX'),
  ]);
  await expect(page.getByText('In the simulator it passes')).toBeVisible();
  const hex = await readFile(await download.path(), 'utf8');

  await open(page, 'bad.hex', hex.replace(/^:10/, ':11'));
  await expect(page.getByRole('alert')).toContainText('bad.hex was not opened: line 1');
  await open(page, 'test.hex', hex.toLowerCase().replaceAll('\n', '\r\n'));
  await expect(shown(page, 'Result')).toContainText('It ends in a jump to itself');
  await press(page, 'Run');
  await expect(currentLine(page)).toContainText('rjmp .-2');
  await page.getByRole('tab', { name: 'I/O' }).click();
  await expect(page.getByTitle('0x0038, PORTB')).toHaveText('01');

  await press(page, 'Delete');
  await press(page, 'Undo');
  await expect(page.getByLabel('Program', { exact: true })).toHaveValue('test.hex');
});
