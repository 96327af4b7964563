/** The X-ray sees no marker and no checkpoint, and is held against them. */
import { expect, test } from 'vitest';
import { loadBuild } from '../../avr-sim/build.ts';
import { catalogue } from '../../avr-sim/firmware/catalogue.ts';
import { implementationOf } from '../../avr-sim/implementation.ts';
import { loadSample } from '../../content/code/samples.ts';
import { findCipher } from '../../model/ciphers.ts';
import type { Implementation } from '../../model/implementation.ts';
import { groupBy } from '../../model/lists.ts';
import { builtIn, loadReferenceKernel } from '../../wasm-core/built-in.ts';
import { kernels } from '../../wasm-core/catalogue.ts';
import { loadImplementation } from '../../wasm-core/kernel.ts';
import { compiled } from '../code/testing/compiled.ts';
import { xrayProject } from '../code/xray.ts';
import { xrayBuild } from '../debugger/xray.ts';
import { fixedTrial } from '../judge/trials.ts';
import type { Findings } from './findings.ts';
import { outcomesOf } from './testing/declared.ts';

/** By family and id, then by layer: why the X-ray draws something else than is declared there. */
const ROW_BY_ROW =
  'Each row is marked between its S-boxes and its move, so the rows never stand so together.';
const SUMS =
  'The word holds XORs of the state’s bits, which have no signature of the specification.';
const EXCEPTIONS: Record<string, Record<string, string>> = {
  'present bitslice-32': { sbox: ROW_BY_ROW },
  'led bitslice-32': { sbox: ROW_BY_ROW },
  'prince table-8': { sbox: SUMS, 'middle-inverse': SUMS },
  'piccolo table-8': {
    permutation:
      'The moved word is only an argument; it draws the variable that the bits were moved from.',
  },
  'des table': {
    final:
      'It draws the two halves, which hold the state in every round, and not the word that they are moved to.',
  },
  'gift fixslice on the AVR': {
    permutation:
      'In one round of five it draws a moment within the layer, with one slice still to be moved.',
  },
  'led bitslice-8 on the AVR': {
    key: 'After the last round it draws the same bits at `data`, unpacked.',
  },
  'katan three-way on the AVR': {
    shift: 'It draws the new bits in their temporaries, before they are shifted in.',
  },
};

/** The members of a family share a source, so the first that has it stands for them. */
const oneOfEach = <T extends { cipher: string; id: string }>(all: readonly T[]) =>
  [...groupBy(all, ({ cipher, id }) => `${findCipher(cipher).family} ${id}`)].map(
    ([name, [first]]) => [name, first] as const,
  );

async function expectRecovered(name: string, declaring: Implementation, found: Findings) {
  expect([found.isRight, found.fault]).toEqual([true, undefined]);
  const outcomes = [
    ...outcomesOf((await declaring.trace(fixedTrial(declaring))).runs[0].steps, found),
  ];
  expect(outcomes.filter(([, outcome]) => outcome === 'absent')).toEqual([]);
  const others = outcomes
    .filter(([, outcome]) => outcome !== 'same')
    .map(([id]) => id.split('/')[2]);
  expect([...new Set(others)].sort()).toEqual(Object.keys(EXCEPTIONS[name] ?? {}).sort());
}

test.each(oneOfEach(kernels.filter(({ id }) => id !== 'reference')))(
  'the kernel %s',
  async (name, { cipher, id }) => {
    const project = { ...(await loadSample(cipher, `kernel:${id}`)), level: '0' as const };
    const found = await xrayProject(project, await compiled(project));
    await expectRecovered(name, await loadImplementation(builtIn(cipher, id)), found);
  },
);

const isMasked = ({ id }: { id: string }) => id.startsWith('masked');

test.each(catalogue.filter(isMasked))(
  'the build $id shows nothing, as it is meant to',
  async ({ cipher, id }) => {
    const found = await xrayBuild(await loadBuild(cipher, id), await loadReferenceKernel(cipher));
    expect([found.isRight, found.fault, found.seesInside]).toEqual([true, undefined, false]);
  },
);

test.each(oneOfEach(catalogue.filter((entry) => !isMasked(entry))))(
  'the build %s',
  async (name, { cipher, id, checkpoints }) => {
    const build = await loadBuild(cipher, id);
    const found = await xrayBuild(build, await loadReferenceKernel(cipher));
    await expectRecovered(`${name} on the AVR`, implementationOf(build, checkpoints), found);
  },
);
