/** Links, files and stored work of each release, opened on today's site. */
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { isInC } from '../../content/exercises/in-c.ts';
import { answerTo, dropFiles, exercise, saveWith } from '../browser/classroom.ts';
import { expect, settled, test } from '../browser/fixtures.ts';
import { onPage } from './on-page.ts';
import { releases, rowsOf } from './releases.ts';

/** A link, and things that the release showed there because of its state. */
interface Visit {
  link: string;
  /** A button to press first. */
  press?: string;
  /** Files to drop first, one at a time, by name and text. */
  drops?: [string, string][];
  shows: string[];
  hides?: string[];
  heading?: string;
  /** An option of some list. */
  offers?: string;
  /** The file that "Save hand-in" must give again. */
  handIn?: string;
  /** The number of figures in sight, for an embed of one figure of a page. */
  figures?: number;
}

/** A release's files are never edited. Where a page now has other words for a thing, they go here. */
const REWORDED: Record<string, string> = {
  'Turn the blocks on their side.': 'Put every bit to work.',
  '[yours]': '[link:]',
  '[typed]': '[link:]',
  // Debug's field is an editor, whose lines are text.
  '[0123456789abcdef fedcba9876543210]': '0123456789abcdef\nfedcba9876543210',
};

/** The same for the links that hold a text. The workshop knows this table by its name. */
const REWORDED_FOR: Record<string, Record<string, string>> = {
  'table:1,a,4,c,6,f,3,9,2,d,b,7,5,0,8,e': { '[table]': '[gift-sbox]' },
};

const choose = (page: Page, files: string[]) =>
  page.locator('input[type=file]').setInputFiles(files);

async function expectShown(
  page: Page,
  { link, press, drops = [], shows, hides = [], heading, offers, figures }: Visit,
) {
  await page.goto('about:blank');
  await page.goto(link);
  if (press) await page.getByRole('button', { name: press, exact: true }).click();
  for (const [name, text] of drops) {
    await dropFiles(page, { [name]: text });
    await settled(page);
  }
  const own = Object.entries(REWORDED_FOR).find(([part]) => link.includes(part))?.[1];
  const wanted = shows.map((text) => own?.[text] ?? REWORDED[text] ?? text);
  const amiss = async () => {
    const shown = (await onPage(page)).join('\n');
    return [
      ...wanted.filter((text) => !shown.includes(text)),
      ...hides.filter((text) => shown.includes(text)),
    ];
  };
  await expect.poll(amiss, { message: link, intervals: [50, 100] }).toEqual([]);
  if (heading) await expect(page.locator('h1'), link).toHaveText(REWORDED[heading] ?? heading);
  if (offers) await expect(page.getByRole('option', { name: offers }), link).toBeAttached();
  if (figures) await expect(page.getByRole('figure'), link).toHaveCount(figures);
  await expect(page.getByText(/link is damaged|No such page/), link).toHaveCount(0);
  await expect(page.getByRole('alert'), link).toHaveCount(0);
}

for (const release of releases) {
  test.describe(`release ${release.name}`, () => {
    const pageOf = ({ link }: Visit) => /^#\/(embed\/figure|\w*)/.exec(link)![0];
    const visits = ['pages.json', 'links.json'].flatMap(release.list<Visit>);
    for (const name of new Set(visits.map(pageOf))) {
      test(`its links to ${name} show their state`, async ({ page }) => {
        test.slow();
        for (const visit of visits) if (pageOf(visit) === name) await expectShown(page, visit);
      });
    }

    test('what it stored in the browser is shown, and stays whole', async ({ page }) => {
      test.slow();
      const records: Record<string, string> = JSON.parse(release.text('storage.json'));
      await page.addInitScript((records) => {
        if (location.host && localStorage.length === 0) Object.assign(localStorage, records);
      }, records);
      for (const visit of release.list<Visit>('storage-links.json')) {
        await expectShown(page, visit);
        if (!visit.handIn) continue;
        const { student, answers } = JSON.parse(release.text(visit.handIn));
        await page.getByRole('button', { name: `Continue as ${student.name}` }).click();
        const saved = JSON.parse((await saveWith(page, 'Save hand-in')).text);
        expect(saved).toMatchObject({ student, answers });
      }
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
      // No page shows what was set aside, so it must at least still be there.
      const setAside = Object.entries(records).filter(([key]) => key.includes(':unread/'));
      expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(
        Object.fromEntries(setAside),
      );
    });

    test('its hand-ins get the marks that it gave them', async ({ page }) => {
      const files = release.filesIn('hand-ins');
      await page.goto('#/teach?v=1&tab=grade');
      await page.getByLabel('Paste the link').fill(release.lines('assignment.txt')[0]);
      await choose(page, files);
      await expect(page.getByText(`Graded ${files.length} of ${files.length}`)).toBeVisible();
      const { text } = await saveWith(page, 'Save CSV');
      expect(rowsOf(text)).toMatchObject(rowsOf(release.text('grades.csv')));
    });

    test('its hand-ins load as homework, with every answer', async ({ page }) => {
      const grades = rowsOf(release.text('grades.csv'));
      await page.goto('#/homework');
      const inC = Object.keys(grades[0]).find(isInC);
      if (inC) {
        // Loading a hand-in runs its C only once Run has fetched the compiler.
        test.slow();
        await choose(page, [release.path('hand-ins/all-right.json')]);
        await exercise(page, inC).getByRole('button', { name: /^Run/ }).click();
        await expect(exercise(page, inC)).toContainText('Passed.', { timeout: 90_000 });
      }
      for (const file of release.filesIn('hand-ins')) {
        const { assignment, student, answers } = JSON.parse(readFileSync(file, 'utf8'));
        const grade = grades.find(({ id }) => id === student.id);
        await choose(page, [file]);
        await expect(page.getByText(`earn ${grade.score} of ${grade['out of']} `)).toBeVisible();
        await settled(page);
        for (const id of Object.keys(answers)) {
          await expect(answerTo(page, id)).toBeVisible();
          const solved = exercise(page, id).getByText('Solved', { exact: true });
          await expect(solved, id).toHaveCount(grade[id] === '0' ? 0 : 1);
        }
        const saved = JSON.parse((await saveWith(page, 'Save hand-in')).text);
        expect(saved).toMatchObject({ assignment, student, answers });
      }
    });

    test('its result files open as class results, with every reading', async ({ page }) => {
      const files = release.filesIn('results');
      await page.goto('#/bench?v=1&view=class');
      await choose(page, files);
      await expect(page.getByRole('button', { name: `Clear ${files.length} files` })).toBeVisible();
      const { text } = await saveWith(page, 'CSV');
      expect(rowsOf(text)).toMatchObject(rowsOf(release.text('class.csv')));
    });
  });
}
