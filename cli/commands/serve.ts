import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { builtFolder } from '../installation.ts';
import { jsonOption, wholeNumber } from '../options.ts';
import { report } from '../report.ts';
import { LOOPBACK, serveFolder } from '../server.ts';

/** A browser keeps a learner's progress by port, so the lab never moves to another unasked. */
const DEFAULT_PORT = 8128;

export default function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the lab to this machine (the default)')
    .option('--port <n>', 'the port; 0 takes any free one', wholeNumber(0, 65535), DEFAULT_PORT)
    .addOption(jsonOption())
    .action(async (options: { port: number; json?: boolean }) => {
      const server = await serveFolder(builtFolder('site'), options.port);
      const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
      report(options, { url }, [`Bitslice Lab is at ${url}`, 'Press Ctrl-C to stop.']);
    });
}
