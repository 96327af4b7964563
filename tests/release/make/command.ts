/** The lists of the library and the command, and what the command gives for some lines. */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { commandSurface } from '../command-surface.ts';
import { librarySurface } from '../library-surface.ts';
import { GRADE_PROJECT } from '../releases.ts';
import { shapeOf } from '../shape.ts';
import { folder, lab, read, root, write } from './checkout.ts';

const KEY = '--cipher present-80 --key 0123456789abcdef0123';
const BLOCKS = '0123456789abcdef fedcba9876543210';
const SEAL = `--cipher ascon-aead128 --key ${'01'.repeat(16)} --nonce ${'23'.repeat(16)} --ad 4567`;
const BUILD = '--cipher present-80 --build table';
const VIEWS =
  'throughput latency length phases summary cores cases model cache memory cloud published';

/** `held` names the fields of the JSON whose values must stay as well as their types. */
function run(line: string, { input = '', held = [] as string[] } = {}) {
  const { status, stdout } = lab(line, input);
  if (!line.includes('--json')) return { line, input, status, prints: stdout };
  const json = JSON.parse(stdout);
  const fields = ['format', 'version', ...held].filter((field) => field in json);
  const holds = Object.fromEntries(fields.map((field) => [field, json[field]]));
  if (json.error) holds.error = { code: json.error.code };
  return { line, status, shape: shapeOf(json), holds };
}

export async function makeCommandFiles() {
  const help = async (names: readonly string[]) => lab([...names, '--help'].join(' ')).stdout;
  write('flags.txt', `${(await commandSurface(help)).join('\n')}\n`);
  write('library.txt', `${(await librarySurface(root)).join('\n')}\n`);

  write('programs/table.S', lab(`avr export ${BUILD}`).stdout);
  write('programs/table.hex', lab(`avr export ${BUILD} --format hex --self-test`).stdout);
  lab('source --cipher present-80 --kernel table-4 -o programs/table.c');
  write('programs/printout.txt', 'Ciphertext: de3b971d5350ddf8\n');
  const vector = 'present-80,0123456789abcdef0123,0123456789abcdef';
  write(
    'vectors.csv',
    `cipher,key,pt,ct\n${vector},f8dd50531d973bde\n${vector},de3b971d5350ddf8\n`,
  );
  const results = readdirSync(join(folder, 'results')).map((file) => `results/${file}`);
  write('runs.json', [
    ...['encrypt', 'decrypt'].flatMap((way) =>
      ['', ' --mode cbc --iv 0011223344556677', ' --mode ctr --iv ffffffffffffffff'].map((mode) =>
        run(`${way} ${KEY} --hex${mode}`, { input: BLOCKS }),
      ),
    ),
    run(`encrypt ${SEAL} --hex`, { input: BLOCKS }),
    run('check vectors.csv --json', { held: ['ok', 'checked', 'ciphers'] }),
    run('check missing.csv --json'),
    run('avr list --json'),
    run(`avr run ${BUILD} --profile --json`),
    run('avr run programs/table.S --cipher present-80 --json', { held: ['cycles', 'matches'] }),
    run('avr run programs/table.hex --json', { held: ['cycles'] }),
    run('try programs/table.c --cipher present-80 --json', { held: ['correct', 'constantTime'] }),
    run(`debug programs/printout.txt ${KEY} --plaintext 0123456789abcdef --json`, {
      held: ['verdict'],
    }),
    run('power attack --cipher aes-128 --build table --json', { held: ['recovered', 'key'] }),
    run(`power test ${BUILD} --traces 100 --json`, { held: ['leaks'] }),
    run(`${GRADE_PROJECT} --json`),
    run(`grade --assignment ${read('assignment.txt').trim()} hand-ins --json`),
    run(`bench ${results.join(' ')} --json`),
    ...VIEWS.split(' ').map((view) => run(`bench --view ${view} --seconds 1 --json`)),
  ]);

  const scratch = mkdtempSync(join(tmpdir(), 'bitslice-lab-'));
  lab(`export ${scratch}/site`);
  lab(`export --single ${scratch}/lab.html`);
  write('export-list.json', readFileSync(`${scratch}/site/.bitslice-lab.json`, 'utf8'));
  write('one-file-ending.txt', readFileSync(`${scratch}/lab.html`, 'utf8').slice(-100));
  rmSync(scratch, { recursive: true });
}
