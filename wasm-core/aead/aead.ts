/** A loaded AEAD: the library's face. */
import type { AeadScheme } from '../../model/aeads.ts';
import { LabError } from '../../model/errors.ts';
import { sharedEngine, type Engine } from '../engine.ts';
import type { KernelInfo } from '../kernel-entry.ts';
import { loadModule, type KernelSource } from '../kernel-source.ts';
import { given, outputFor, overlap } from '../requests.ts';
import { pumpOn } from './pump.ts';
import { checkedMessages, requireOne } from './requests.ts';
import type { SealManyRequest, SealRequest } from './requests.ts';

export interface Opened {
  /** The plaintexts, end to end. One that has failed is all zeros. */
  readonly data: Uint8Array;
  /** The numbers, from 0, of the messages whose tags are wrong. */
  readonly failed: readonly number[];
}

/** `cipher` is the scheme's id; the rest describes the permutation's kernel. */
export interface Aead extends Omit<KernelInfo, 'decrypts'> {
  /** The ciphertext, then the tag. */
  seal(request: SealRequest): Uint8Array;
  /** Throws `tag-mismatch`, and leaves zeros in `out`, if anything has been changed. */
  open(request: SealRequest): Uint8Array;
  sealMany(request: SealManyRequest): Uint8Array;
  openMany(request: SealManyRequest): Opened;
}

export async function openAead(
  scheme: AeadScheme,
  source: KernelSource,
  wide?: KernelInfo,
): Promise<Aead> {
  return aeadIn(await sharedEngine(await loadModule(source, 'fast')), scheme, source.info, wide);
}

/** With fewer of its lanes in use, a wide kernel is no faster than one message after another. */
const LEAST_FILL = 7 / 8;

const fills = ({ lanes }: KernelInfo, messages: number): boolean =>
  messages >= LEAST_FILL * lanes * Math.ceil(messages / lanes);

/** `wide` is another kernel of the module, for the calls that fill its lanes. */
export function aeadIn(
  engine: Engine,
  scheme: AeadScheme,
  info: KernelInfo,
  wide?: KernelInfo,
): Aead {
  const [usual, other] = [info, wide ?? info].map((each) => pumpOn(engine, scheme, each));

  function many(request: SealManyRequest, opening: boolean): Opened {
    const work = checkedMessages(scheme, request, opening);
    const { keys, nonces, associatedData, data, messages, length } = work;
    const bytes = messages * (length + (opening ? 0 : scheme.tagBytes));
    const out = outputFor(data, request.out, [keys, nonces, associatedData], bytes);
    // With the tags coming or going, one message's result lands on another's input.
    const isInTheWay = messages > 1 && overlap(data, out);
    const pump = wide && fills(wide, messages) ? other : usual;
    return {
      data: out,
      failed: pump(isInTheWay ? { ...work, data: new Uint8Array(data) } : work, out),
    };
  }

  function one(request: SealRequest, opening: boolean): Uint8Array {
    const { key, nonce, associatedData, data, out } = request;
    requireOne(scheme, 'key', key);
    requireOne(scheme, 'nonce', nonce);
    const result = many({ keys: key, nonces: nonce, associatedData, data, out }, opening);
    if (result.failed.length === 0) return result.data;
    throw new LabError(
      'tag-mismatch',
      'the tag does not match: the message, its tag, the associated data, the nonce or the key is not what was sealed',
    );
  }

  const { id, technique, lanes, constantTime, idea } = info;
  return {
    ...{ cipher: scheme.id, id, technique, lanes, constantTime, idea },
    seal: (request) => one(given(request), false),
    open: (request) => one(given(request), true),
    sealMany: (request) => many(given(request), false).data,
    openMany: (request) => many(given(request), true),
  };
}
