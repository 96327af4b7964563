/** The theme: the reader's choice, and what it comes to. `data-theme` on the root picks tokens. */
import { useSyncExternalStore } from 'react';
import { createSignal } from './signal.ts';
import { readStored, watchStored, writeStored } from './storage.ts';

export type Theme = 'light' | 'dark';
export type ThemeChoice = Theme | 'system';

const KEY = 'theme';
const changed = createSignal();
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function choice(): ThemeChoice {
  const stored = readStored(KEY);
  return stored === 'light' || stored === 'dark' ? stored : 'system';
}

function theme(): Theme {
  const chosen = choice();
  if (chosen !== 'system') return chosen;
  return systemIsDark.matches ? 'dark' : 'light';
}

function apply(): void {
  document.documentElement.dataset.theme = theme();
  changed.notify();
}

export function startTheme(): void {
  systemIsDark.addEventListener('change', apply);
  watchStored(KEY, apply);
  apply();
}

export function chooseTheme(next: ThemeChoice): void {
  writeStored(KEY, next === 'system' ? undefined : next);
  apply();
}

export const useThemeChoice = (): ThemeChoice => useSyncExternalStore(changed.subscribe, choice);

/** For a canvas, which must be drawn again when the theme changes. */
export const useTheme = (): Theme => useSyncExternalStore(changed.subscribe, theme);

/** A token's present value, for a canvas or an exported picture: `tokenValue('--origin-3')`. */
export function tokenValue(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}
