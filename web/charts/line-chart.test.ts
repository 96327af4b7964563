import { expect, test } from 'vitest';
import { dashesOf } from './line-chart.ts';

const line = (colour: string, dashed = false) => ({ label: colour, colour, values: [1], dashed });

test('lines of one colour differ in their dashes, and the last is solid', () => {
  const dashes = dashesOf([line('blue', true), ...Array.from({ length: 6 }, () => line('blue'))]);
  expect(new Set(dashes).size).toBe(7);
  expect(dashes.at(-1)).toBeUndefined();
});

test('a line with a colour of its own is solid, unless it asks to be dashed', () => {
  const dashes = dashesOf([line('red'), line('blue'), line('blue', true)]);
  expect(dashes.map(Boolean)).toEqual([false, false, true]);
});
