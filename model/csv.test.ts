import { expect, test } from 'vitest';
import { toCsv } from './csv.ts';

test('has a byte-order mark, CRLF, and quotes where they are needed', () => {
  const rows = [
    ['name', 'note', 'points'],
    ['Zoë, "Z"', 'a;b', -1.5],
    ['two\nlines', null, true],
  ];
  expect(toCsv(rows)).toBe(
    '\ufeffname,note,points\r\n"Zoë, ""Z""","a;b",-1.5\r\n"two\nlines",,true\r\n',
  );
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t1', '=1\n+2'])('%j stays text', (cell) => {
  expect(toCsv([[cell]])).toBe(`\ufeff"'${cell}"\r\n`);
});
