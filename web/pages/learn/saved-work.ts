/**
 * Answers and progress in storage. Each record has a key of its own, and a change reads it afresh
 * and replaces only the fields that it names, so that one tab never erases another's work.
 */
import { useCallback, useMemo, useSyncExternalStore } from 'react';
import { createSignal } from '../../state/signal.ts';
import { readStored, watchStored, writeStored } from '../../state/storage.ts';

const FORMAT = 1;
const changed = createSignal();
let lastWriteFailed = false;

/** A record's key, and the fields that it has until something is stored. */
export interface Slot<T extends object> {
  readonly key: string;
  readonly empty: T;
}

export interface Work {
  /** `null` until the starter is changed. */
  readonly answer: string | null;
  /** How many are shown. */
  readonly hints: number;
  /** The answer as it stands has passed. This is for display: a grader runs it again. */
  readonly passed: boolean;
}

/** `place` keeps the course and each piece of homework apart. */
export function workSlot(name: {
  place: string;
  id: string;
  version: number;
  seed: string;
}): Slot<Work> {
  const parts = [name.place, name.id, name.version, name.seed].map(encodeURIComponent);
  return { key: `work/${parts.join('/')}`, empty: { answer: null, hints: 0, passed: false } };
}

/** The variant of an exercise that the course shows, and whether any was ever solved. */
export function progressSlot(id: string): Slot<{ variant: number; solved: boolean }> {
  return { key: `progress/${id}`, empty: { variant: 1, solved: false } };
}

function fieldsIn(text: string | undefined): Record<string, unknown> | undefined {
  try {
    const record = JSON.parse(text ?? '');
    return record?.format === FORMAT ? record : undefined;
  } catch {
    return undefined;
  }
}

function recordFrom<T extends object>(empty: T, text: string | undefined): T {
  const stored = fieldsIn(text) ?? {};
  const fields = Object.entries(empty).map(([name, initial]) => {
    const fits = typeof stored[name] === (initial === null ? 'string' : typeof initial);
    return [name, fits ? stored[name] : initial];
  });
  return Object.fromEntries(fields) as T;
}

export function readSlot<T extends object>({ key, empty }: Slot<T>): T {
  return recordFrom(empty, readStored(key));
}

export function writeSlot<T extends object>({ key }: Slot<T>, change: Partial<T>): void {
  const text = readStored(key);
  const fields = fieldsIn(text);
  // What this release cannot read, a later one may have written: set it aside.
  if (text !== undefined && !fields) writeStored(`unread/${key}`, text);
  lastWriteFailed = !writeStored(key, JSON.stringify({ format: FORMAT, ...fields, ...change }));
  changed.notify();
}

/** The record, as this tab or any other last wrote it. */
export function useSlot<T extends object>({ key, empty }: Slot<T>): T {
  const subscribe = useCallback(
    (listener: () => void) => {
      const stops = [changed.subscribe(listener), watchStored(key, listener)];
      return () => stops.forEach((stop) => stop());
    },
    [key],
  );
  const text = useSyncExternalStore(subscribe, () => readStored(key));
  return useMemo(() => recordFrom(empty, text), [empty, text]);
}

/** True while storage, though allowed, is too full to take the last change. */
export function useWriteFailed(): boolean {
  return useSyncExternalStore(changed.subscribe, () => lastWriteFailed);
}
