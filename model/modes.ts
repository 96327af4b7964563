/** The modes of operation. */
export const MODES = ['ecb', 'cbc', 'ctr'] as const;
export type Mode = (typeof MODES)[number];
