/** The later lessons, by keyboard. The answers were worked out from the tasks, not from the solutions. */
import type { Locator, Page } from '@playwright/test';
import { expect, expectUsableByAll, settled, test } from './fixtures.ts';

const figure = (page: Page, name: string) => page.getByRole('figure', { name });

async function open(page: Page, lesson: string) {
  await page.goto(`#/learn/${lesson}`);
  await expect(page.locator('[data-exercise]').first().getByRole('textbox')).toBeVisible();
  await settled(page);
}

/** Replaces the answer, or with `append` adds to it, runs it, and expects this in the verdict. */
async function answer(page: Page, text: string, verdict: string, append = false) {
  const exercise = page.locator('[data-exercise]').first();
  await exercise.getByRole('textbox').press(append ? 'ControlOrMeta+End' : 'ControlOrMeta+a');
  await page.keyboard.insertText(text);
  await exercise.getByRole('button', { name: 'Run', exact: true }).press('Enter');
  await expect(exercise).toContainText(verdict);
}

const toEnd = (within: Locator, name: string) => within.getByRole('slider', { name }).press('End');
const choose = (within: Locator, name: string) =>
  within.getByRole('radio', { name }).press('Space');
const lines = (text: string) => `${text.replaceAll('; ', '\n')}\n`;

test.afterEach(({ page }) => expectUsableByAll(page));

test('lesson 8: a table and a branch give the key away, and the others do not', async ({
  page,
}) => {
  await open(page, 'leaks');
  const spy = figure(page, 'A spy on the cache').nth(1);
  await toEnd(spy, 'Blocks seen');
  await expect(spy).toContainText('The spy knows 64 of');
  await spy.getByRole('checkbox').press('Space');
  await expect(spy).toContainText('The spy knows 16 of');
  await choose(spy, 'bitslice-8');
  await expect(spy).toContainText('The spy knows 0 of');

  const stopwatch = figure(page, 'A spy with a stopwatch');
  await expect(stopwatch).toContainText('80 cycles');
  await stopwatch.getByRole('button', { name: 'key, bit 7' }).press('Enter');
  await expect(stopwatch).toContainText('82 cycles');
  await choose(stopwatch, 'Skip one at a time');
  await expect(stopwatch).toContainText('104 cycles');

  await answer(page, '08c', 'the left digit of block 9a5 touches line X, but line W was seen');
  await answer(page, 'C8C', 'Passed.');
});

test('lesson 8: statistics take half of an AES key from tables, and none from slices', async ({
  page,
}) => {
  await open(page, 'leaks');
  const spy = figure(page, 'A spy on the cache').last();
  await expect(spy).toContainText('After 1 encryption, the spy knows 0 of');
  // Each step of Play is on show for a moment only, so the test moves the clock.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await spy.getByRole('button', { name: 'Play' }).press('Enter');
  await expect(spy).toContainText('After 2 encryptions');
  await settled(page);
  await page.clock.runFor(600);
  await expect(spy).toContainText('After 4 encryptions');
  await spy.getByRole('button', { name: 'Pause' }).press('Enter');
  await page.clock.resume();
  await spy.getByRole('radio', { name: '0', exact: true }).press('Space');
  await spy.getByRole('slider', { name: 'Encryptions' }).fill('10');
  await spy.getByRole('checkbox', { name: 'Show the hidden key' }).press('Space');
  await expect(spy).toContainText('After 1,024 encryptions, the spy knows 64 of');
  await expect(spy).toContainText('64 right, 0 wrong');
  await choose(spy, 'bitslice-8');
  await expect(spy).toContainText('After 1,024 encryptions, the spy knows 0 of');
  await settled(page);
});

test('lesson 9: a table built from constants', async ({ page }) => {
  await open(page, 'shuffles');
  const index = figure(page, 'An index that is too large');
  await index.getByRole('button', { name: 'index, bit 4' }).press('Enter');
  await expect(index).toContainText('They differ');
  const doublings = [1, 2, 4].map(
    (n) => `t = (S${n} >> 3) & ONES; S${2 * n} = ((S${n} & SEVENS) << 1) ^ (t << 1) ^ t; `,
  );
  const table = `${doublings.join('')}y = swizzle(((S8 ^ S1) << 4) ^ S4 ^ S2 ^ 0x${'ab'.repeat(16)}, x)`;
  await answer(page, lines(table), 'it takes 2 operations', true);

  const twice = await page.getByRole('textbox').innerText();
  await answer(page, twice.replace('y = swizzle(S1, x)', ''), 'Passed.');
});

