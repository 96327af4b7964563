/** The reader's own netlist or program: in the link while it fits, and always in storage. */
import { useState } from 'react';
import { readStored, writeStored } from '../../state/storage.ts';

export type OwnText = 'netlist' | 'source';

/** A link may hold both texts, and still be within its limit. */
const MOST_LINKED = 15_000;

const keyOf = (name: OwnText): string => `crisp.${name}.v1`;

export function fitsLink(text: string): boolean {
  return text.length <= MOST_LINKED && `${new URLSearchParams({ text })}`.length <= MOST_LINKED;
}

/** Stores the text, and gives what the link should hold. */
export function keepText(name: OwnText, text: string): string {
  writeStored(keyOf(name), text);
  return fitsLink(text) ? text : '';
}

export function useOwnText(
  name: OwnText,
  linked: string,
): [text: string, keep: (text: string) => string] {
  const [stored, setStored] = useState(() => readStored(keyOf(name)) ?? '');
  const keep = (text: string): string => {
    setStored(text);
    return keepText(name, text);
  };
  return [linked || stored, keep];
}
