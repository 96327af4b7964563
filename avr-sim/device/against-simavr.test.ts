import { expect, test } from 'vitest';
import { toHex } from '../../model/hex.ts';
import { seededRandom } from '../../model/random.ts';
import { runInSimavr } from '../testing/simavr.ts';
import { DATA_BYTES, FLASH_BYTES, RAMEND, SPL, SRAM_START, X, Y, Z } from './chip.ts';
import { dataAddress, Kind, kindOf } from './decode.ts';
import { Device } from './device.ts';

/** SIMAVR_ROUNDS=20 makes a longer search; each round tries every opcode once. */
const ROUNDS = Number(process.env.SIMAVR_ROUNDS ?? 1);
const EDGES = [0x00, 0x01, 0x0f, 0x10, 0x7f, 0x80, 0xff];

const isSkip = (op) => op >> 10 === 0b000100 || op >> 10 === 0x3f || (op & 0xfd00) === 0x9900;
const isBranch = (op) => op >> 11 === 0b11110;
const branchTarget = ({ opcode, origin }) => origin + 2 + 2 * ((opcode << 22) >> 25);

/** Where Debian's simavr 1.6 is wrong; device.test.ts holds the device to the manual there. */
const SIMAVR_FAULTS = {
  'a skip takes some adiw and sbiw for two words': ({ opcode, next }) =>
    isSkip(opcode) && (next & 0xfe0c) === 0x960c,
  'a conditional branch does not wrap around flash': (trial) =>
    isBranch(trial.opcode) && (branchTarget(trial) < 0 || branchTarget(trial) >= FLASH_BYTES),
  'a store through a pointer into that same pointer is lost': ({ opcode, next, memory }) => {
    if (kindOf(opcode) !== Kind.data || (opcode & 0xfe00) !== 0x9200 || !(opcode & 0xf))
      return false;
    const pointer = [Z, Z, Y, X][(opcode >> 2) & 3];
    return (dataAddress(Uint16Array.of(opcode, next), 0, memory) & ~1) === pointer;
  },
};

/** The opcode among random neighbours, with most pointers inside the memories. */
function trialOf(opcode, random, noise) {
  const from = random.below(noise.length - DATA_BYTES);
  const memory = noise.slice(from, from + DATA_BYTES);
  for (let r = 0; r < 32; r++) if (random.below(2)) memory[r] = EDGES[random.below(EDGES.length)];
  const view = new DataView(memory.buffer);
  const inSram = () => SRAM_START + 2 + random.below(RAMEND - SRAM_START - 3);
  if (kindOf(opcode) === Kind.data || kindOf(opcode) >= Kind.lpm) {
    for (const pointer of [X, Y, Z]) view.setUint16(pointer, 1 + random.below(RAMEND - 63), true);
  }
  const sp = inSram();
  view.setUint16(SPL, sp, true);
  memory[sp + 1] &= 0x0f; // a return address inside flash
  let next = kindOf(opcode) === Kind.data ? random.below(DATA_BYTES) : random.below(0x10000);
  // How far a skip jumps over an instruction that the chip lacks is anyone's guess.
  while (isSkip(opcode) && kindOf(next) === Kind.illegal) next = random.below(0x10000);
  const flash = new Uint8Array(Uint16Array.of(opcode, next).buffer);
  const origin = 2 * random.below(random.below(2) ? 0x100 : FLASH_BYTES / 2 - 3);
  return { opcode, next, flash, origin, memory, steps: 1 };
}

function runInDevice({ flash, origin, memory }) {
  const image = new Uint8Array(origin + flash.length).fill(0xff);
  image.set(flash, origin);
  const device = new Device({ flash: image });
  device.memory.set(memory);
  device.pc = origin;
  device.step();
  return device;
}

const summary = ({ pc, cycles, memory }) => ({ pc, cycles, memory: toHex(memory) });

test.each(Array.from({ length: ROUNDS }, (_, i) => i))(
  'every opcode does to a random state what it does in simavr (seed %i)',
  (seed) => {
    const random = seededRandom(seed);
    const noise = random.bytes(1 << 16);
    // Left out: `sleep`, which waits in simavr, `break`, and what the device refuses.
    const opcodes = Array.from({ length: 0x10000 }, (_, opcode) => opcode).filter(
      (opcode) => kindOf(opcode) <= Kind.jumpToItself && kindOf(opcode) !== Kind.sleep,
    );
    const trials = opcodes
      .map((opcode) => trialOf(opcode, random, noise))
      .filter((trial) => !Object.values(SIMAVR_FAULTS).some((applies) => applies(trial)));
    expect(trials.length).toBeGreaterThan(60_000);

    runInSimavr(trials).forEach((theirs, i) => {
      const ours = runInDevice(trials[i]);
      const same = ours.pc === theirs.pc && ours.cycles === theirs.cycles;
      if (same && Buffer.compare(ours.memory, theirs.memory) === 0) return;
      expect(summary(ours), `opcode ${trials[i].opcode.toString(16)}`).toEqual(summary(theirs));
    });
  },
);
