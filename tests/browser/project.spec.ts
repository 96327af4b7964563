/** A project from setting to grading, as a lecturer and a pair of students do it. */
import { unzipSync } from 'fflate';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { dropFiles, fixture, load, press, saveWith, signIn } from './classroom.ts';
import { compilerRequests, editor, starter, writeCode } from './code-desk.ts';
import { expect, expectUsableByAll, test } from './fixtures.ts';
import { box, write } from './typing.ts';

const SLOW = { timeout: 90_000 };
const task = (page, id) => page.locator(`[data-task="${id}"]`);
const projectFile = (tasks, rest = {}) =>
  JSON.stringify({ format: 'bitslice-lab project', version: 1, title: 'Week 3', tasks, ...rest });
const MIX = { id: 'mix', kind: 'circuit', matrix: ['011', '111'], points: { correct: 2 } };
const RIGHT = 'inputs x2..x0\noutputs y1..y0\ny0 = x0 ^ x1\ny1 = y0 ^ x2\n';

test('a lecturer sets C, a pair solves it in the editor, and it is graded', async ({
  page,
}, info) => {
  test.setTimeout(300_000);
  const solution = `// The lecturer's own.\n${starter('present-sliced')}`;
  await page.goto('#/teach?v=1&tab=project');
  await page.getByLabel('Project', { exact: true }).selectOption('blank');
  await page.getByLabel('Title', { exact: true }).fill('Slice PRESENT');
  await page.getByLabel('Add a task').selectOption('written');
  await page.getByRole('button', { name: /^1\. Implement/ }).click();
  await page.getByLabel('Cipher', { exact: true }).selectOption('present-80');
  await write(page, 'Your solution', solution);
  await page.getByRole('button', { name: 'Place the bands from it' }).click(SLOW);
  await expect(page.getByText('It earns 10 of 10 points.')).toBeVisible(SLOW);
  await expectUsableByAll(page);
  const { text: project } = await saveWith(page, 'Save the project’s file');
  expect(project).not.toContain('lecturer');
  await page.reload();
  await expect(box(page, 'Your solution')).toContainText('The lecturer');

  await page.getByRole('link', { name: 'Try it as a student' }).click();
  await signIn(page);
  await press(page, 'Start in the C editor');
  await expect(editor(page)).toContainText('lab_lanes = 1');
  await writeCode(page, starter('present'));
  await expect(page.getByText(/4 of 10 points\. Right, but it leaks/)).toBeVisible(SLOW);
  await writeCode(page, starter('present-sliced'));
  await press(page, 'Back to the project');
  await expect(page.getByText('So far: 10 of 14 points.')).toBeVisible(SLOW);
  await task(page, 'written').getByRole('textbox').fill('We <b>sliced</b> it.');
  await press(page, 'Add a partner');
  await page.getByLabel('Partner 1: name').fill('Max Example');
  await expect(page.getByText('a partner has no id')).toBeVisible();
  await page.getByLabel('Partner 1: id').fill('S-0043');
  const { text: handIn } = await saveWith(page, 'Save hand-in');
  await expectUsableByAll(page);

  const folder = info.outputPath('class');
  const files = {
    'pair/h.json': handIn,
    's1/a.c': starter('present'),
    's2/b.c': `// Mine.\n${starter('present')}`,
    's3/c.c': 'int main( {',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  await page.goto('#/teach?v=1&tab=grade');
  await dropFiles(page, { 'project.json': project });
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Or choose a folder');
  await (await choosing).setFiles(folder);
  await expect(page.getByText('Graded 4 of 4 files; 1 has text to mark.')).toBeVisible(SLOW);
  await press(page, 'Next to mark');
  await expect(page.getByText('We <b>sliced</b> it.')).toBeVisible();
  await page.getByLabel('Your points for written').fill('3,5');
  await expectUsableByAll(page);
  const scores = async () =>
    Papa.parse((await saveWith(page, 'Save CSV')).text, {
      header: true,
      skipEmptyLines: true,
    }).data.map(({ id, score, seed }) => `${id} ${score} ${seed}`);
  const seed = await page.getByLabel('Seed of the inputs').inputValue();
  const expected = ['S-0042 13.5', 'S-0043 13.5', 's1 4', 's2 4', 's3 0'].map(
    (row) => `${row} ${seed}`,
  );
  expect(await scores()).toEqual(expected);
  const { file } = await saveWith(page, 'Save feedback pages');
  expect(Object.keys(unzipSync(readFileSync(await file.path())))).toHaveLength(4);

  await page.getByRole('radio', { name: 'Alike answers (1)' }).click();
  await expect(page.getByText('cipher: s1 and s2')).toBeVisible();
  await page.getByRole('radio', { name: 'Ranking' }).click();
  await expect(page.getByRole('table', { name: 'Ranking' }).getByRole('row')).toHaveCount(4);
  await expect(page.locator('main')).not.toContainText(/Example|S-004/);
  await expectUsableByAll(page);
  await page.getByLabel('Show names').check();
  await expect(page.getByRole('row', { name: /^1 Zoë Example, Max Example/ })).toBeVisible();

  await page.getByRole('radio', { name: 'Grades' }).click();
  await page.reload();
  await expect(page.getByText('Graded 4 of 4 files.')).toBeVisible(SLOW);
  expect(await scores()).toEqual(expected);
});

test('a hand-in opens its project elsewhere, and assembly goes on in the debugger', async ({
  page,
}) => {
  test.setTimeout(200_000);
  await page.goto('#/homework');
  await load(page, 'ours.json', fixture('hand-in-v2.json'));
  await expect(page.getByText(/So far: 12 of/)).toBeVisible(SLOW);
  await expect(page.getByLabel('Partner 1: id')).toHaveValue('S-0043');
  await press(page, 'Go on in the debugger');
  await expect(page.getByText(/5 of 6 points\. Right, in constant time/)).toBeVisible(SLOW);
  await expect(page.getByText(/It matches your reference/)).toBeVisible(SLOW);
  await press(page, 'Back to the project');
  await expect(page.getByText('These answers are in ours.json.')).toBeVisible();

  await press(page, 'Open your traces on the power page');
  await page.getByRole('tab', { name: 'Attack' }).click(SLOW);
  await expect(page.locator('main')).toContainText(
    JSON.parse(fixture('hand-in-v2.json')).answers.key,
    SLOW,
  );
  await press(page, 'Back to the project');
  await expect(page.getByLabel('The key, in hex')).toBeVisible();
});

test('an answer follows its document, and neither overwrites the other', async ({ page }) => {
  const requests = compilerRequests(page);
  await page.goto('#/homework');
  await load(page, 'project.json', projectFile([MIX]));
  await signIn(page);
  await press(page, 'Go on in the workshop');
  const netlist = 'Netlist';
  await expect(box(page, netlist).first()).toBeInViewport();
  await write(page, netlist, RIGHT);
  await expect(page.getByText('2 of 2 points.')).toBeVisible();
  const inWorkshop = page.url();

  await press(page, 'Back to the project');
  await write(page, 'Your answer: mix', `# Newer.\n${RIGHT}`);
  await page.goto(inWorkshop);
  await expect(page.getByText('This is not your answer to “mix”.')).toBeVisible();
  await write(page, netlist, `# Astray.\n${RIGHT}`);
  await press(page, 'Open my answer');
  await expect(box(page, netlist).first()).toContainText('# Newer.');
  await page.goBack();
  await expect(box(page, netlist).first()).toContainText('# Astray.');
  await press(page, 'Make it so');
  await press(page, 'Undo');
  await press(page, 'Back to the project');
  await expect(box(page, 'Your answer: mix')).toContainText('# Newer.');
  expect(requests).toEqual([]);

  await saveWith(page, 'Save hand-in');
  await press(page, 'Remove my work');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Astray');
});

test('a project’s text stays text, and one that is too long for a link outlasts a reload', async ({
  page,
}) => {
  const noise = Buffer.from(crypto.getRandomValues(new Uint8Array(40_000))).toString('base64');
  const text = `<img src="https://example.org/a.png" onerror="alert(1)">\n\n<script>alert(1)</script>\n\n![A cat](https://example.org/b.png) [click](javascript:alert(1)) **bold**`;
  await page.goto('#/homework');
  await load(
    page,
    'project.json',
    projectFile([{ id: 'essay', kind: 'written', text, starter: noise, points: 1 }], { text }),
  );
  await signIn(page);
  await page.reload();
  await expect(task(page, 'essay')).toContainText('<script>alert(1)</script>');
  await expect(task(page, 'essay').locator('strong')).toHaveText('bold');
  await expect(page.locator('main').locator('img, script')).toHaveCount(0);
  await expect(task(page, 'essay').getByRole('link')).toHaveText(['[Picture: A cat]']);

  await load(page, 'bad.json', projectFile([{ ...MIX, point: 1 }]));
  await expect(page.getByRole('alert')).toContainText('in task 1, point is unknown');
});

test('a project among the hand-ins never replaces the lecturer’s unseen', async ({ page }) => {
  const generous = projectFile([{ ...MIX, points: { correct: 99 } }]);
  await page.goto('#/teach?v=1&tab=grade');
  await dropFiles(page, { 'project.json': projectFile([MIX]) });
  await expect(page.getByText('1 task, 2 points')).toBeVisible();
  await dropFiles(page, { 'exampleeve_2005_9009_project.json': generous });
  await expect(page.getByText('Graded 0 of 1 file; 1 failed.')).toBeVisible();
  await dropFiles(page, { 'eve.json': generous, 's1.net': RIGHT });
  await expect(page.getByText('Graded 1 of 3 files; 2 failed.')).toBeVisible();
  await expect(page.getByText('1 task, 2 points')).toBeVisible();
  await dropFiles(page, { 'mended.json': generous });
  await expect(page.getByText('1 task, 99 points')).toBeVisible();
  await expect(page.getByText('Tasks and points are now those of mended.json.')).toBeVisible();
  await press(page, 'Undo');
  await expect(page.getByText('1 task, 2 points')).toBeVisible();
});

test('a lecturer is told of an exercise with few variants', async ({ page }) => {
  await page.goto('#/teach?v=1&exercises=transpose:1:10');
  await expect(page.getByText(/only about \d+ variants/)).toBeVisible();
  const transpose = page.getByRole('checkbox', { checked: true });
  const label = await transpose.evaluate((input) => input.parentElement.textContent);
  await transpose.click();
  await page.getByRole('checkbox', { name: label }).check();
  await expect(page.getByText(/only about \d+ variants/)).toHaveCount(0);
});
