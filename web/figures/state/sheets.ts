/** The two views of a step as tables of bits, before anything has a place on the screen. */
import { blocksOf, type BitName, type Held } from '../../../content/explorer/bits.ts';
import { bitOf } from '../../../model/bytes.ts';
import type { Cipher } from '../../../model/ciphers.ts';
import { toHex } from '../../../model/hex.ts';
import { cellValue, placementOf } from '../../../model/layout.ts';
import { DIFFERENT, MUTED, NEUTRAL, UNUSED } from '../scene/scene.ts';

export type View = 'blocks' | 'registers';
/** A cell's hue tells its block, its nibble (the cipher's `cell`), or its place in the nibble. */
export type ColourBy = 'block' | 'cell' | 'place';

/** A view. Its entries are numbered `row * columns + column`, as they are read on the screen. */
export interface Sheet {
  readonly view: View;
  readonly rows: number;
  readonly columns: number;
  /** Bytes stand in memory order, byte 0 first. Otherwise a row is one number, its top bit first. */
  readonly inMemoryOrder: boolean;
  value(entry: number): number;
  /** The bit that an entry holds (the first, if it holds a sum); none if it is unused. */
  bitAt(entry: number): BitName | undefined;
  /** Whether it holds a sum of bits, or the NOT of one. */
  isSum(entry: number): boolean;
  isInverted(entry: number): boolean;
  entriesOf(bit: BitName): readonly number[];
  hex(row: number): string;
}

function blocksSheet(step: Held): Sheet {
  const { width } = step.layout;
  const blocks = blocksOf(step);
  const bitIn = (entry: number): number => width - 1 - (entry % width);
  return {
    view: 'blocks',
    rows: blocks.length,
    columns: width,
    inMemoryOrder: false,
    value: (entry) => bitOf(blocks[Math.floor(entry / width)], bitIn(entry)),
    bitAt: (entry) => ({ block: Math.floor(entry / width), bit: bitIn(entry) }),
    isSum: () => false,
    isInverted: () => false,
    entriesOf: ({ block, bit }) =>
      block < blocks.length && bit < width ? [block * width + width - 1 - bit] : [],
    hex: (row) => toHex(blocks[row]).slice(-Math.ceil(width / 4)),
  };
}

function registersSheet({ layout, registers }: Held): Sheet {
  const { registerBits, contents, cells, notation, blocks, ...placement } = placementOf(layout);
  // A vector is 16 bytes; a word, and the reference's 128-bit integer, is a number.
  const inMemoryOrder = registerBits === 128 && notation.fields.length > 1;
  const mirror = inMemoryOrder ? 7 : registerBits - 1;
  return {
    view: 'registers',
    rows: placement.registers,
    columns: registerBits,
    inMemoryOrder,
    value: (entry) => cellValue(registers, entry ^ mirror),
    bitAt(entry) {
      const content = contents[entry ^ mirror];
      return content && { block: content.block, bit: content.bits[0] };
    },
    isSum: (entry) => (contents[entry ^ mirror]?.bits.length ?? 0) > 1,
    isInverted: (entry) => contents[entry ^ mirror]?.inverted ?? false,
    entriesOf: ({ block, bit }) =>
      block < blocks && bit < layout.width
        ? cells[block * layout.width + bit].map((cell) => cell ^ mirror)
        : [],
    hex(row) {
      const size = Math.ceil(registerBits / 8);
      const bytes = registers.slice(row * size, (row + 1) * size);
      return toHex(inMemoryOrder ? bytes : bytes.reverse());
    },
  };
}

export const sheetOf = (step: Held, view: View): Sheet =>
  view === 'blocks' ? blocksSheet(step) : registersSheet(step);

export interface Colouring {
  readonly by: ColourBy;
  readonly cell: Cipher['cell'];

  readonly width: number;
  /** Lanes from this one up hold no block of the input. */
  readonly blocks: number;
  /** By bit: where it was before this step. A bit that has just moved keeps the hue of that place. */
  readonly moves?: ArrayLike<number>;
  /** The same view of another run. Entries that differ from it stand out, and all others fade. */
  readonly against?: Sheet;
}

/** A cipher without nibbles is coloured and grouped by bytes. */
export const groupOf = (cell: Cipher['cell']): number => (cell.bits > 1 ? cell.bits : 8);

export function hueOf(sheet: Sheet, entry: number, colouring: Colouring): number {
  const { by, cell, width, blocks, moves, against } = colouring;
  const held = sheet.bitAt(entry);
  if (!held) return UNUSED;
  if (held.block >= blocks) return MUTED;
  if (against) return against.value(entry) === sheet.value(entry) ? MUTED : DIFFERENT;
  // More than eight blocks share the hues in bands, which stay in sight as they turn.
  if (by === 'block') return blocks > 8 ? Math.floor((8 * held.block) / blocks) : held.block;
  if (sheet.isSum(entry)) return NEUTRAL;
  const [bit, size] = [moves?.[held.bit] ?? held.bit, groupOf(cell)];
  if (by === 'place') return (bit % size) % 8;
  return Math.floor((cell.from === 'left' ? width - 1 - bit : bit) / size) % 8;
}
