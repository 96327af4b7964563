/** Answers in assembly for the ATtiny85. */
import { AssemblyError } from '../../../avr-sim/assembler/diagnostics.ts';
import { assemble, type Program } from '../../../avr-sim/index.ts';
import { NetlistError } from '../../../circuits/tokens.ts';

const NAME = 'answer.S';

/**
 * Assembles an answer with a `break` after it, for `runProgram`; give that a small `maxCycles`.
 * The first mistake is thrown with its line.
 */
export function assembleAnswer(answer: string): Program {
  try {
    return assemble(`${answer}\n.text\nbreak\n`, { name: NAME });
  } catch (error) {
    if (!(error instanceof AssemblyError) || error.diagnostics[0].file !== NAME) throw error;
    const [{ line, message }] = error.diagnostics;
    throw new NetlistError('assembly', { line, column: 1 }, message);
  }
}
