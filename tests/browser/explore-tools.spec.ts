/** The explorer's links, its exports, and debugging somebody's implementation. */
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { vectorsOf } from '../vectors/index.ts';
import {
  bitsOfHex,
  button,
  caption,
  clickCell,
  openExplorer,
  stateFigure,
} from './explore-drawn.ts';
import { expect, expectUsableByAll, pick, settled, test } from './fixtures.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const vector = vectorsOf('present-80').at(-1)!;
const INPUT = `key=${vector.key}&data=${vector.plaintext}`;

async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path());
}

test('a link restores the exact view in a new profile; back and forward work', async ({
  page,
  browser,
}) => {
  await openExplorer(page, 'at=state.4.key');
  await pick(page.getByLabel('Kernel'), 'bitslice-32');
  await settled(page);
  await clickCell(stateFigure(page), 'registers', 700);
  await button(page, 'Flip it in the input').click();
  await button(page, 'Zoom').click();
  await button(page, 'Step by operation').click();
  await button(page, 'Step forward').click();
  await expect(page).toHaveURL(/op=1\.xor/);
  await settled(page);
  const view = (of: Page) =>
    of
      .locator('canvas')
      .evaluateAll((all) => all.map((canvas) => JSON.stringify(Reflect.get(canvas, 'scene'))));

  expect(await view(page)).toContainEqual(expect.stringContaining('registers'));
  const fresh = await browser.newPage({ viewport: page.viewportSize() });
  await fresh.goto(page.url());
  await expect(caption(fresh)).toHaveText((await caption(page).textContent())!);
  await expect.poll(() => view(fresh)).toEqual(await view(page));
  await fresh.close();

  for (let i = 0; i < 4; i++) await page.goBack();
  await expect(page.getByLabel('Kernel')).toHaveValue('bitslice-8');
  await page.goForward();
  await expect(page.getByLabel('Kernel')).toHaveValue('bitslice-32');
  await expect(caption(page)).toContainText('Round 4, round key.');
});

test('a damaged link says what is wrong, and an operation that is gone leaves its layer', async ({
  page,
}) => {
  const damaged = {
    'kernel=bitslice-9': 'unknown kernel "bitslice-9"',
    'key=0011': 'a PRESENT-80 key is 20 hex digits; this has 4',
    'at=state.3.mix': 'unknown layer "mix"',
    'at=state.77.sbox': 'this cipher has no step state.77.sbox',
    'follow=state.64': 'this value has 64 bits, and no bit 64',
    'flip=<b>': 'expected a value like state.3.30, not "<b>"',
  };
  for (const [query, words] of Object.entries(damaged)) {
    await openExplorer(page, query);
    await expect(page.getByRole('status').filter({ hasText: 'damaged' })).toContainText(words);
    await expect(caption(page)).toContainText('Pack, stage 1 of 5');
  }
  for (const gone of ['99.xor', '0.swizzle']) {
    await openExplorer(page, `at=state.3.sbox&op=${gone}`);
    await expect(caption(page)).toContainText('Round 3, S-box layer. Each');
    await expect(page.getByText('damaged')).toBeHidden();
  }
});

test('the SVG and the PNG stand alone, and show the ciphertext', async ({ page, browser }) => {
  await openExplorer(page, `kernel=table-8&${INPUT}&at=state.0.unpack`);
  await button(page, 'Export').click();
  const [svg, png] = [String(await saved(page, 'SVG')), await saved(page, 'PNG')];

  const viewer = await browser.newPage();
  const seen = await viewer.evaluate(
    async ([svg, png]) => {
      const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
      const group = root.querySelector('[data-cells="blocks"]')!;
      const [left, top] = group
        .parentElement!.getAttribute('transform')!
        .match(/\d+/g)!
        .map(Number);
      const squares = [...group.innerHTML.matchAll(/M([\d.]+) ([\d.]+)/g)]
        .map(([, x, y]) => [left + Number(x) + 3, top + Number(y) + 3])
        .sort(([a], [b]) => a - b);
      const read = async (src: string) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const ratio = image.width / Number(root.getAttribute('width'));
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
        context.drawImage(image, 0, 0);
        const isSolid = ([x, y]: number[]) =>
          Math.min(...context.getImageData(x * ratio, y * ratio, 1, 1).data) < 160;
        return squares.map(isSolid).map(Number).join('');
      };
      const pictures = [
        `data:image/svg+xml,${encodeURIComponent(svg)}`,
        `data:image/png;base64,${png}`,
      ];
      return Promise.all(pictures.map(read));
    },
    [svg, png.toString('base64')],
  );
  await viewer.close();
  expect(seen).toEqual([bitsOfHex(vector.ciphertext), bitsOfHex(vector.ciphertext)]);
  expect(svg).toContain('PRESENT-80, table-8. Unpack');

  expect(String(await saved(page, 'Every step'))).toContain(
    `unpack,block,0,0x${vector.ciphertext}`,
  );
  expect(String(await saved(page, 'Every operation'))).toContain(',look-up,');
  await expectUsableByAll(page);
});

