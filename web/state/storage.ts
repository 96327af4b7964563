/**
 * Local storage that survives being denied (a sandboxed frame, blocked cookies) or full: what it
 * cannot save, it keeps until the tab closes.
 */
const PREFIX = 'bitslice-lab:';
const unsaved = new Map<string, string | undefined>();

export function readStored(key: string): string | undefined {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores `value`, or removes the key if there is none. Says whether that will outlast the tab. */
export function writeStored(key: string, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

export function canStore(): boolean {
  return writeStored('probe', '1') && writeStored('probe', undefined);
}

/** Calls `listener` when another tab changes `key`. Returns the way to stop. */
export function watchStored(key: string, listener: () => void): () => void {
  const onStorage = (event: StorageEvent): void => {
    if (event.key === null || event.key === PREFIX + key) listener();
  };
  addEventListener('storage', onStorage);
  return () => removeEventListener('storage', onStorage);
}
