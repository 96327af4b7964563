import { bitsOfHex, cellsOf, clickCell, drawnBits, stateFigure } from './explore-drawn.ts';
import { toHex } from '../../model/hex.ts';
import { seededRandom } from '../../model/random.ts';
import { expect, settled, test } from './fixtures.ts';

test('the figure starts as blocks and ends as their slices', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/');
  await settled(page);
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  const figure = stateFigure(page);
  const blocks = bitsOfHex(toHex(seededRandom('home').bytes(32 * 8)));
  expect(await drawnBits(figure, 'registers')).toBe(blocks);

  await page.getByRole('slider').press('End');
  await expect(page.getByText('A register holds one bit of')).toBeVisible();
  // Each 32-bit lane of each register is now one bit of all 32 blocks; a byte reads top bit first.
  const slices = Array.from({ length: 64 }, (_, bit) =>
    Array.from({ length: 32 }, (_, at) => blocks[64 * (at ^ 7) + bit]).join(''),
  );
  expect((await drawnBits(figure, 'registers')).match(/.{32}/g)!.sort()).toEqual(slices.sort());

  await clickCell(figure, 'registers', 7);
  await expect(page.getByText(/^Following block 0, .*: register 0, bit 0\.$/)).toBeVisible();
});

test('it moves by itself until it is paused, and leads into the lab', async ({ page }) => {
  await page.goto('#/');
  await settled(page);
  const places = async () =>
    (await cellsOf(stateFigure(page), 'registers')).map(({ y }) => y).join();
  const still = await places();
  await expect(page.getByRole('slider')).not.toHaveValue('0');
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('slider').fill('0.5');
  await expect.poll(places).not.toBe(still);

  const ways = page.getByRole('navigation', { name: 'Ways in' }).getByRole('link');
  await expect(ways).toHaveCount(
    await page.getByRole('navigation', { name: 'Pages' }).getByRole('link').count(),
  );
  await ways.filter({ hasText: /^Explore/ }).click();
  await expect(page.getByTestId('caption')).toContainText('Pack, stage 1');
});
