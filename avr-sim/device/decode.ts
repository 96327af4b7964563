/** Sorts opcodes by what the device must do about them before or after avr8js runs them. */
import { X, Y, Z } from './chip.ts';

export const Kind = {
  /** Needs no guard and no correction. */
  plain: 0,
  /** `ld`, `ldd`, `st`, `std`, `lds`, `sts`. */
  data: 1,
  // Instructions that avr8js gets wrong.
  add: 2,
  subtract: 3,
  subtractImmediate: 4,
  neg: 5,
  sbiw: 6,
  cbi: 7,
  // Other instructions that need a guard.
  lpm: 8,
  push: 9,
  pop: 10,
  rcall: 11,
  icall: 12,
  ijmp: 13,
  ret: 14,
  sleep: 15,
  // Places where a run may end.
  jumpToItself: 16,
  break: 17,
  // What the device refuses to run.
  spm: 18,
  undefinedResult: 19,
  illegal: 20,
  erased: 21,
} as const;
export type Kind = (typeof Kind)[keyof typeof Kind];

/** Opcodes as the AVR instruction set manual writes them; the first match counts. */
const OPCODES: readonly (readonly [pattern: string, kind: Kind])[] = [
  ['0000 0000 0000 0000', Kind.plain], // nop
  ['0000 0001 dddd rrrr', Kind.plain], // movw
  ['0000 01rd dddd rrrr', Kind.subtract], // cpc
  ['0000 10rd dddd rrrr', Kind.subtract], // sbc
  ['0001 01rd dddd rrrr', Kind.subtract], // cp
  ['0001 10rd dddd rrrr', Kind.subtract], // sub
  ['000c 11rd dddd rrrr', Kind.add], // add, adc
  ['0001 00rd dddd rrrr', Kind.plain], // cpse
  ['0010 oord dddd rrrr', Kind.plain], // and, eor, or, mov
  ['0011 kkkk dddd kkkk', Kind.subtractImmediate], // cpi
  ['010o kkkk dddd kkkk', Kind.subtractImmediate], // sbci, subi
  ['011o kkkk dddd kkkk', Kind.plain], // ori, andi
  ['1110 kkkk dddd kkkk', Kind.plain], // ldi
  // A pointer that steps while one of its own halves is loaded or stored.
  ['1001 00s1 101d 1101', Kind.undefinedResult],
  ['1001 00s1 101d 1110', Kind.undefinedResult],
  ['1001 00s1 110d 1001', Kind.undefinedResult],
  ['1001 00s1 110d 1010', Kind.undefinedResult],
  ['1001 00s1 111d 0001', Kind.undefinedResult],
  ['1001 00s1 111d 0010', Kind.undefinedResult],
  ['1001 0001 111d 0101', Kind.undefinedResult],
  ['10q0 qqsd dddd pqqq', Kind.data], // Y + q, Z + q
  ['1001 00sd dddd 0000', Kind.data], // lds, sts
  ['1001 00sd dddd 1100', Kind.data], // X
  ['1001 00sd dddd 1101', Kind.data], // X+
  ['1001 00sd dddd 1110', Kind.data], // -X
  ['1001 00sd dddd p001', Kind.data], // Y+, Z+
  ['1001 00sd dddd p010', Kind.data], // -Y, -Z
  ['1001 000d dddd 010i', Kind.lpm],
  ['1001 0101 1100 1000', Kind.lpm],
  ['1001 000d dddd 1111', Kind.pop],
  ['1001 001d dddd 1111', Kind.push],
  ['1001 010d dddd 0001', Kind.neg],
  ['1001 010d dddd 00oo', Kind.plain], // com, swap, inc
  ['1001 010d dddd 0101', Kind.plain], // asr
  ['1001 010d dddd 011o', Kind.plain], // lsr, ror
  ['1001 010d dddd 1010', Kind.plain], // dec
  ['1001 0100 osss 1000', Kind.plain], // bset, bclr
  ['1001 0100 0000 1001', Kind.ijmp],
  ['1001 0101 0000 1001', Kind.icall],
  ['1001 0101 000i 1000', Kind.ret], // ret, reti
  ['1001 0101 1000 1000', Kind.sleep],
  ['1001 0101 1001 1000', Kind.break],
  ['1001 0101 1010 1000', Kind.plain], // wdr
  ['1001 0101 1110 1000', Kind.spm],
  ['1001 0110 kkdd kkkk', Kind.plain], // adiw
  ['1001 0111 kkdd kkkk', Kind.sbiw],
  ['1001 1000 aaaa abbb', Kind.cbi],
  ['1001 10oo aaaa abbb', Kind.plain], // sbic, sbi, sbis
  ['1011 oaad dddd aaaa', Kind.plain], // in, out
  ['1100 1111 1111 1111', Kind.jumpToItself],
  ['1100 kkkk kkkk kkkk', Kind.plain], // rjmp
  ['1101 kkkk kkkk kkkk', Kind.rcall],
  ['1111 0okk kkkk ksss', Kind.plain], // brbs, brbc
  ['1111 1ood dddd 0bbb', Kind.plain], // bld, bst, sbrc, sbrs
  ['1111 1111 1111 1111', Kind.erased],
];

const MATCHERS = OPCODES.map(([pattern, kind]) => {
  const bits = pattern.replaceAll(' ', '');
  const mask = parseInt(bits.replace(/[01]/g, '1').replace(/[a-z]/g, '0'), 2);
  return { mask, value: parseInt(bits.replace(/[a-z]/g, '0'), 2), kind };
});

const known = new Int8Array(0x10000).fill(-1);

export function kindOf(opcode: number): Kind {
  if (known[opcode] < 0) {
    const match = MATCHERS.find(({ mask, value }) => (opcode & mask) === value);
    known[opcode] = match?.kind ?? Kind.illegal;
  }
  return known[opcode] as Kind;
}

/** The data address that the `Kind.data` instruction at word `pc` is about to read or write. */
export function dataAddress(words: Uint16Array, pc: number, memory: Uint8Array): number {
  const opcode = words[pc];
  const yOrZ = opcode & 0x8 ? Y : Z;
  if ((opcode & 0x1000) === 0) {
    const displacement = (opcode & 7) | ((opcode >> 7) & 0x18) | ((opcode >> 8) & 0x20);
    return wordAt(memory, yOrZ) + displacement;
  }
  if ((opcode & 0xf) === 0) return words[pc + 1] ?? 0xffff;
  const pointer = wordAt(memory, (opcode & 0xc) === 0xc ? X : yOrZ);
  const decrementsFirst = (opcode & 3) === 2;
  return decrementsFirst ? (pointer - 1) & 0xffff : pointer;
}

export function wordAt(memory: Uint8Array, address: number): number {
  return memory[address] | (memory[address + 1] << 8);
}
