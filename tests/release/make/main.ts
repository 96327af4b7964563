/** `npx tsx tests/release/make/main.ts [PART…]` has a built checkout make its folder of files. */
import { makeCommandFiles } from './command.ts';
import { makeHomework } from './homework.ts';
import { makeLinks } from './links.ts';
import { makePages } from './pages.ts';
import { makePins } from './pins.ts';
import { makeProject } from './project.ts';
import { makeResults } from './results.ts';
import { makeStorage } from './storage.ts';

// In this order: the command and the browser's storage take up files of the parts before them.
const PARTS = {
  homework: makeHomework,
  project: makeProject,
  results: makeResults,
  command: makeCommandFiles,
  storage: makeStorage,
  pages: makePages,
  links: makeLinks,
  pins: makePins,
};

const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) await PARTS[name]();
