import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  bytesField,
  choiceField,
  flagField,
  integerField,
  listField,
  readQuery,
  textField,
  writeQuery,
} from './link-fields.ts';

const fields = {
  view: choiceField(['layers', 'operations']),
  round: integerField(1, 1, 31),
  play: flagField(),
  key: bytesField(),
  note: textField(),
  lanes: listField(integerField(0, 0, 127), [0]),
};
const defaults = {
  view: 'layers',
  round: 1,
  play: false,
  key: undefined,
  note: '',
  lanes: [0],
} as const;

it('reads a link of format 1', () => {
  const query = 'v=1&view=operations&round=31&play=1&key=00ff&note=a+%26+b&lanes=3,5';
  expect(readQuery(fields, query)).toEqual({
    state: {
      view: 'operations',
      round: 31,
      play: true,
      key: Uint8Array.of(0, 255),
      note: 'a & b',
      lanes: [3, 5],
    },
  });
});

it('takes a link typed without a version, and passes over names it does not know', () => {
  expect(readQuery(fields, 'round=2&utm=x')).toEqual({ state: { ...defaults, round: 2 } });
});

it('writes the version and the defaults, and keeps the fields of others', () => {
  expect(writeQuery(fields, defaults, 'tab=2')).toBe(
    'v=1&tab=2&view=layers&round=1&play=0&lanes=0',
  );
});

it('reads back whatever it writes', () => {
  const states = fc.record({
    view: fc.constantFrom('layers', 'operations'),
    round: fc.integer({ min: 1, max: 31 }),
    play: fc.boolean(),
    key: fc.option(fc.uint8Array({ minLength: 1 }), { nil: undefined }),
    note: fc.string({ unit: 'grapheme' }),
    lanes: fc.array(fc.nat(127)),
  });
  const property = fc.property(states, (state) => {
    expect(readQuery(fields, writeQuery(fields, state))).toEqual({ state });
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  ['v=2&round=2', 'expected version 1, which this release reads, not "2"'],
  ['play=1&round=32', 'in "round", expected a whole number from 1 to 31, not "32"'],
  ['round=', 'in "round", expected a whole number'],
  ['view=%E0%A4', 'in "view", expected one of layers, operations'],
  ['key=0g', 'in "key", "g" (character 2) is not a hex digit'],
  ['lanes=1,x', 'in "lanes", expected a whole number from 0 to 127, not "x"'],
  [`note=${'x'.repeat(40_000)}`, 'at most 32768 characters; this has 40005'],
])('opens damaged link %# on the defaults', (query, damage) => {
  expect(readQuery(fields, query)).toEqual({
    state: defaults,
    damage: expect.stringContaining(damage),
  });
});

it('takes fields that do not fit together as damage', () => {
  const reading = readQuery(fields, 'play=1', ({ play, key }) => {
    if (play && !key) throw new Error('playing needs a key');
  });
  expect(reading).toEqual({ state: defaults, damage: 'playing needs a key' });
});
