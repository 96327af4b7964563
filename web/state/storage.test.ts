import { afterEach, expect, it, vi } from 'vitest';
import { canStore, readStored, writeStored } from './storage.ts';

function stubStorage() {
  const items = new Map<string, string>();
  const storage = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: vi.fn((key: string, value: string) => void items.set(key, value)),
    removeItem: (key: string) => items.delete(key),
  };
  vi.stubGlobal('localStorage', storage);
  return { items, storage };
}

function refuse(): never {
  throw new Error('refused');
}

afterEach(() => vi.unstubAllGlobals());

it("stores under the lab's own prefix, and leaves no probe behind", () => {
  const { items } = stubStorage();
  expect(canStore()).toBe(true);
  expect(writeStored('answer', '1')).toBe(true);
  expect([...items]).toEqual([['bitslice-lab:answer', '1']]);
  writeStored('answer', undefined);
  expect(readStored('answer')).toBeUndefined();
});

it('keeps values for the tab when storage is denied', () => {
  vi.stubGlobal('localStorage', { getItem: refuse, setItem: refuse, removeItem: refuse });
  expect(canStore()).toBe(false);
  expect(readStored('draft')).toBeUndefined();
  expect(writeStored('draft', 'kept')).toBe(false);
  expect(readStored('draft')).toBe('kept');
});

it('gives the newer value when storage was too full to take it', () => {
  const { storage } = stubStorage();
  writeStored('source', 'old');
  storage.setItem.mockImplementationOnce(refuse);
  expect(writeStored('source', 'new')).toBe(false);
  expect(readStored('source')).toBe('new');
  expect(writeStored('source', 'newest')).toBe(true);
  expect(readStored('source')).toBe('newest');
});
