/** A project with a task of every kind, a pair's hand-in as its page saves it, and their marks. */
import { fixture, load, saveWith } from '../../browser/classroom.ts';
import { GRADE_PROJECT } from '../releases.ts';
import { lab, onSite, write } from './checkout.ts';

export async function makeProject() {
  await onSite(async (page) => {
    await page.goto('#/homework');
    await load(page, 'ours.json', fixture('hand-in-v2.json'));
    await page.getByText(/So far: [1-9]/).waitFor();
    const { text } = await saveWith(page, 'Save hand-in');
    write('project/hand-in.json', text);
    write('project/project.json', JSON.parse(text).project);
  });
  write('project/grades.csv', lab(GRADE_PROJECT).stdout);
}
