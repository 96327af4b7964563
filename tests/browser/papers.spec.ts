import type { Page } from '@playwright/test';
import { PAPERS } from '../../tools/papers/catalogue.ts';
import { expect, expectUsableByAll, settled, test } from './fixtures.ts';
import { lessonPaths } from './site-map.ts';

const claim = (page: Page, id: string) => page.locator(`[data-claim="${id}"]`);
const verdict = (page: Page, id: string) => claim(page, id).locator('[data-verdict]');
const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true });

for (const { id, name } of PAPERS) {
  test(`${name} has its claims counted, and each link leads somewhere`, async ({ page }) => {
    test.slow();
    await page.goto('#/papers');
    await page.getByRole('link', { name }).click();
    await expect(page).toHaveURL(new RegExp(`#/papers/${id}$`));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await settled(page);
    await expect(page.locator('[data-verdict]').first()).toHaveText(/Agrees|Better here|Differs/);
    await expectUsableByAll(page);

    const links = await page
      .locator('article a')
      .evaluateAll((all) => all.map((link) => link.getAttribute('href')!));
    // A lesson's address needs no visit to be checked, and lessons are slow to open.
    for (const link of new Set(links)) {
      if (link.startsWith('#/learn/')) {
        expect(lessonPaths).toContain(link.slice(1));
        continue;
      }
      await page.goto('#/nowhere');
      await expect(page.locator('h1')).toHaveText('No such page');
      await page.goto(link);
      await expect(page.locator('h1'), link).not.toHaveText('No such page');
      await expect(page.getByText('link is damaged'), link).toHaveCount(0);
    }
  });
}

test('a timing waits to be asked for, and only a whole run gives verdicts', async ({ page }) => {
  await page.goto('#/papers/matsuda-moriai?v=1&seconds=600');
  await expect(verdict(page, 'beats-aes')).toHaveText('Not measured yet');
  await expect(claim(page, 'speed')).toContainText('4.73');
  await page.getByRole('button', { name: 'Measure on this machine' }).click();
  await expect(verdict(page, 'beats-aes')).toHaveText('Measuring…');
  await page.getByRole('button', { name: 'Cancel' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Measure again' })).toBeFocused();
  await expect(verdict(page, 'beats-aes')).toHaveText('Not measured yet');

  await page.goto('about:blank');
  await page.goto('#/papers/matsuda-moriai?v=1&seconds=1');
  await page.getByRole('button', { name: 'Measure on this machine' }).click();
  await expect(verdict(page, 'beats-aes')).toHaveText(/Agrees|Differs/);
  await expect(verdict(page, 'speed')).toHaveText('Cannot be tested here');
  const figures = await claim(page, 'speed').innerText();
  expect(figures).toMatch(/4\.73\s+[\d.]+\s+not comparable/);
  await tab(page, 'Cloud').click();
  await tab(page, 'Claims').click();
  await expect(claim(page, 'speed')).toHaveText(figures, { useInnerText: true });
});

test('a released link or embed of a paper’s view opens it, and Back leaves it', async ({
  page,
}) => {
  await page.goto('#/bench?v=1&view=class');
  await expect(page.getByRole('tab')).toHaveText(['Speed', 'All cores', 'Class results']);
  await page.goto('#/bench?v=1&view=model&parameters=x5650');
  await expect(page).toHaveURL(/#\/papers\/benadjila\?v=1&view=model&parameters=x5650$/);
  await expect(tab(page, 'Cost model')).toHaveAttribute('aria-selected', 'true');
  await page.goBack();
  await page.getByRole('link', { name: 'the papers', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Papers');

  await page.goto(
    '#/embed/bench?v=1&view=model&parameters=x5650&figure=the-model-parameters-in-cycles',
  );
  await expect(page.getByRole('figure')).toHaveCount(1);
  await expect(page.getByRole('figure')).toContainText('t_packKS');
  await expect(page.getByRole('navigation')).toHaveCount(0);
});

test('CRISP and its paper lead to each other, and an unknown paper is no page', async ({
  page,
}) => {
  await page.goto('#/crisp');
  await page.getByRole('link', { name: /the paper by Grabher/ }).click();
  await tab(page, 'Case studies').click();
  await expect(page.getByRole('heading', { name: 'How cycles are counted' })).toBeVisible();
  await tab(page, 'Claims').click();
  await page.getByRole('link', { name: 'Run the CRISP processor' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The CRISP processor');
  await page.goto('#/papers/nobody');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('No such page');
});
