/** The lab's own kernels, by name. */
import chunks from 'virtual:wasm-modules';
import { findAead } from '../model/aeads.ts';
import { fromBase64 } from '../model/bytes.ts';
import { findCipher } from '../model/ciphers.ts';
import type { Implementation } from '../model/implementation.ts';
import { cached } from '../model/lists.ts';
import { openAead, type Aead } from './aead/aead.ts';
import { entriesOf, findKernel, kernelsOf } from './catalogue.ts';
import { findGuest, guestSource, type Guest } from './guests.ts';
import type { KernelSource, Modules } from './kernel-source.ts';
import { loadImplementation, openKernel, type Alternative, type Kernel } from './kernel.ts';

const families: Record<string, Modules> = {};

export function familyModules(family: string): Modules {
  return (families[family] ??= async (build) =>
    fromBase64((await chunks[`${family}-${build}`]()).default));
}

const guestSources = new WeakMap<Guest, KernelSource>();

/** One of the lab's, or an admitted guest. */
export function builtIn(cipherId: string, id?: string): KernelSource {
  const [info, cipher] = [findKernel(cipherId, id), findCipher(cipherId)];
  const reference = (): Promise<Implementation> => loadReferenceKernel(cipherId);
  const guest = findGuest(cipherId, id);
  if (guest) return cached(guestSources, guest, () => guestSource(guest, { cipher, reference }));
  return { info, cipher, modules: familyModules(cipher.family), reference };
}

export const alternativesFor = (cipher: string): Alternative[] =>
  entriesOf(findCipher(cipher)).flatMap(({ id, cost }) =>
    cost ? { source: builtIn(cipher, id), cost } : [],
  );

/**
 * Without an id it is described as the cipher's fastest constant-time kernel on long messages, and
 * hands what would not fill that one's lanes to a narrower one, also in constant time.
 */
export const loadKernel = async (cipher: string, id?: string): Promise<Kernel> =>
  openKernel(builtIn(cipher, id), id ? [] : alternativesFor(cipher));

/**
 * On a kernel of the scheme's permutation. Without an id it is described as the fastest on a single
 * message, and hands many at once to the widest.
 */
export async function loadAead(scheme: string, id?: string): Promise<Aead> {
  const found = findAead(scheme);
  const narrow = kernelsOf(found.permutation).findLast(({ lanes }) => lanes === 1);
  const wide = id ? undefined : findKernel(found.permutation);
  return openAead(found, builtIn(found.permutation, id ?? narrow?.id), wide);
}

export const loadReferenceKernel = async (cipher: string): Promise<Implementation> =>
  loadImplementation(builtIn(cipher, 'reference'));