test('lesson 10: shared XORs', async ({ page }) => {
  await open(page, 'linear-layer');
  await toEnd(figure(page, 'The matrix, bit by bit'), 'XORs');
  await expect(figure(page, 'The matrix, bit by bit')).toContainText('Finished: 16 of the 16');
  const shared = 't = d^e; y0 = t^a; y1 = t^b; y2 = y1^f; y3 = y2^c; y4 = y2^d; y5 = y4^c';
  await answer(page, lines(shared), 'in 7 gates');
});

test('lesson 11: more devices fill the lanes of a serial mode', async ({ page }) => {
  await open(page, 'workloads');
  const lanes = figure(page, 'Filling eight lanes');
  await expect(lanes).toContainText('6 blocks in 6 batches');
  await toEnd(lanes, 'Devices');
  await expect(lanes).toContainText('48 blocks in 6 batches');
  await answer(page, lines('blocks: 262; devices: 106'), 'Too few blocks');
  await answer(page, lines('blocks: 263; devices: 106'), 'Passed.');
});

test('lesson 12: a right answer fails while its time leaks', async ({ page }) => {
  await open(page, 'eight-bits');
  const sbox = figure(page, 'Eight S-boxes on an ATtiny85');
  await toEnd(sbox, 'Instruction');
  await expect(sbox).toContainText('Out come 3 e f 8 9 0 a d');
  const key = [0, 1, 2, 3].map((bit) => `sbrc r24, ${bit}; com r${16 + bit}`).join('; ');
  const gates =
    'mov r0, r18; or r0, r19; eor r17, r0; mov r0, r17; and r0, r19; eor r18, r0; ' +
    'mov r0, r18; and r0, r16; eor r19, r0; mov r0, r19; and r0, r17; eor r16, r0';
  await answer(page, lines(`tst r24; breq on; ${key}; on:; ${gates}`), 'the time leaks');
  await answer(page, lines(`${key}; ${gates}`), 'in 20 cycles');
});

test('lesson 13: a design and its count', async ({ page }) => {
  await open(page, 'other-slices');
  await toEnd(figure(page, 'Steps as lanes'), 'Steps');
  await expect(figure(page, 'Steps as lanes')).toContainText('the result is wrong');
  const round =
    'mov r17, r16; lsl r17; and r17, r16; lsr r17; lsr r17; lsr r17; mov r18, r16; swap r18; lsr r18; ' +
    'eor r17, r18; com r17; andi r17, 7; lsl r16; lsl r16; lsl r16; or r16, r17';
  const program = (cycles: number) =>
    lines(`.equ CYCLES, ${cycles}; ldi r25, 18; round:; ${round}; dec r25; brne round`);
  await answer(page, program(324), '324 is too few cycles');
  await answer(page, program(342), 'Passed.');
});

test('lesson 14: a DES key is found, and digits are added', async ({ page }) => {
  await open(page, 'classics');
  const search = figure(page, 'Search for a DES key');
  await search.getByRole('button', { name: 'Search' }).press('Enter');
  await expect(search).toContainText('Found in batch');
  const cell = (name: string) => search.getByRole('row', { name }).getByRole('cell');
  await expect(cell('its output')).toHaveText(await cell('ciphertext').innerText());
  await search.getByRole('button', { name: 'Another key' }).press('Enter');
  await expect(search).not.toContainText('Found in batch');
  const adder = 't = (al | bh) ^ (ah | bl); rl = (ah | bh) ^ t; rh = (al | bl) ^ t';
  await answer(page, lines(adder), 'in 7 gates');
});

