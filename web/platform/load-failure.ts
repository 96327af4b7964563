import { messageOf } from '../../model/errors.ts';

export const LOAD_FAILURE =
  'Part of the lab failed to load. The network may be down, or the site may have been updated.';

/** Browsers tell a failed `import()` from other errors only by their words; the last is Vite's. */
export function isLoadFailure(error: unknown): boolean {
  return /dynamically imported module|importing a module script|unable to preload/i.test(
    messageOf(error),
  );
}
