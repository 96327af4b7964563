/** What avr8js would let pass and a real ATtiny85 would not survive. */
import {
  FLASH_BYTES,
  FLASH_WORDS,
  hexAddress,
  MCUCR,
  RAMEND,
  SLEEP_ENABLE,
  SPL,
  SRAM_START,
  Z,
} from './chip.ts';
import { dataAddress, Kind, wordAt } from './decode.ts';

export interface Objection {
  readonly code: 'avr-instruction' | 'avr-memory' | 'avr-stack' | 'avr-cycle-limit';
  readonly cause: string;
}

/** The instructions of larger AVRs that people most often reach for: mask, opcode, name, advice. */
const ABSENT: readonly (readonly [number, number, string, string])[] = [
  [0xfe0e, 0x940c, 'jmp', 'use rjmp'],
  [0xfe0e, 0x940e, 'call', 'use rcall'],
  [0xfc00, 0x9c00, 'mul', 'it has no multiplier'],
  [0xfe00, 0x0200, 'muls, mulsu or fmul', 'it has no multiplier'],
  [0xfe0e, 0x9006, 'elpm', 'use lpm'],
  [0xffff, 0x95d8, 'elpm', 'use lpm'],
];

const refused = (cause: string): Objection => ({ code: 'avr-instruction', cause });

function illegal(opcode: number): Objection {
  const absent = ABSENT.find(([mask, value]) => (opcode & mask) === value);
  const cause = absent
    ? `the ATtiny85 has no ${absent[2]} instruction; ${absent[3]}`
    : `${hexAddress(opcode)} is not an instruction of the ATtiny85`;
  return refused(cause);
}

function outside(action: string, address: number, memory: string, last: number): Objection {
  const cause = `${action} ${hexAddress(address)}, but ${memory} ends at ${hexAddress(last)}`;
  return { code: 'avr-memory', cause };
}

function checkJump(action: string, word: number): Objection | undefined {
  return word < FLASH_WORDS ? undefined : outside(action, 2 * word, 'flash', FLASH_BYTES - 1);
}

function checkPush(sp: number, bytes: number, stackFloor: number): Objection | undefined {
  if (sp > RAMEND) return outside('the stack pointer is', sp, 'SRAM', RAMEND);
  const lowest = sp - bytes + 1;
  if (lowest >= stackFloor) return undefined;
  const victim = stackFloor > SRAM_START ? "the program's data" : 'the registers';
  const cause = `the stack runs into ${victim}; it must stay at or above ${hexAddress(stackFloor)}`;
  return { code: 'avr-stack', cause };
}

function checkPop(sp: number, bytes: number): Objection | undefined {
  if (sp + bytes <= RAMEND) return undefined;
  return outside('more is taken from the stack than is on it: reads', sp + bytes, 'SRAM', RAMEND);
}

/** Why the instruction at word `pc` must not run, if there is a reason. */
export function objectionTo(
  kind: number,
  words: Uint16Array,
  pc: number,
  memory: Uint8Array,
  stackFloor: number,
): Objection | undefined {
  if (kind === Kind.data) {
    const address = dataAddress(words, pc, memory);
    if (address <= RAMEND) return undefined;
    return outside(words[pc] & 0x200 ? 'stores to' : 'loads from', address, 'SRAM', RAMEND);
  }
  const sp = wordAt(memory, SPL);
  switch (kind) {
    case Kind.lpm: {
      const address = wordAt(memory, Z);
      if (address < FLASH_BYTES) return undefined;
      return outside('lpm reads', address, 'flash', FLASH_BYTES - 1);
    }
    case Kind.push:
      return checkPush(sp, 1, stackFloor);
    case Kind.rcall:
      return checkPush(sp, 2, stackFloor);
    case Kind.icall:
      return checkPush(sp, 2, stackFloor) ?? checkJump('calls', wordAt(memory, Z));
    case Kind.ijmp:
      return checkJump('jumps to', wordAt(memory, Z));
    case Kind.pop:
      return checkPop(sp, 1);
    case Kind.ret:
      return checkPop(sp, 2) ?? checkJump('returns to', (memory[sp + 1] << 8) | memory[sp + 2]);
    case Kind.sleep:
      if ((memory[MCUCR] & SLEEP_ENABLE) === 0) return undefined;
      return refused('sleep would never end, as interrupts are not simulated; end with break');
    case Kind.spm:
      return refused('spm is not simulated; flash can only be read');
    case Kind.undefinedResult:
      return refused('the result is undefined, as the register is part of the pointer that steps');
    case Kind.illegal:
      return illegal(words[pc]);
    case Kind.erased:
      return refused('the program runs on past its end, into erased flash; end it with break');
    default:
      return undefined;
  }
}
