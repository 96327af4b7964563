import { expect, test } from 'vitest';
import { catalogue } from '../../avr-sim/firmware/catalogue.ts';
import { findCipher } from '../../model/ciphers.ts';
import { readBlocks } from '../../model/layout.ts';
import { kernelsOf } from '../../wasm-core/catalogue.ts';
import { exampleInput } from '../debugger/input.ts';
import { traceLayouts } from './layouts.ts';
import { countBuilds } from '../debugger/standings.ts';
import {
  cyclesPerByte,
  fairMeasure,
  permutationCaveat,
  tradeOffsOf,
  yardstickVerdict,
} from './trade-offs.ts';

const standings = await countBuilds();

test('counts a build as the thesis counts its own, with a batch as its latency', () => {
  const rows = tradeOffsOf('present-80', standings, fairMeasure('present-80'));
  const { cycles } = standings.find(
    ({ cipher, id }) => cipher === 'present-80' && id === 'bitslice-8',
  )!;
  const latency = cycles.keySchedule + cycles.rounds;
  const row = (name: string) => rows.find(({ label }) => label === name);
  expect(row('bitslice-8')).toMatchObject({
    basis: 'counted',
    latency,
    cyclesPerBlock: latency / 8,
  });
  expect(row('Papagiannopoulos')).toMatchObject({ basis: 'published', latency: 23_736 });
});

test('says that AES wins per byte only if the counts do', () => {
  const aes = standings.find(({ cipher }) => cipher === 'aes-128')!;
  const rest = standings.filter(({ cipher }) => cipher !== 'aes-128');
  const cost = Math.round(cyclesPerByte(aes, 'everything'));
  const slower = rest.filter((each) => cyclesPerByte(each, 'everything') > cost);
  expect(yardstickVerdict([aes, ...slower])).toContain(
    `beats every lightweight cipher here: ${cost} cycles`,
  );
  expect(yardstickVerdict(standings)).toMatch(
    new RegExp(
      `^Per byte, PRINCE \\(bitslice-8\\) takes \\d+ cycles, .* AES-128, takes ${cost}\\.`,
    ),
  );
  const slow = { ...aes, cycles: { ...aes.cycles, rounds: 1e6 } };
  expect(yardstickVerdict([slow, ...rest])).not.toContain('beats');
  expect(yardstickVerdict(rest)).toBeUndefined();
});

test('holds a permutation apart from the ciphers, and prices it per byte of a message', () => {
  const ascon = standings.find(({ cipher }) => cipher === 'ascon-p12')!;
  const aes = standings.find(({ cipher }) => cipher === 'aes-128')!;
  expect(cyclesPerByte(ascon, 'everything')).toBeLessThan(cyclesPerByte(aes, 'everything'));
  expect(yardstickVerdict(standings)).not.toContain('Ascon');
  const round = { ...ascon, cycles: { ...ascon.cycles, rounds: 12 * 500 } };
  expect(permutationCaveat([aes, round])).toContain('are 250 cycles a byte');
  expect(permutationCaveat([aes])).toBeUndefined();
});

test('does not call a count of published code a published figure', () => {
  const [, ...outside] = tradeOffsOf('ascon-p12', standings, 'everything');
  const includes = expect.stringMatching(/Not a published figure.*ATmega328P/);
  expect(outside).toMatchObject(
    [8314, 9911].map((latency) => ({ basis: 'counted', latency, includes })),
  );
});

test.each(catalogue.map(({ cipher, id }) => [cipher, id]))(
  '%s %s holds the same bits as a kernel at each point that they share',
  async (cipher, build) => {
    const input = exampleInput(findCipher(cipher), 3);
    const kernel = kernelsOf(cipher).find(({ technique }) => technique === 'bitslice')!.id;
    const sides = Object.values(await traceLayouts({ cipher, kernel, build, ...input }));
    const [inWasm, onChip] = sides.map(({ steps }) =>
      steps.map(({ layout, registers }) => readBlocks(layout, registers)[0]),
    );
    expect(onChip.length).toBeGreaterThan(10);
    expect(onChip).toEqual(inWasm);
  },
);
