/** What a layer is for. Figures give each role one colour. */
export type LayerRole = 'pack' | 'key' | 'sbox' | 'linear' | 'unpack';

/** A layer of the specification, under the id that markers use for it. */
export interface Layer {
  readonly name: string;
  readonly role: LayerRole;
  /** One sentence on what the layer does to a block, whatever the kernel. */
  readonly does: string;
}

/** The values that a marker can show: the block, the key as given, a round key, an F value. */
export type ValueKind = 'state' | 'key' | 'round-key' | 'f';

export interface Cipher {
  readonly id: string;
  /** As people write it: "PRESENT-80". */
  readonly name: string;
  /** The folder of its kernels; ciphers that differ only in size share one. */
  readonly family: string;
  readonly blockBytes: number;
  readonly keyBytes: number;
  readonly roundKeyBits: number;
  /** The width of the round function's values, for a cipher whose kernels mark them. */
  readonly fBits?: number;
  readonly rounds: number;
  /** The number that the specification gives its first round. */
  readonly firstRound: number;
  /** How the specification cuts a block up, and the end from which it counts the pieces. */
  readonly cell: { readonly name: string; readonly bits: number; readonly from: 'left' | 'right' };
  readonly layers: Readonly<Record<string, Layer>>;
  readonly designers: string;
}
