import { beforeEach, expect, test, vi } from 'vitest';
import { progressSlot, readSlot, workSlot, writeSlot } from './saved-work.ts';

const items = new Map();
vi.stubGlobal('localStorage', {
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, value) => items.set(key, value),
});
beforeEach(() => items.clear());

const name = { place: 'course', id: 'present-round', version: 1, seed: '1' };
const KEY = 'bitslice-lab:work/course/present-round/1/1';

test('records of format 1 open', () => {
  items.set(KEY, '{"format":1,"answer":"x = y","hints":2,"passed":true}');
  items.set('bitslice-lab:progress/present-round', '{"format":1,"variant":3,"solved":true}');
  expect(readSlot(workSlot(name))).toEqual({ answer: 'x = y', hints: 2, passed: true });
  expect(readSlot(progressSlot('present-round'))).toEqual({ variant: 3, solved: true });
});

test('a change keeps what another tab wrote', () => {
  writeSlot(workSlot(name), { answer: 'mine' });
  items.set(KEY, '{"format":1,"answer":"theirs"}');
  writeSlot(workSlot(name), { hints: 1 });
  expect(readSlot(workSlot(name))).toEqual({ answer: 'theirs', hints: 1, passed: false });
});

test('places, versions and seeds do not share a record', () => {
  writeSlot(workSlot(name), { answer: 'mine' });
  for (const other of [{ place: 'homework' }, { version: 2 }, { seed: '1/' }])
    expect(readSlot(workSlot({ ...name, ...other })).answer).toBeNull();
});

test.each(['{"format":2,"answer":"later"}', '{"answ', 'null'])('%s is set aside', (text) => {
  items.set(KEY, text);
  expect(readSlot(workSlot(name)).answer).toBeNull();
  writeSlot(workSlot(name), { answer: 'new' });
  expect([...items.values()]).toContain(text);
});

test('a field of the wrong type reads as empty', () => {
  items.set(KEY, '{"format":1,"answer":7,"hints":1}');
  expect(readSlot(workSlot(name))).toEqual({ answer: null, hints: 1, passed: false });
});
