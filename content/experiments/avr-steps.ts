/** A short program on the simulated ATtiny85, an instruction at a time. */
import { Device } from '../../avr-sim/device/device.ts';
import { imageOf, lineAt, type Program } from '../../avr-sim/program.ts';

export const REGISTERS = 32;

export interface AvrStep {
  /** The instruction's line in the source; in a macro, the line that wrote it there. */
  readonly line: number;
  readonly cycles: number;
  /** r0 to r31, after it. */
  readonly registers: Uint8Array;
}

/** Runs from reset until `break`. `registers` are r0 upwards. */
export function stepsOf(program: Program, registers: Uint8Array, maxCycles = 1000): AvrStep[] {
  const device = new Device(imageOf(program), registers);
  const steps: AvrStep[] = [];
  for (;;) {
    const { pc, cycles } = device;
    device.run({ steps: 1, maxCycles });
    if (device.cycles === cycles) return steps;
    steps.push({
      line: lineAt(program, pc)?.line ?? 0,
      cycles: device.cycles - cycles,
      registers: device.memory.slice(0, REGISTERS),
    });
  }
}

/** Registers that hold zeros, apart from those given. */
export function registersWith(values: Readonly<Record<number, number>>): Uint8Array {
  return new Uint8Array(REGISTERS).map((_, register) => values[register] ?? 0);
}
