/** The browser for tests: the one that CHROMIUM names, or else the first on the PATH. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

const onPath = NAMES.flatMap((name) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
).find((path) => existsSync(path));

export const launchOptions = {
  // With neither, Playwright looks for its own download, and says so if there is none.
  executablePath: process.env.CHROMIUM ?? onPath,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
};
