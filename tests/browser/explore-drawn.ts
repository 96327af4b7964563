/** Reads a figure as a person would: from the colours of its pixels, at the places its scene names. */
import type { Locator, Page } from '@playwright/test';
import type { Cells, Scene } from '../../web/figures/scene/scene.ts';
import { settled } from './fixtures.ts';

export const caption = (page: Page) => page.getByTestId('caption');
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const stateFigure = (page: Page) => page.locator('canvas[data-figure="state"]');

/**
 * Each cell's value, told from its colour alone: a 1 is far from the surface, and a 0 near it.
 * The scene's own values are not looked at.
 */
export function drawnBits(canvas: Locator, name: string): Promise<string> {
  return canvas.evaluate((element: HTMLCanvasElement & { scene: Scene }, name) => {
    const { scene, width, height } = element;
    const cells = scene.shapes.find(
      (shape) => shape.type === 'cells' && shape.name === name,
    ) as Cells;
    const copy = new OffscreenCanvas(width, height + 1).getContext('2d')!;
    copy.fillStyle = getComputedStyle(element).getPropertyValue('--surface');
    copy.fillRect(0, 0, width, height + 1);
    copy.drawImage(element, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height + 1);
    const ratio = width / scene.width;
    return Array.from(cells.x, (x, i) => {
      // Large cells have a digit in the middle.
      const y = cells.y[i] + (cells.height > 14 ? 2 : cells.height / 2);
      const at = 4 * (Math.floor(y * ratio) * width + Math.floor((x + cells.width / 2) * ratio));
      const away = [0, 1, 2].map((part) =>
        Math.abs(data[at + part] - data[4 * width * height + part]),
      );
      return Math.max(...away) > 90 ? '1' : '0';
    }).join('');
  }, name);
}

export const bitsOfHex = (hex: string) =>
  [...hex].map((digit) => parseInt(digit, 16).toString(2).padStart(4, '0')).join('');

export function cellsOf(canvas: Locator, name: string) {
  return canvas.evaluate((element: HTMLCanvasElement & { scene: Scene }, name) => {
    const { x, y, hue, width, height } = element.scene.shapes.find(
      (shape) => shape.type === 'cells' && shape.name === name,
    ) as Cells;
    return Array.from(x, (left, i) => ({ x: left + width / 2, y: y[i] + height / 2, hue: hue[i] }));
  }, name);
}

export async function clickCell(canvas: Locator, name: string, index: number) {
  const { x, y } = (await cellsOf(canvas, name))[index];
  await canvas.click({ position: { x, y } });
}

/** Waits until the link's own input has been traced, also when only the hash changes. */
export async function openExplorer(page: Page, query: string) {
  await page.goto(`#/explore?${query}`);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await stateFigure(page).first().waitFor();
  await settled(page);
}
