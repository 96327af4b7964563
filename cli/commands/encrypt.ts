import { type Command, Option } from 'commander';
import { cipherOption, kernelOption, modeOption } from '../options.ts';
import type { CryptOptions } from '../crypt.ts';

const notes = (verb: string): string => `
Nothing is padded: ecb and cbc take whole blocks, and ctr any length.
If anything fails, an existing output file stays as it was.

Example:
  echo 0123456789abcdef | bitslice-lab ${verb} --cipher present-80 --key 0123456789abcdef0123 --hex`;

export default function addEncryptAndDecrypt(program: Command): void {
  for (const verb of ['encrypt', 'decrypt']) {
    program
      .command(verb)
      .description(`${verb} a file or standard input`)
      .argument('[input]', 'the file to read; - is standard input', '-')
      .option('-o, --output <file>', 'the file to write; - is standard output', '-')
      .addOption(cipherOption().makeOptionMandatory())
      .requiredOption('--key <hex>', 'the key')
      .addOption(modeOption('the mode').default('ecb'))
      .option('--iv <hex>', 'the IV of cbc, or the first counter block of ctr')
      .addOption(kernelOption())
      .addOption(new Option('--hex', 'read and write hex').implies({ hexIn: true, hexOut: true }))
      .option('--hex-in', 'read hex')
      .option('--hex-out', 'write hex')
      .addHelpText('after', notes(verb))
      .action(async (input: string, options: CryptOptions) => {
        const { cryptFile } = await import('../crypt.ts');
        await cryptFile(input, { ...options, decrypt: verb === 'decrypt' });
      });
  }
}
