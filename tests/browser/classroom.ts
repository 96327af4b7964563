/** The fixtures of format 1, and the steps of a student's work. */
import type { FrameLocator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expect } from './fixtures.ts';

export const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

export const ASSIGNMENT = fixture('assignment-v1.txt').trim();
export const HOMEWORK = new URL(ASSIGNMENT).hash;
export const HAND_IN = fixture('hand-in-v1.json');
export const ANSWERS: Record<string, string> = JSON.parse(HAND_IN).answers;

type Within = Page | FrameLocator;

export const exercise = (page: Within, id: string) => page.locator(`[data-exercise="${id}"]`);
export const answerTo = (page: Within, id: string) => exercise(page, id).getByRole('textbox');
export const press = (page: Within, name: string) =>
  page.getByRole('button', { name, exact: true }).click();

export async function signIn(page: Page, id = 'S-0042', name = 'Zoë Example') {
  await page.getByLabel('Student id').fill(id);
  await page.getByLabel('Name').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Save hand-in' })).toBeVisible();
}

/** Gives the homework page a hand-in, or a project's file. */
export async function load(page: Page, name: string, text: string) {
  const file = { name, mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel('Load a hand-in').setInputFiles(file);
}

/** Presses a button or a link, and gives the file that it saves. */
export async function saveWith(page: Page, name: string) {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name }).or(page.getByRole('link', { name })).press('Enter');
  const file = await saving;
  return { file, text: readFileSync(await file.path(), 'utf8') };
}

export async function dropFiles(page: Page, files: Record<string, string>) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.getByText(/or drop (it|them) here/).dispatchEvent('drop', { dataTransfer });
}
