/** Homework from setting to grading, as a lecturer and a student do it. */
import Papa from 'papaparse';
import {
  ANSWERS,
  answerTo,
  ASSIGNMENT,
  dropFiles,
  exercise,
  fixture,
  HAND_IN,
  HOMEWORK,
  press,
  saveWith,
  signIn,
} from './classroom.ts';
import { expect, expectUsableByAll, oneOrMore, settled, test } from './fixtures.ts';

const [GATES, ROUND] = Object.keys(ANSWERS);

test('a lecturer sets homework, a student solves it by keyboard, and it is graded', async ({
  page,
}) => {
  await page.goto('#/teach');
  await page.getByLabel('Title').fill('Woche 1: Wörter & Bits');
  await page.getByRole('checkbox', { name: 'A round by hand' }).check();
  await page.getByRole('checkbox', { name: 'A majority and a multiplexer' }).check();
  await page.getByLabel('Points for A round by hand').fill('2,5');
  await expect(page.getByText('2 exercises, 12.5 points')).toBeVisible();
  const link = await page.getByLabel('The link for your students').inputValue();
  expect(new URL(link).hash).toBe(HOMEWORK.replaceAll(':1:', ':2:'));
  await expectUsableByAll(page);

  await page.goto(link);
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByText('Give the id that your course')).toBeVisible();
  await signIn(page, ' s-0042');
  await answerTo(page, GATES).focus();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText('vote = b & d | f & (b | d)\npick = n & f | d & ~f');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(exercise(page, GATES)).toContainText('Passed.');
  await expect(page.getByText('A solution')).toHaveCount(0);
  const { file, text } = await saveWith(page, 'Save hand-in');
  expect(file.suggestedFilename()).toMatch(/s-0042\.json$/);
  await expect(page.getByText('These answers earn 10 of 12.5 points.')).toBeVisible();
  expect(text).not.toMatch(/score|seed|passed/);
  await expectUsableByAll(page);

  await page.goto('#/teach?v=1&tab=grade');
  await dropFiles(page, { 'zoe.json': text });
  await page.getByLabel('Paste the link').fill(link);
  await expect(page.getByRole('row', { name: 's-0042' })).toHaveText(/Zoë Example10100zoe.json/);
  await page.getByRole('button', { name: 'zoe.json' }).click();
  await expect(page.getByText(`${ROUND}, 0 points. No answer.`)).toBeVisible();
});

test('every exercise can be set, and answered by keyboard', async ({ page }) => {
  await page.goto('#/teach');
  await settled(page);
  const choices = await oneOrMore(page.getByRole('checkbox'));
  for (const choice of choices) await choice.press('Space');
  await page.getByRole('link', { name: 'Try it as a student' }).press('Enter');
  await signIn(page);
  await expect(page.getByRole('textbox', { name: /^Your answer/ })).toHaveCount(choices.length);
  await settled(page);

  // From here on, Tab alone must reach each answer and lead out of it again.
  const focusedName = () => page.evaluate(() => document.activeElement!.ariaLabel ?? '');
  for (const section of await oneOrMore(page.locator('[data-exercise]'))) {
    for (let tabs = 0; !(await focusedName()).startsWith('Your answer'); tabs++) {
      expect(tabs).toBeLessThan(30);
      await page.keyboard.press('Tab');
    }
    for (const key of ['Control+a', '?', 'Tab', 'Enter']) await page.keyboard.press(key);
    await expect(section).toContainText('Not yet.');
  }
  const { answers } = JSON.parse((await saveWith(page, 'Save hand-in')).text);
  expect(Object.values(answers)).toEqual(choices.map(() => '?'));
});

