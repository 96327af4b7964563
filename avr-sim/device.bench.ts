/** Each case simulates a million cycles, so its `hz` is millions of cycles a second. */
import { bench, describe } from 'vitest';
import { seededRandom } from '../model/random.ts';
import { loadBuild } from './build.ts';
import { catalogue } from './firmware/catalogue.ts';

const CYCLES = 1_000_000;
const random = seededRandom('bench');

for (const { cipher, id } of catalogue) {
  const build = await loadBuild(cipher, id);
  const key = random.bytes(build.cipher.keyBytes);
  const data = random.bytes(build.blocks * build.cipher.blockBytes);
  describe(`${cipher} ${id}`, () => {
    // The last run overshoots the million; the next sample makes up for it.
    let owed = 0;
    bench('a million cycles, guards and profile on', () => {
      for (owed += CYCLES; owed > 0;) owed -= build.encrypt({ key, data }).cycles.total;
    });
  });
}
