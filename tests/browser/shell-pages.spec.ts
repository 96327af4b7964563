/** What must hold for every page. A new page is tested here as soon as it has a route. */
import { existsSync, readdirSync } from 'node:fs';
import type { PageRoute } from '../../web/shell/page-route.ts';
import { expect, expectUsableByAll, settled, test } from './fixtures.ts';

const folder = new URL('../../web/pages/', import.meta.url);
const routes: PageRoute[] = await Promise.all(
  readdirSync(folder)
    .map((name) => new URL(`${name}/route.ts`, folder))
    .filter((file) => existsSync(file))
    .map(async (file) => (await import(file.href)).route),
);

for (const { path } of routes.filter((route) => !route.bare)) {
  test(`#${path} passes axe in both themes and fits a phone`, async ({ page }) => {
    await page.goto(`#${path}`);
    await settled(page);
    await expect(page.locator('h1')).not.toHaveText('No such page');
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