test('lesson 15: a cover runs on CRISP', async ({ page }) => {
  await open(page, 'crisp');
  await answer(page, lines('lut t3 t8 t1 t4 t5; lut t6 y1 t2; lut t7 y0 t0 y2'), 'needs 5 inputs');
  await answer(page, lines('lut t3 t8 t1 t4; lut t6 t5 y1 t2; lut t7 y0 t0 y2'), 'Passed.');
  await expect(page.locator('[data-exercise]').first()).toContainText('ulut r10, r11');
});

test('lesson 16: a whole cipher, with no slice moved', async ({ page }) => {
  await open(page, 'your-cipher');
  const step = (to: number, a: number, op: string, b: number) =>
    `mov r24, \\x${a}; ${op} r24, \\x${b}; eor \\x${to}, r24`;
  const sbox = [
    step(2, 3, 'and', 0),
    step(0, 2, 'or', 1),
    step(1, 0, 'or', 3),
    step(3, 1, 'or', 2),
  ];
  const addKey = (rs: number[]) => rs.map((r, bit) => `eor r${r}, r${bit}`).join('; ');
  const round = (rs: number[]) => `${addKey(rs)}; sbox ${rs.slice(0, 4)}; sbox ${rs.slice(4)}`;
  const home = [16, 17, 18, 19, 20, 21, 22, 23];
  const first = `.macro sbox x0, x1, x2, x3; ${sbox.join('; ')}; .endm; ${round(home)}`;
  await answer(page, lines(first), 'after the S-boxes of round 1');
  const rest = [round([16, 19, 22, 21, 20, 17, 23, 18]), round([16, 21, 23, 17, 20, 19, 18, 22])];
  await answer(page, lines([...rest, addKey(home)].join('; ')), 'in 104 cycles', true);
});

test('lesson 18: the layout comes home, and a slice catches up', async ({ page }) => {
  await open(page, 'fixslicing');
  const slices = figure(page, 'slices after the permutation').last();
  await choose(slices, '4');
  await expect(slices).toContainText('takes 3 operations, and leaves the nibbles in order again');
  const three = 'y = rotl(x & 0x1111, 8); y |= rotl(x & 0x2222, 9); y |= rotl(x & 0x4444, 1)';
  await answer(page, lines(three), 'Bit 3 of x goes to nibble 8');
  await answer(page, 'y |= rotr(x & 0x8888, 2)', 'in 11 operations', true);
});

test('lesson 19: Ascon’s round on even and odd bits', async ({ page }) => {
  await open(page, 'ascon');
  const halves = figure(page, 'One word in two registers');
  await choose(halves, 'even and odd');
  await expect(halves).toContainText('The new odd half is rotr(even, 2)');

  const even = `e0 ^= e4; e4 ^= e3; e2 ^= e1; te0 = e0 ^ (~e1 & e2); te1 = e1 ^ (~e2 & e3)
    te2 = e2 ^ (~e3 & e4); te3 = e3 ^ (~e4 & e0); te4 = e4 ^ (~e0 & e1)
    te1 ^= te0; te0 ^= te4; te3 ^= te2; te2 = ~te2`;
  const first = `e2 ^= 9; o2 ^= 12; ${even}; ${even.replaceAll('e', 'o')}
    e0 = te0 ^ rotr(to0, 9) ^ rotr(te0, 14); o0 = to0 ^ rotr(te0, 10) ^ rotr(to0, 14)`;
  await answer(page, lines(first), 'Right so far: e0 and o0.');
  const rest = `e1 = te1 ^ rotr(to1, 30) ^ rotr(to1, 19); o1 = to1 ^ rotr(te1, 31) ^ rotr(te1, 20)
    e2 = te2 ^ to2 ^ rotr(te2, 3); o2 = to2 ^ rotr(te2, 1) ^ rotr(to2, 3)
    e3 = te3 ^ rotr(te3, 5) ^ rotr(to3, 8); o3 = to3 ^ rotr(to3, 5) ^ rotr(te3, 9)
    e4 = te4 ^ rotr(to4, 3) ^ rotr(to4, 20); o4 = to4 ^ rotr(te4, 4) ^ rotr(te4, 21)`;
  await answer(page, lines(rest), 'in 85 operations', true);
});
