/** A line of the kernel catalogue. */
import { plainNumber } from '../model/words.ts';

export type Technique = 'reference' | 'table' | 'vperm' | 'bitslice' | 'word';

export interface KernelInfo {
  readonly cipher: string;
  readonly id: string;
  readonly technique: Technique;
  /** The blocks, each under its own key, that it works on at once. */
  readonly lanes: number;
  /** No address and no branch depends on key or data, key schedule included. */
  readonly constantTime: boolean;
  readonly decrypts: boolean;
  /** Its one idea, in a sentence. */
  readonly idea: string;
}

/** Nanoseconds for a key schedule and for a batch, from `bench --view phases`. Only their ratios matter. */
export interface Cost {
  readonly keys: number;
  readonly batch: number;
}

export interface KernelEntry extends Omit<KernelInfo, 'cipher' | 'lanes'> {
  /** By cipher, where they differ. */
  readonly lanes: number | Readonly<Record<string, number>>;
  /** The ciphers of the family that have it, if not all do. */
  readonly only?: readonly string[];
  /** It marks the state after every so many rounds, if not after each. */
  readonly marksEvery?: number;
  /** The explorer opens on the `first`. A `variation` on another's idea waits behind a menu's "More…". */
  readonly standing?: 'first' | 'variation';
  /** Where no kernel is named, the library chooses among those that have one (choice.ts). */
  readonly cost?: Cost;
}

export function infoOf(cipher: string, entry: KernelEntry): KernelInfo {
  const { id, technique, constantTime, decrypts, idea } = entry;
  const lanes = typeof entry.lanes === 'number' ? entry.lanes : entry.lanes[cipher];
  return Object.freeze({ cipher, id, technique, lanes, constantTime, decrypts, idea });
}

/** The function of a module that `KERNEL(id)` defines, or that runs an AEAD on that kernel. */
export const exportNameOf = (id: string, kind: 'kernel' | 'aead' = 'kernel'): string =>
  `${kind}_${id.replaceAll('-', '_')}`;

/** The `KERNEL` that harness/adapter.c makes of a user's lab_ functions. */
export const ADAPTER = 'lab';

/** Where a family's block sizes need different lanes, each has its own: `KERNEL(id_for_64)`. */
export const sizedId = (id: string, blockBytes: number): string => `${id}-for-${8 * blockBytes}`;

/** A kernel's idea, alone or with what its id does not tell. */
type Told = string | (Partial<KernelEntry> & Pick<KernelEntry, 'idea'>);

export const variation = (idea: string): Exclude<Told, string> => ({ idea, standing: 'variation' });

/** An id starts with the technique. For vperm and bitslice the lanes follow: "bitslice-16-rp". */
export function kernel(id: string, told: Told): KernelEntry {
  const [first, number] = id.split('-');
  const { technique = first as Technique, ...rest } =
    typeof told === 'string' ? { idea: told } : told;
  const lanes = technique === 'vperm' || technique === 'bitslice' ? Number(number) : 1;
  const constantTime = technique !== 'reference' && technique !== 'table';
  return { id, technique, lanes, constantTime, decrypts: true, ...rest };
}

/** After `reference`, by id. A cipher's last one in constant time is its fastest on long messages. */
export function family(
  kernels: Record<string, Told>,
  costs: Record<string, Cost> = {},
): KernelEntry[] {
  const reference = 'The specification, written for clarity and not for speed.';
  return Object.entries({ reference, ...kernels }).map(([id, told]) => ({
    ...kernel(id, told),
    cost: costs[id],
  }));
}

/** The four kernels of core/tables.h. `layers` says what their look-ups compute. */
export function tables(layers: string): Record<string, Told> {
  const ideas = [4, 8, 12, 16].map((m) => {
    const size = `${plainNumber((Math.floor(64 / m) * 2 ** m) / 128)} KiB`;
    const idea = `${layers} in ${Math.ceil(64 / m)} look-ups a round, in ${size} of tables.`;
    return [`table-${m}`, m === 8 ? idea : variation(idea)];
  });
  return Object.fromEntries(ideas);
}

/** A kernel whose rounds a generator writes (see tuning/). */
export const TUNED = variation(
  'bitslice-128 with generated rounds: fewer instructions, in the order that the processor likes.',
);
