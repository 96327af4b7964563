/** The test that keeps the pictures true. */
import { describe, expect, it } from 'vitest';
import { layerOf } from '../../model/ciphers.ts';
import { toHex } from '../../model/hex.ts';
import { firstWrongCell, placementOf, readBlocks } from '../../model/layout.ts';
import { OPCODES, operationAt } from '../../model/operations.ts';
import { seededRandom } from '../../model/random.ts';
import { callStack, pointId } from '../../model/trace.ts';
import { entriesOf } from '../catalogue.ts';
import { loadKernel } from '../index.ts';
import { everyKernel } from '../testing/every-kernel.ts';

const cases = everyKernel.flatMap(([name, info, cipher]) =>
  [false, true]
    .filter((decrypt) => info.decrypts || !decrypt)
    .map((decrypt) => [`${name} ${decrypt ? 'decrypting' : 'encrypting'}`, info, cipher, decrypt]),
);

const inRounds = (step) => step.kind === 'state' && step.phase === 'rounds';

describe.each(cases)('%s', (name, info, cipher, decrypt) => {
  it('is traced truly', async () => {
    const random = seededRandom(name);
    const keys = random.bytes(info.lanes * cipher.keyBytes);
    const data = random.bytes(info.lanes * cipher.blockBytes);
    const kernel = await loadKernel(cipher.id, info.id);
    const trace = await kernel.trace({ keys, data, decrypt });
    const truth = await (await loadKernel(cipher.id, 'reference')).trace({ keys, data, decrypt });
    expect(toHex(trace.output)).toBe(
      toHex(kernel[decrypt ? 'decryptMany' : 'encryptMany']({ keys, data })),
    );
    const [{ steps, operations }] = trace.runs;
    const specified = truth.runs[0].steps;

    // At every marker the registers, read through the layout, are the reference's value.
    const places = new Map(specified.map((step, i) => [pointId(step), i]));
    for (const step of steps) {
      const where = `${pointId(step)} in "${step.layout.notation}"`;
      expect(places.has(pointId(step)), `${where} is a point of the reference`).toBe(true);
      const expected = truth.runs.map((run) => {
        const { layout, registers } = run.steps[places.get(pointId(step))];
        return readBlocks(layout, registers)[0];
      });
      expect(readBlocks(step.layout, step.registers).map(toHex).join(' '), where).toBe(
        expected.map(toHex).join(' '),
      );
      expect(firstWrongCell(step.layout, step.registers, expected), where).toBeUndefined();
      for (const layer of step.layers) layerOf(cipher, layer);
    }

    // No marker is missing: the steps name every layer once and in order, and end every round.
    const distinct = (list) =>
      list.filter((step, i) => i === 0 || pointId(step) !== pointId(list[i - 1]));
    const layersOf = (list) => distinct(list.filter(inRounds)).flatMap((step) => step.layers);
    expect(layersOf(steps)).toEqual(layersOf(specified));
    const { marksEvery = 1 } = entriesOf(cipher).find(({ id }) => id === info.id);
    const rounds = new Set(steps.filter(inRounds).map((step) => step.round));
    for (let i = 0; i < cipher.rounds; i += marksEvery) {
      const span = Array.from({ length: marksEvery }, (_, j) => cipher.firstRound + i + j);
      expect(
        span.some((round) => rounds.has(round)),
        `round ${span} is marked`,
      ).toBe(true);
    }
    const others = (list) =>
      new Set(list.filter((step) => step.kind !== 'f' && !inRounds(step)).map(pointId));
    expect(others(steps)).toEqual(others(specified));

    // Every operation is in one step and on a line of the source, and its operands come from
    // where it says. So do the registers at a marker.
    const claimed = Int32Array.from(steps.flatMap((step) => [...step.operations])).sort();
    expect(claimed.length).toBe(operations.length);
    expect(claimed.findIndex((index, i) => index !== i)).toBe(-1);
    expect(operations.length > 0).toBe(info.id !== 'reference');
    const all = Array.from(claimed, (i) => operationAt(operations, i));
    const traceable = (bytes, madeBy) =>
      madeBy < 0 || bytes.every((byte, i) => byte === all[madeBy].result[i]);
    const astray = all.find(
      ({ opcode, operands, frame }, i) =>
        !OPCODES.includes(opcode) ||
        frame < 0 ||
        operands.some(({ bytes, madeBy }) => madeBy >= i || !traceable(bytes, madeBy)),
    );
    expect(astray).toBeUndefined();
    const unexplained = steps.find(({ layout, registers, madeBy }) => {
      const size = placementOf(layout).registerBits / 8;
      return madeBy.some(
        (made, r) => !traceable(registers.subarray(r * size, (r + 1) * size), made),
      );
    });
    expect(unexplained && pointId(unexplained)).toBeUndefined();
    const lines = Object.fromEntries(
      Object.entries(trace.sources).map(([file, text]) => [file, text.split('\n')]),
    );
    expect(trace.frames.find(({ file, line }) => !lines[file]?.[line - 1]?.trim())).toBeUndefined();
    for (const step of steps) {
      const { file, line } = callStack(trace, step.frame).at(-1);
      expect(lines[file][line - 1]).toMatch(/mark_|spec_/);
    }
  });
});
