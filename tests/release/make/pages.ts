/** A link to every lesson, cipher, paper and figure, with the heading that it opens on. */
import { figureNames, lessonPaths } from '../../browser/site-map.ts';
import { onSite, settled, write } from './checkout.ts';

export const makePages = () =>
  onSite(async (page) => {
    const visits: object[] = [];
    const open = async (link: string) => {
      await page.goto('about:blank');
      await page.goto(link);
      await settled(page);
    };
    const pathsUnder = async (list: string) => {
      await open(list);
      const paths = await page
        .locator(`a[href^="${list}/"]`)
        .evaluateAll((links) => links.map((link) => link.getAttribute('href')!.slice(1)));
      if (paths.length === 0) throw new Error(`${list} links to no page under it`);
      return paths;
    };
    const ciphers = await pathsUnder('#/learn/ciphers');
    const papers = await pathsUnder('#/papers');
    const figures = figureNames.map((name) => `/embed/figure/${name}`);
    for (const path of new Set([
      '/',
      '/learn',
      '/learn/ciphers',
      '/homework',
      '/papers',
      ...papers,
      ...lessonPaths,
      ...ciphers,
      ...figures,
    ])) {
      await page.goto('about:blank');
      await page.goto(`#${path}`);
      const heading = await page.locator('h1').textContent();
      visits.push({ link: `#${path}`, heading, shows: [] });
    }

    // The key of a tool's figure comes from its title, so a new title would lose its embeds.
    for (const tool of ['explore', 'compare', 'avr', 'sbox', 'crisp']) {
      await open(`#/${tool}`);
      for (const button of await page
        .getByRole('figure')
        .getByRole('button', { name: /^Embed/ })
        .all()) {
        await button.press('Enter');
        const dialog = page.getByRole('dialog');
        const html = await dialog.getByLabel('HTML for your page').inputValue();
        const [link] = /#\/embed\/[^"]+/.exec(html)!;
        await dialog.evaluate((shown: HTMLDialogElement) => shown.close());
        await page.locator('dialog').waitFor({ state: 'detached' });
        visits.push({ link: link.replaceAll('&amp;', '&'), shows: [], figures: 1 });
      }
    }
    write('pages.json', visits);
  });
