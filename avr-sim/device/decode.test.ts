import { expect, test } from 'vitest';
import { disassemble } from '../assembler/disassemble.ts';
import { Kind, kindOf } from './decode.ts';

test('the device and the disassembler agree on which opcodes the chip has', () => {
  const disputed = Array.from({ length: 0x10000 }, (_, opcode) => opcode).filter((opcode) => {
    const kind = kindOf(opcode);
    const exists = disassemble(Uint8Array.of(opcode, opcode >> 8, 0, 0), 0) !== undefined;
    return kind !== Kind.undefinedResult && exists === [Kind.illegal, Kind.erased].includes(kind);
  });
  expect(disputed.map((opcode) => opcode.toString(16))).toEqual([]);
});
