import { InvalidArgumentError, Option, type Command } from 'commander';
import { attempt } from '../../model/errors.ts';
import { capitalised } from '../../model/words.ts';
import { readWorkers } from '../../tools/bench/worker-counts.ts';
import type { BenchOptions } from '../bench.ts';
import { cipherOrAeadOption, jsonOption, modeOption, wholeNumber } from '../options.ts';
import { expandPatterns } from '../patterns.ts';

const NOTES = `
Views, and the options that each takes besides --cipher:
  throughput  a long message                        --kernel --all --decrypt --mode
  latency     a single block                        --kernel --all --decrypt
  length      cost against message length           --kernel --all --decrypt --mode
  phases      key schedule, pack, rounds, unpack    --kernel --all --decrypt
  summary     ECB, decrypt, CTR, many keys, a call  --kernel --all
  cores       throughput against workers            --kernel --all --decrypt --mode --workers
  cases       the six use cases                     --kernel --all
  model       the cost model and its map            --parameters --serial --devices --blocks
  cache       the cache model and table kernels     --caches --levels
  memory      load latency by working set           --caches --levels
  cloud       many sensors, a key each              --sensors
  published   the papers' figures beside ours

cores times one kernel, the library's own choice, unless --kernel or --all names others.

ascon-p12 has no key and no mode. With it, or with ascon-aead128, throughput, summary, cases and
cloud time sealed messages too; in cloud, two packets are tampered with and refused.

What --json and --csv print is a result file. Given such files, the command compares them and
times nothing. Node ranks kernels a little differently from browsers, and Node 20 most of all.`;

const listOf =
  <T>(item: (text: string) => T) =>
  (text: string, earlier: T[] = []): T[] => [
    ...earlier,
    ...text.split(',').map((each) => item(each.trim().toLowerCase())),
  ];

function workerList(text: string): number[] {
  const { value, problem } = attempt(() => readWorkers(text));
  if (value?.length) return value;
  throw new InvalidArgumentError(`${capitalised(problem ?? 'expected a number of workers')}.`);
}

export default function addBench(program: Command): void {
  const size = wholeNumber(1, 1000);
  program
    .command('bench')
    .description('time the kernels on this machine, or compare saved results')
    .argument('[files...]', 'result files to compare, of up to 2 MiB each')
    .option('--view <name>', 'the question to answer (default: throughput)')
    .addOption(cipherOrAeadOption('the cipher (default: present-80)'))
    .option(
      '--kernel <ids>',
      'such as table-8,led-64:vperm-2 (default: all but reference)',
      listOf(String),
    )
    .addOption(new Option('--all', "every cipher's kernels").conflicts('kernel'))
    .option('--decrypt', 'time decryption')
    .addOption(modeOption('the mode (default: ecb)'))
    .option('--parameters <from>', 'here (the default), i3-2367m, x5650 or p8600')
    .option('--serial', 'model a serial mode')
    .option('--devices <n>', 'measure one point of the model: its devices', size)
    .option('--blocks <n>', 'and the blocks of each', size)
    .option('--caches <from>', 'here (the default), p6, core, nehalem or sandy-bridge')
    .option(
      '--levels <list>',
      'KiB and cycles of L1, L2 and L3, then cycles of memory',
      listOf(wholeNumber(0, 1 << 20)),
    )
    .option('--sensors <n>', 'how many (default: 4096)', wholeNumber(0, 1e9))
    .option(
      '--workers <n>',
      'the most to try, or a list such as 1,2,4,8 (default: to a little past the cores)',
      workerList,
    )
    .option('--seconds <n>', 'the time to spend (default: 4 to 10)', wholeNumber(1, 600))
    .addOption(jsonOption())
    .addOption(new Option('--csv', 'print the result as CSV').conflicts('json'))
    .addHelpText('after', NOTES)
    .action(async (files: string[], options: BenchOptions) => {
      await (await import('../bench.ts')).bench(expandPatterns(files), options);
    });
}
