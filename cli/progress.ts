/** One line of progress on a terminal. Pipes and logs get none, and nor does work that is quick. */
import type { WriteStream } from 'node:tty';

const FIRST_AFTER_MS = 300;
const EVERY_MS = 100;
const BAR_WIDTH = 20;
const CLEAR_LINE = '\r\x1b[K';

/** `fraction` runs from 0 to 1; leave it out where the total is unknown. */
export type ShowProgress = (text: string, fraction?: number) => void;

function bar(fraction: number): string {
  const part = Math.min(Math.max(fraction, 0), 1);
  const filled = '#'.repeat(Math.round(part * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
  return `[${filled}] ${String(Math.floor(100 * part)).padStart(3)}% `;
}

/** Runs `work`, which may call `show` as often as it likes, and clears the line however it ends. */
export async function withProgress<T>(
  work: (show: ShowProgress) => Promise<T>,
  terminal: Pick<WriteStream, 'isTTY' | 'columns' | 'write'> = process.stderr,
): Promise<T> {
  let due = Date.now() + FIRST_AFTER_MS;
  let drawn = false;
  const show: ShowProgress = (text, fraction) => {
    if (!terminal.isTTY || Date.now() < due) return;
    due = Date.now() + EVERY_MS;
    drawn = true;
    const line = `${fraction === undefined ? '' : bar(fraction)}${text}`;
    terminal.write(CLEAR_LINE + line.slice(0, (terminal.columns || 80) - 1));
  };
  try {
    return await work(show);
  } finally {
    if (drawn) terminal.write(CLEAR_LINE);
  }
}
