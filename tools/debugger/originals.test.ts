import { expect, test } from 'vitest';
import { chooseBuild } from './originals.ts';

// Released links leave the build out where it is this one.
test.each([
  ['present-80', 'bitslice-8'],
  ['led-64', 'bitslice-8'],
  ['katan64', 'bitslice-8'],
  ['piccolo-80', 'table'],
  ['prince', 'nibble-2'],
])('a link to %s that names no build opens %s', (cipher, id) => {
  expect(chooseBuild(cipher, '').id).toBe(id);
});

test('a cipher with no build is refused by name', () => {
  expect(() => chooseBuild('des', '')).toThrow(/"des".*ATtiny85|ATtiny85.*"des"/);
});