test('120 dropped files are graded; bad ones fail alone, and names stay text', async ({ page }) => {
  test.skip(Number(process.env.LAB_LATE) > 50, 'The delays of its hundreds of jobs add up.');
  const byStudent = (id: string, name: string) =>
    JSON.stringify({ ...JSON.parse(HAND_IN), student: { id, name }, score: 12.5 });
  const copiers = Array.from({ length: 114 }, (_, i) => [`${i}.json`, byStudent(`t${i}`, 'T')]);
  await page.goto('#/teach?v=1&tab=grade');
  await page.getByLabel('Paste the link').fill(ASSIGNMENT);
  await dropFiles(page, {
    ...Object.fromEntries(copiers),
    'zoe.json': HAND_IN,
    'formula.json': byStudent('f', '=1+1<b>x</b>'),
    'cut.json': HAND_IN.slice(0, 99),
    'other.json': HAND_IN.replace('Woche+1', 'Woche+2').replace('S-0042', 'u'),
    'large.json': ' '.repeat(2 ** 21 + 1),
  });
  await expect(page.getByText('Graded 116 of 119 files; 3 failed.')).toBeVisible();
  await dropFiles(page, { 'zoe (1).json': HAND_IN });
  await expect(page.getByText('Graded 117 of 120 files; 3 failed; 2 share an id.')).toBeVisible();
  await expect(page.getByRole('cell', { name: '=1+1<b>x</b>' })).toBeVisible();

  const { text } = await saveWith(page, 'Save CSV');
  expect(text[0]).toBe('\ufeff');
  const rows = Papa.parse(text, { header: true, skipEmptyLines: true }).data;
  expect(rows.filter(({ name }) => name !== 'T')).toMatchObject([
    { name: "'=1+1<b>x</b>", status: 'graded' },
    { name: 'Zoë Example', score: '12.5', status: 'duplicate' },
    { name: 'Zoë Example', score: '12.5', status: 'duplicate' },
    { score: '', note: expect.stringContaining('another assignment') },
    { score: '', note: expect.stringContaining('not valid JSON') },
    { score: '', note: expect.stringContaining('at most 2,097,152 bytes') },
  ]);
  expect(rows.filter(({ score }) => score === '12.5')).toHaveLength(2);

  // The files outlast a reload, and one or all of them can be removed and brought back.
  await page.reload();
  await press(page, 'Remove zoe (1).json');
  await expect(page.getByText('Graded 116 of 119 files; 3 failed.')).toBeVisible();
  await page.getByRole('radio', { name: 'Moodle' }).check();
  const forMoodle = Papa.parse((await saveWith(page, 'Save CSV')).text.trim(), { header: true });
  expect(forMoodle.data.map(({ id }) => id !== '')).toEqual(Array(116).fill(true));
  await expect(page.getByText('leaves out 3 files that failed')).toBeVisible();
  await press(page, 'Clear 119 files');
  await press(page, 'Undo');
  await expect(page.getByText('Graded 116 of 119')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Graded 116 of 119')).toBeVisible();
  await press(page, 'Clear 119 files');
  await expect(page.getByText('119 files are removed')).toBeVisible();
  await page.reload();
  await dropFiles(page, { 'zoe.json': HAND_IN, 'cut.json': '{' });
  await dropFiles(page, { 'zoe.json': HAND_IN });
  await expect(page.getByText('1 file was here already.')).toBeVisible();
  await press(page, 'zoe.json');
  await expect(page.getByText('Graded 1 of 2 files')).toBeVisible();
  await expect(page.locator('pre').first()).toContainText('vote =');
  await expectUsableByAll(page);
});

test('files that cannot be stored are graded all the same, and never read whole by the page', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = function () {
      if (this.size > 1) console.error('the page read a whole file');
      return arrayBuffer.call(this);
    };
  });
  await page.goto(HOMEWORK.replace('homework?', 'teach?tab=grade&'));
  await dropFiles(page, { 'zoe.json': HAND_IN });
  await expect(page.getByText('Graded 1 of 1 file.')).toBeVisible();
  await expect(page.getByText('1 file is not saved.')).toBeVisible();
  await expect(page.getByText('Saved in this browser')).toHaveCount(0);
});

test('what a lecturer types stays, and refused points withhold the link', async ({ page }) => {
  const [title, link] = [page.getByLabel('Title'), page.getByLabel('The link for your students')];
  const points = page.getByLabel('Points for A round by hand');
  const tab = (name: string) => page.getByRole('tab', { name }).click();
  await page.goto('#/teach');
  await title.fill('Week');
  await page.getByRole('checkbox', { name: 'A round by hand' }).check();
  await points.fill('1,000');
  await tab('Offline');
  await tab('Set homework');
  await page.reload();
  await expect(points).toHaveValue('1,000');
  await expect(page.getByText('No link yet')).toBeVisible();
  await expect(link).toHaveCount(0);

  await points.fill('7,5');
  await page.getByRole('checkbox', { name: 'A round by hand' }).dblclick();
  await title.fill('Week 2');
  await page.goBack();
  await page.goBack();
  await expect(link).toHaveValue(/title=Week\+2&.*total=7\.5$/);

  // Another assignment, graded and weighed anew, leaves the draft.
  await page.goto('about:blank');
  await page.goto('#/teach');
  await expect(title).toHaveValue('Week 2');
  await tab('Grade');
  await page.getByLabel('paste the link').fill(ASSIGNMENT);
  await tab('Set homework');
  await points.fill('3');
  await page.getByLabel('Set earlier').selectOption({ label: 'Week 2: 1 exercise, 7.5 points' });
  await expect(points).toHaveValue('7.5');
});

test('stored records and a page’s link of format 1 open', async ({ page }) => {
  await page.addInitScript(
    (records) => Object.assign(localStorage, records),
    JSON.parse(fixture('storage-v1.json')),
  );
  await page.goto('#/learn/words');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(exercise(page, GATES)).toContainText(/variant 3.*vote = a \^ b.*Hint 2\./);
  await page.goto(HOMEWORK);
  await press(page, 'Continue as Zoë Example');
  await expect(answerTo(page, GATES)).toHaveText('pick = c | d');
  await page.goto(fixture('link-v1.txt').trim());
  await expect(page.getByRole('status', { name: 'Ciphertext' })).toHaveText('f8dd50531d973bde');
});
