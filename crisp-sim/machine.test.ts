import { describe, expect, test } from 'vitest';
import { assemble } from './assemble.ts';
import { Machine } from './machine.ts';

const machineFor = (source: string) => new Machine(assemble(source.replaceAll(' | ', '\n')));

/** Runs with r1, r2, … set to `inputs`. */
function run(source: string, ...inputs: number[]) {
  const machine = machineFor(`${source} | halt`);
  machine.registers.set(inputs, 1);
  return machine.run();
}

describe('results, in r8 and r9', () => {
  test.each<[string, number[], number[]]>([
    ['add r8, r9, r1, r2, r3', [1, 2, 3], [6, 0]],
    ['add r8, r9, r1, r1, r1', [0xffffffff], [0xfffffffd, 2]],
    ['add r8, r8, r1, r1, r0', [0x80000001], [2, 0]],
    [
      'mov r8, r1 | mov r9, r2 | shp r8, r9, r8, r9, 8',
      [0x11223344, 0x55667788],
      [0x88112233, 0x44556677],
    ],
    ['shp r8, r9, r1, r2, 0', [1, 2], [1, 2]],
    ['grp r8, r1, r2', [0x12345678, 0xf0f0f0f0], [0x24681357, 0]],
    [
      'clut0 0x1234 | clut1 0x8001 | ulut r8, r9, r1, r2, r3, r4',
      [0xff00ff00, 0xf0f0f0f0, 0xcccccccc, 0xaaaaaaaa],
      [0x12341234, 0x80018001],
    ],
    ['and r8, r1, r2 | or r9, r1, r2', [12, 10], [8, 14]],
    ['xor r8, r1, r2 | andnot r9, r1, r2', [12, 10], [6, 4]],
    ['not r8, r1 | sub r9, r0, r1', [1], [0xfffffffe, 0xffffffff]],
    ['addi r8, r1, -2 | andi r9, r8, 0x8001', [1], [0xffffffff, 0x8001]],
    ['lui r8, 0xdead | ori r8, r8, 0xbeef | li r9, 65535', [], [0xdeadbeef, 0xffff]],
    ['shl r8, r1, 4 | shr r9, r1, 4', [0x87654321], [0x76543210, 0x08765432]],
    ['rol r8, r1, 4 | rol r9, r1, 0', [0x87654321], [0x76543218, 0x87654321]],
    ['x: .word 0x1280 | lb r8, x | lbu r9, x(r1)', [1], [0xffffff80, 0x12]],
    ['sw r1, 4092 | sb r2, -1(r3) | lw r8, 4092', [0x11223344, 0x1ff, 4096], [0xff223344, 0]],
    ['beq r1, r2, a | li r8, 1 | a: bne r1, r2, b | li r9, 1 | b:', [5, 5], [0, 1]],
    ['beq r1, r2, a | li r8, 1 | a: bne r1, r2, b | li r9, 1 | b:', [5, 6], [1, 0]],
  ])('%s', (source, inputs, results) => {
    expect([...run(source, ...inputs).registers.subarray(8, 10)]).toEqual(results);
  });
});

describe('cycles', () => {
  test.each([
    ['li r1, 1 | xor r2, r1, r1', 3, 0, 0],
    ['clut0 1 | ulut r1, r1, r2, r2, r2, r2', 3, 0, 0],
    ['lw r1, 0 | xor r2, r0, r1', 3, 1, 0],
    ['lw r1, 0 | lw r2, (r1) | sw r2, 0', 4, 2, 0],
    ['lw r1, 0 | li r1, 2 | mov r2, r1', 4, 0, 0],
    ['bne r0, r0, end | end:', 2, 0, 0],
    ['jmp end | end:', 2, 0, 2],
    ['lw r1, 0 | beq r1, r0, end | li r2, 1 | end:', 3, 1, 2],
    ['li r1, 3 | again: addi r1, r1, -1 | bne r1, r0, again', 8, 0, 4],
  ])('%s', (source, instructions, loadStalls, branchStalls) => {
    const total = instructions + loadStalls + branchStalls + 4;
    expect(run(source).cycles).toEqual({ instructions, loadStalls, branchStalls, total });
  });

  test('a stall holds up the instruction behind it too', () => {
    const machine = machineFor('lw r1, 0 | not r2, r1 | jmp end | end: halt');
    expect([1, 2, 3, 4].map(() => Object.values(machine.step().passage))).toEqual([
      [1, 2, 3, 4, 5],
      [2, 3, 5, 6, 7],
      [3, 5, 6, 7, 8],
      [7, 8, 9, 10, 11],
    ]);
  });
});

test.each([
  ['li r1, 4096 | lbu r1, (r1)', 'line 2: address 4096 is outside data memory; expected 0 to 4095'],
  ['sw r1, -4', 'line 1: address -4 is outside data memory'],
  ['lw r1, 2', 'line 1: address 2 is not that of a word'],
  ['li r1, 1 | li r2, 2', 'line 2: the program runs on past its end'],
  ['jmp 400 | halt', 'line 1: the program runs on past its end'],
  ['again: jmp again', 'line 1: no "halt" within 1,000,000 instructions'],
])('%s faults', (source, message) => {
  expect(() => machineFor(source).run()).toThrow(message);
});
