/** Gathers the subcommands, runs one, and turns what it throws into a message and an exit code. */
import { Command, CommanderError } from 'commander';
import { LabError } from '../model/errors.ts';
import { version } from './installation.ts';
import { EXIT, printable, printJson } from './report.ts';

/**
 * The default export of each file in commands/ adds its subcommands. Every run loads all of these
 * files, so each imports what is heavy inside its action.
 */
const subcommands = import.meta.glob<(program: Command) => void>(
  ['./commands/*.ts', '!**/*.test.ts'],
  { eager: true, import: 'default' },
);

const FOOTER = `
With no command, the lab is served. "bitslice-lab <command> --help" tells more.
Exit codes: 0 done, 1 a check failed, 2 bad input.
These ciphers and modes are for teaching, not for protecting data.`;

function createProgram(): Command {
  const program = new Command('bitslice-lab')
    .description('Learn bitslicing by watching real code.')
    .version(version)
    .addHelpText('after', FOOTER)
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const addTo of Object.values(subcommands)) addTo(program);
  return program;
}

/** Commander's own default command would take a misspelt name for an argument of `serve`. */
function withDefaultCommand(args: string[]): string[] {
  return args.length === 0 || /^(--port(=|$)|--json$)/.test(args[0]) ? ['serve', ...args] : args;
}

function refuse({ code, message }: LabError, args: string[]): void {
  process.stderr.write(`bitslice-lab: ${printable(message)}\n`);
  if (args.includes('--json')) printJson({ error: { code, message } });
  process.exitCode = EXIT.badInput;
}

export async function runProgram(args: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(withDefaultCommand(args), { from: 'user' });
  } catch (error) {
    if (error instanceof LabError) return refuse(error, args);
    if (!(error instanceof CommanderError)) {
      console.error('bitslice-lab: this is a fault of the lab, not of your input:\n', error);
      process.exitCode = EXIT.fault;
    } else if (error.code === 'commander.help' && error.exitCode !== 0) {
      process.exitCode = EXIT.badInput;
    } else if (error.exitCode !== 0) {
      const message = `${error.message.replace(/^error: /, '')}\nSee --help.`;
      refuse(new LabError('usage', message), args);
    }
  }
}
