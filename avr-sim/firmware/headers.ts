/** The firmware's shared headers, which any source may include. */

const files = import.meta.glob<string>('./include/*.inc', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/**
 * Each header's text under two names: "../include/program.inc", which avr-gcc finds from a
 * family's folder without any option, and "program.inc" for short.
 */
export const headers: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(files).flatMap(([path, text]) => [
    [`.${path}`, text],
    [path.replace('./include/', ''), text],
  ]),
);
