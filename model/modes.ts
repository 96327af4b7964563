/** The modes of operation, in the order of `mode` in wasm-core/core/modes.c. */
export const MODES = ['ecb', 'cbc', 'ctr'] as const;
export type Mode = (typeof MODES)[number];
