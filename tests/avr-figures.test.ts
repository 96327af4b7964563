/** Holds what the manual says of the builds to what the simulator counts. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadBuild } from '../avr-sim/build.ts';
import { catalogue } from '../avr-sim/firmware/catalogue.ts';
import { cyclesPerBlock } from '../avr-sim/firmware/entry.ts';

const counted = await Promise.all(
  catalogue.map(async ({ cipher, id }) => {
    const build = await loadBuild(cipher, id);
    const key = new Uint8Array(build.cipher.keyBytes);
    const data = new Uint8Array(build.blocks * build.cipher.blockBytes);
    return { cipher, id, build, ...build.encrypt({ key, data }) };
  }),
);

const manual = readFileSync(new URL('../docs/attiny85.md', import.meta.url), 'utf8');
const written = (n: number) => n.toLocaleString('en', { maximumFractionDigits: 1 });

test('the manual lists every build with its counted cycles and sizes', () => {
  const listed = manual
    .split('\n')
    .filter((line) => /^\| `[\w-]+` +\| `[\w-]+` +\| +\d/.test(line))
    .map((line) => line.match(/[^|`\s]+/g));

  const expected = counted.map(({ cipher, id, build, cycles, sramBytes }) => {
    const { keySchedule, pack, rounds, unpack, total } = cycles;
    const counts = [build.blocks, keySchedule, pack, rounds, unpack, total, total / build.blocks];
    const figures = [...counts, build.flash.length, sramBytes];
    return [cipher, id, ...figures.map(written)];
  });
  expect(listed).toEqual(expected);
});

test('the manual sets the two AES builds side by side, and Ascon beside its peers, as counted', () => {
  const rows = manual.replace(/ +/g, ' ');
  for (const { id, build, cycles, sramBytes } of counted.filter(
    ({ cipher }) => cipher === 'aes-128',
  )) {
    const figures = [cycles.total / build.blocks, cycles.total, build.flash.length, sramBytes];
    expect(rows).toContain(`| ${id} | ${figures.map(written).join(' | ')} |`);
  }
  const { cycles } = counted.find(({ cipher }) => cipher === 'ascon-p12')!;
  expect(rows).toContain(`| the lab's \`bitslice\` | ${written(cycles.total)} |`);
});

/** The builds of ciphers, from the fewest cycles a byte up. */
const ranked = (measure) =>
  counted
    .filter(({ build }) => build.cipher.keyBytes > 0)
    .map(({ cipher, id, build, cycles }) => ({
      name: `${cipher} ${id}`,
      perByte: cyclesPerBlock(cycles, measure, build.blocks) / build.cipher.blockBytes,
    }))
    .sort((a, b) => a.perByte - b.perByte);

test('without the key schedule, AES with tables takes the fewest cycles a byte of the ciphers', () => {
  expect(ranked('withoutKeySchedule')[0].name).toBe('aes-128 table');
});

test('with everything counted, only sliced PRINCE is ahead of it, by what the manual says', () => {
  const [first, second] = ranked('everything');
  expect([first.name, second.name]).toEqual(['prince bitslice-8', 'aes-128 table']);
  const [prince, aes] = [first, second].map(({ perByte }) => Math.round(perByte));
  expect(manual).toContain(`at ${prince} cycles a byte against ${aes}`);
});
