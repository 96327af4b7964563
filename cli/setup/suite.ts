/** `npm test`: installs what the checks need, and runs them all. */
import { availableParallelism } from 'node:os';
import { installSystemPackages } from './apt.ts';
import { installToolchain, NO_CONDA } from './conda.ts';
import { type CommandLine, npmProgram, run, SetupError } from './programs.ts';
import { allPassed, runChains, secondsSince, type Step, summaryOf } from './steps.ts';
import { ALL_TARGETS, buildStep } from './targets.ts';

export function wasmTask(...args: string[]): CommandLine {
  return [...npmProgram('tsx'), 'wasm-core/build/main.ts', ...args];
}

export function step(name: string, command: CommandLine, skip?: string): Step {
  return { name, skip, run: (live) => run(command, { live }) };
}

/** Why the steps that need the toolchain are left out, if they are. CI leaves nothing out. */
export async function prepareToolchain(): Promise<string | undefined> {
  if (await installToolchain()) return undefined;
  const inCi = !['', '0', 'false'].includes(process.env.CI ?? '');
  if (inCi) throw new SetupError(`${NO_CONDA} In CI nothing may be skipped.`);
  console.error(`Notice: what compiles, lints or formats C is skipped.\n${NO_CONDA}`);
  return 'no micromamba, mamba or conda';
}

export async function runSuite(): Promise<boolean> {
  const start = performance.now();
  const [skip] = await Promise.all([prepareToolchain(), installSystemPackages()]);

  console.error(`Checking and building on ${availableParallelism()} cores`);
  const results = await runChains([
    // clang-tidy reads the system headers that Emscripten unpacks when it first compiles.
    [
      step('Wasm rebuild gives the committed bytes', wasmTask('check'), skip),
      step('C format and lint', wasmTask('lint'), skip),
    ],
    [step('Types', npmProgram('typescript', 'tsc'))],
    [step('ESLint', [...npmProgram('eslint'), '--max-warnings=0', '.'])],
    [step('Prettier', [...npmProgram('prettier'), '--check', '--log-level=warn', '.'])],
    ...ALL_TARGETS.map((target) => [buildStep(target, { force: true })]),
  ]);

  // Each runner fills the cores by itself. Left alone, vitest would keep one of them idle.
  const vitest = [...npmProgram('vitest'), 'run', `--maxWorkers=${availableParallelism()}`];
  const playwright = [...npmProgram('@playwright/test', 'playwright'), 'test'];
  const tests = [step('Unit and command tests', vitest), step('Browser tests', playwright)];
  results.push(...(await runChains([tests])));

  const passed = allPassed(results);
  const verdict = `${passed ? 'Passed' : 'FAILED'} in ${secondsSince(start)}`;
  console.error(`\n${summaryOf(results)}\n\n${verdict}`);
  return passed;
}
