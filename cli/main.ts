#!/usr/bin/env node
/** The `bitslice-lab` command. */
import { EXIT } from './report.ts';
import { runProgram } from './program.ts';

// A reader that has seen enough, such as `head`, closes the pipe: that is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  process.stderr.write(`bitslice-lab: cannot write to standard output: ${error.message}\n`);
  process.exit(EXIT.badInput);
});

await runProgram(process.argv.slice(2));
