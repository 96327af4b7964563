/** The cipher catalogue. */
import type { Cipher, Layer, ValueKind } from './ciphers/cipher.ts';
import { aes } from './ciphers/aes.ts';
import { des } from './ciphers/des.ts';
import { katanCiphers } from './ciphers/katan.ts';
import { ledCiphers } from './ciphers/led.ts';
import { piccoloCiphers } from './ciphers/piccolo.ts';
import { presentCiphers } from './ciphers/present.ts';
import { prince } from './ciphers/prince.ts';
import { serpent } from './ciphers/serpent.ts';
import { twineCiphers } from './ciphers/twine.ts';
import { unknownName } from './errors.ts';

export type { Cipher, Layer, LayerRole, ValueKind } from './ciphers/cipher.ts';

export const ciphers: readonly Cipher[] = [
  ...presentCiphers,
  ...ledCiphers,
  ...piccoloCiphers,
  ...twineCiphers,
  prince,
  ...katanCiphers,
  des,
  serpent,
  aes,
];

export function findCipher(id: string): Cipher {
  const cipher = ciphers.find((candidate) => candidate.id === id);
  if (cipher) return cipher;
  throw unknownName(
    'cipher',
    id,
    ciphers.map((known) => known.id),
  );
}

export function widthOf(cipher: Cipher, kind: ValueKind): number {
  if (kind === 'state') return 8 * cipher.blockBytes;
  if (kind === 'key') return 8 * cipher.keyBytes;
  return kind === 'round-key' ? cipher.roundKeyBits : (cipher.fBits ?? 0);
}

/** The layers that every kernel has, whatever its cipher. */
const COMMON_LAYERS: Readonly<Record<string, Layer>> = {
  pack: {
    name: 'pack',
    role: 'pack',
    does: 'The input moves into the layout that the kernel works in; no bit changes its value.',
  },
  schedule: {
    name: 'key schedule',
    role: 'key',
    does: 'The next round key is derived from the key.',
  },
  unpack: {
    name: 'unpack',
    role: 'unpack',
    does: 'The result moves back into ordinary byte order; no bit changes its value.',
  },
};

export function layerOf(cipher: Cipher, id: string): Layer {
  const layers = { ...COMMON_LAYERS, ...cipher.layers };
  if (Object.hasOwn(layers, id)) return layers[id];
  throw unknownName('layer', id, Object.keys(layers), cipher.name);
}
