/** What the specs of the benchmarks do on their page. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect } from './fixtures.ts';

export const chartOf = (page: Page) => page.locator('figure').first().getByRole('img');
export const done = (page: Page) => expect(page.locator('[data-run=done]')).toBeVisible();

export async function save(page: Page, name: string) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name, exact: true }).click();
  return readFileSync(await (await download).path());
}