test('a projector and an export name what they show', async ({ page }) => {
  await openExplorer(page, `cipher=des&kernel=table&versus=bitslice-128&decrypt=1&present=1`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'DES, table and bitslice-128, decrypting',
  );
  await page.keyboard.press('Escape');
  await button(page, 'Export').click();
  expect(String(await saved(page, 'SVG'))).toMatch(/0011223344556677.*>table<.*>bitslice-128</s);

  await button(page, 'Side by side').click();
  await button(page, 'Close').click();
  const lines = page.getByRole('group', { name: /^Source of/ }).locator('[data-line]');
  const wrapped = () =>
    lines.evaluateAll((all) => all.filter((l) => l.clientHeight > 30).length / all.length);
  await expect(lines.first()).toBeVisible();
  expect(await wrapped()).toBeLessThan(1 / 3);
  await button(page, 'Wide').click();
  await expect.poll(wrapped).toBe(0);
});

test('fresh vectors pass the debugger, which finds what is done to them', async ({ page }) => {
  await openExplorer(page, '');
  await button(page, 'Export').click();
  const [[fresh], [other]] = [
    JSON.parse(String(await saved(page, 'Vectors as JSON'))),
    JSON.parse(String(await saved(page, 'Vectors as JSON'))),
  ];
  expect(fresh.key).not.toBe(other.key);

  await openExplorer(page, `key=${fresh.key}&data=${fresh.plaintext}`);
  await button(page, 'Debug').click();
  const tool = page.getByRole('region', { name: 'Debug my implementation' });
  const expectAnswer = async (text: string, answer: string | RegExp) => {
    await tool.getByRole('textbox').fill(text);
    await expect(tool).toContainText(answer);
  };
  await expectAnswer(fresh.ciphertext, 'Right. 1 value agrees');
  await expectAnswer(
    fresh.ciphertext.match(/../g).reverse().join(' '),
    /Wrong. The ciphertext differs.*revers/,
  );
  await expectAnswer(fresh.roundStates.join('\r\n'), 'Incomplete. Right so far: 31 values agree');
  await expectAnswer(fresh.roundKeys.slice(1).join('\n'), 'offset by one round');
  await expectAnswer('no numbers', 'no values found');
  await expectAnswer(
    ['My PRESENT', ...fresh.roundStates.with(4, other.roundStates[4])].join('\n'),
    'Line 6 is the first',
  );
  await expect(tool.getByRole('row').first()).toContainText('passed over: “My PRESENT”');
  await expect(tool.getByRole('row').nth(2)).toContainText(
    `${fresh.roundStates[1]} the state after round 2`,
  );
  await button(page, 'Show that step').click();
  await expect(caption(page)).toContainText('Round 5, bit permutation');
  await expectUsableByAll(page);

  await page.reload();
  await expect(tool).toContainText('Line 6 is the first');

  // A printout of another input is not blamed, and one click checks it.
  await expectAnswer(
    `Key: ${other.key}\nPlaintext: ${other.plaintext}\nCiphertext: ${other.ciphertext}`,
    'Incomplete. Line 1 was not checked: another key',
  );
  await button(page, 'Check against the printout’s input').click();
  await expect(tool).toContainText('Right.');
  await tool.getByLabel('Printout', { exact: true }).selectOption('Another printout');
  await expectAnswer(fresh.ciphertext, 'Wrong.');
  await tool.getByLabel('Printout', { exact: true }).selectOption('printout.txt');
  await expect(tool).toContainText('Right.');
});

test('Debug keeps to the first block, and its step keeps the followed bit', async ({ page }) => {
  await openExplorer(page, 'at=state.1.sbox&block=3&follow=state.30');
  await button(page, 'Debug').click();
  const tool = page.getByRole('region', { name: 'Debug my implementation' });
  await tool.getByRole('textbox').fill('Round 1 after pLayer: 0123456789abcdee');
  await expect(tool).toContainText('encrypt 0123456789abcdef');
  await button(page, 'Show that step').click();
  // The permutation sends bit 30 to 16 · 2 + 7.
  await expect(page).toHaveURL(/at=state.1.permutation.*block=3.*follow=state.39/);
  await tool.focus();
  await page.keyboard.press('Escape');
  await button(page, 'Debug').click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Debug')).toBeFocused();
});
