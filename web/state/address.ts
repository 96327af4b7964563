/**
 * The address after the `#`: a path, then a query. wouter's own hash hook moves the query before
 * the `#`, where it would follow the reader from page to page.
 */
import { useSyncExternalStore } from 'react';
import { createSignal } from './signal.ts';

/** Safari throws past 100 changes of history in 30 s, which dragging a slider would reach. */
const REPLACE_EVERY_MS = 320;

const changed = createSignal();
const inAddressBar = (): string => location.hash.replace(/^#?\/?/, '/');

let address = inAddressBar();
let pause: ReturnType<typeof setTimeout> | undefined;
let barIsBehind = false;

function updateBar(): void {
  if (barIsBehind) history.replaceState(null, '', `#${address}`);
  barIsBehind = false;
}

function updateBarThenPause(): void {
  pause = barIsBehind ? setTimeout(updateBarThenPause, REPLACE_EVERY_MS) : undefined;
  updateBar();
}

function followBar(): void {
  barIsBehind = false;
  address = inAddressBar();
  changed.notify();
}

addEventListener('hashchange', followBar);
// A click may follow a link, and the entry that it leaves behind must be up to date.
addEventListener('click', updateBar, { capture: true });

export function navigate(to: string, { replace = false }: { replace?: boolean } = {}): void {
  if (to === address) return;
  if (replace) {
    address = to;
    barIsBehind = true;
    if (pause === undefined) updateBarThenPause();
  } else {
    updateBar();
    address = to;
    history.pushState(null, '', `#${to}`);
  }
  changed.notify();
}

export const currentPath = (): string => address.split('?', 1)[0];
export const currentQuery = (): string => address.slice(currentPath().length + 1);

/** The whole link to `to`, or to what is on the screen. */
export function linkTo(to = address): string {
  return `${location.href.split('#', 1)[0]}#${to}`;
}

export const useQuery = (): string => useSyncExternalStore(changed.subscribe, currentQuery);

/** wouter's location hook. */
export function usePath(): [string, typeof navigate] {
  return [useSyncExternalStore(changed.subscribe, currentPath), navigate];
}
