/** Keeps the debugger's pictures true: every build's checkpoints against the reference kernel. */
import { describe, expect, test } from 'vitest';
import { buildFromSource, loadBuild } from '../avr-sim/build.ts';
import { catalogue, findBuild } from '../avr-sim/firmware/catalogue.ts';
import { labelsOf } from '../avr-sim/program.ts';
import { traceBuild } from '../avr-sim/trace.ts';
import { firstWrongCell, placementOf, readBlocks } from '../model/layout.ts';
import { seededRandom } from '../model/random.ts';
import { callStack, pointId } from '../model/trace.ts';
import { loadKernel } from '../wasm-core/index.ts';

const inRounds = ({ kind, phase }) => kind === 'state' && phase === 'rounds';

async function traced(build, checkpoints) {
  const { id, keyBytes, blockBytes } = build.cipher;
  const random = seededRandom(id);
  const input = { key: random.bytes(keyBytes), data: random.bytes(build.blocks * blockBytes) };
  const kernel = await loadKernel(id, 'reference');
  const reference = await kernel.trace({ keys: input.key, data: input.data });
  return { input, reference, trace: traceBuild(build, checkpoints, input) };
}

/** The first step that does not hold, in every lane, what the reference has at its point. */
function firstWrongStep({ trace, reference }) {
  const byPoint = reference.runs.map(({ steps }) => new Map(steps.map((s) => [pointId(s), s])));
  const wrong = trace.runs[0].steps.find((step) => {
    const theirs = byPoint.map((steps) => steps.get(pointId(step)));
    if (theirs.includes(undefined)) return true;
    const blocks = theirs.map(({ layout, registers }) => readBlocks(layout, registers)[0]);
    return firstWrongCell(step.layout, step.registers, blocks) !== undefined;
  });
  return wrong && pointId(wrong);
}

describe.each(catalogue.map((entry) => [entry.cipher, entry.id, entry]))(
  '%s %s',
  async (cipher, id, { checkpoints }) => {
    const build = await loadBuild(cipher, id);
    const { input, reference, trace } = await traced(build, checkpoints);
    const { steps } = trace.runs[0];

    test('holds the value of the reference at every step', () => {
      expect(firstWrongStep({ trace, reference })).toBeUndefined();
      expect(trace.output).toEqual(reference.output);
    });

    test('shows every bit of every block, in every round', () => {
      const rounds = (run) => [...new Set(run.steps.filter(inRounds).map(({ round }) => round))];
      expect(rounds(trace.runs[0])).toEqual(rounds(reference.runs[0]));
      for (const layout of new Set(steps.filter(inRounds).map((step) => step.layout))) {
        const { blocks, cells } = placementOf(layout);
        expect([blocks, layout.width]).toEqual([build.blocks, 8 * build.cipher.blockBytes]);
        expect(cells.filter((held) => held.length === 0)).toEqual([]);
      }
    });

    test('names each layer of the specification once, in order', () => {
      const layers = (run) => run.steps.filter(inRounds).flatMap((step) => step.layers);
      expect(layers(trace.runs[0])).toEqual(layers(reference.runs[0]));
    });

    test('describes exactly the checkpoints that its source has', () => {
      const names = labelsOf(build.program).map(({ name }) => /^checkpoint_(.+)_\d+$/.exec(name));
      const inSource = new Set(names.filter(Boolean).map((match) => match[1]));
      expect(inSource).toEqual(new Set(Object.keys(checkpoints)));
    });

    test('lets a debugger find each step in the run and in the source', () => {
      const device = build.start(input);
      for (const step of steps) {
        device.run({ steps: step.device.steps - device.steps });
        expect([device.pc, device.cycles]).toEqual([step.device.pc, step.device.cycles]);
        const [outermost] = callStack(trace, step.frame);
        expect(trace.sources[outermost.file]).toBe(build.source);
      }
    });
  },
);

describe('an edited source', async () => {
  const { source } = await loadBuild('present-80', 'bitslice-8');
  const { checkpoints } = findBuild('present-80', 'bitslice-8');
  const edited = (from, to) =>
    traced(buildFromSource(source.replaceAll(from, to), 'present-80'), checkpoints);

  test('is traced as well, and leaves the reference at the step that was broken', async () => {
    expect(firstWrongStep(await edited('x0, x2, x3, x1', 'x0, x2, x1, x3'))).toBe(
      'state/1/permutation',
    );
  });

  test('is refused if a label that a checkpoint needs is gone', async () => {
    await expect(edited(/\bslices\b/g, 'planes')).rejects.toThrow('needs the label `slices`');
  });

  test('is stopped if it passes checkpoints without end', async () => {
    const loop = '1: checkpoint keyed\nrjmp 1b';
    await expect(edited('finish', loop)).rejects.toThrow('is `keyed` in an endless loop?');
  });
});
