/** What must hold for every page. A new page or lesson is tested here as soon as it exists. */
import { expect, expectUsableByAll, settled, test } from './fixtures.ts';
import { lessonPaths, routes } from './site-map.ts';

const paths = [...routes.filter(({ bare }) => !bare).map(({ path }) => path), ...lessonPaths];

for (const path of paths) {
  test(`#${path} passes axe in both themes and fits a phone`, async ({ page }) => {
    await page.goto(`#${path}`);
    await settled(page);
    await expect(page.locator('h1')).not.toHaveText('No such page');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(page).toHaveTitle(/Bitslice Lab$/);
    await expectUsableByAll(page);
  });
}

test('the navigation lists the pages that exist, in their order', async ({ page }) => {
  const listed = routes.filter((route) => route.order).sort((a, b) => a.order! - b.order!);
  await page.goto('#/nowhere');
  const links = page.getByRole('navigation', { name: 'Pages' }).getByRole('link');
  await expect(links).toHaveText(listed.map((route) => route.title));
  await expect(page.getByRole('heading', { name: 'No such page' })).toBeVisible();
  await expectUsableByAll(page);
});
