/** Moves messages through a module's fixed buffers and its `aead_` function (ascon/aead.h). */
import type { AeadScheme } from '../../model/aeads.ts';
import { LabError } from '../../model/errors.ts';
import type { Engine } from '../engine.ts';
import { exportNameOf, type KernelInfo } from '../kernel-entry.ts';
import type { Messages } from './requests.ts';

/** As in ascon/messages.h: what is due in a call, beside its whole blocks. */
const [START, PAD_ASSOCIATED, SEPARATE, FINISH] = [1, 2, 4, 8];
/** The room for that file's `batch`, at the start of the data buffer. */
const HEAD = 64;

/** So many bytes of each message, from `at` on. */
type Span = readonly [at: number, bytes: number];
const NONE: Span = [0, 0];

/** Fills `out`, and gives the numbers of the messages whose tags are wrong. Those come out as zeros. */
export type Pump = (work: Messages, out: Uint8Array) => number[];

export function pumpOn(engine: Engine, scheme: AeadScheme, { id, lanes }: KernelInfo): Pump {
  const { keyBytes, nonceBytes, tagBytes, rateBytes } = scheme;
  const { data: buffer, messageCapacity } = engine;
  const exports = engine.core as unknown as Record<string, ((batch: number) => void) | undefined>;
  const run = exports[exportNameOf(id, 'aead')];
  if (!run) throw new LabError('bad-module', `the module of ${id} has no ${scheme.name}`);
  const batch = new Int32Array(buffer.buffer, buffer.byteOffset, HEAD / 4);
  const [forgedAt, associatedAt] = [HEAD, HEAD + messageCapacity];
  const room = engine.dataCapacity - associatedAt;

  return (work, out) => {
    const { keys, nonces, associatedData, data, opening, messages, length, associatedLength } =
      work;
    const failed: number[] = [];
    let [first, count] = [0, 0];

    /** `move` gets each stretch that a span covers of the present messages, and its place in a row. */
    function stretches(
      all: Uint8Array,
      [at, bytes]: Span,
      move: (stretch: Uint8Array, place: number) => void,
    ): void {
      const size = all.length / messages;
      if (bytes === 0) return;
      if (bytes === size)
        return move(
          count === messages ? all : all.subarray(first * size, (first + count) * size),
          0,
        );
      for (let m = 0, start = first * size + at; m < count; m++, start += size)
        move(all.subarray(start, start + bytes), m * bytes);
    }

    function call(steps: number, associated: Span, [at, bytes]: Span): void {
      const tag = steps & FINISH ? tagBytes : 0;
      const [given, made] = opening ? [bytes + tag, bytes] : [bytes, bytes + tag];
      const inAt = associatedAt + count * associated[1];
      const outAt = inAt + count * given;
      stretches(associatedData, associated, (part, to) => buffer.set(part, associatedAt + to));
      stretches(data, [at, given], (part, to) => buffer.set(part, inAt + to));
      const base = buffer.byteOffset;
      batch.set([count, associated[1], bytes, steps, Number(opening)]);
      batch.set([engine.keys.byteOffset, engine.ivs.byteOffset], 5);
      batch.set([base + associatedAt, base + inAt, base + outAt, base + forgedAt], 7);
      run!(base);
      stretches(out, [at, made], (part, from) =>
        part.set(buffer.subarray(outAt + from, outAt + from + part.length)),
      );
    }

    /** Calls `piece` on spans of whole blocks, and gives the span that is left. */
    function inPieces(total: number, piece: (span: Span) => void): Span {
      const most = Math.floor((room / count - tagBytes) / 2 / rateBytes) * rateBytes;
      let at = 0;
      for (; total - at > most; at += most) piece([at, most]);
      return [at, total - at];
    }

    // Each call takes whole batches of whole messages if any fit, and else a piece of one batch.
    const fitting = Math.floor(room / (associatedLength + 2 * length + tagBytes));
    const perCall = Math.max(lanes, Math.floor(Math.min(fitting, messageCapacity) / lanes) * lanes);
    const endAssociated = (associatedLength > 0 ? PAD_ASSOCIATED : 0) | SEPARATE;
    for (; first < messages; first += count) {
      count = Math.min(perCall, messages - first);
      if (keys.length === keyBytes)
        for (let m = 0; m < count; m++) engine.keys.set(keys, m * keyBytes);
      else stretches(keys, [0, keyBytes], (part) => engine.keys.set(part));
      stretches(nonces, [0, nonceBytes], (part) => engine.ivs.set(part));
      if (count <= fitting) {
        call(START | endAssociated | FINISH, [0, associatedLength], [0, length]);
      } else {
        call(START, NONE, NONE);
        const rest = inPieces(associatedLength, (span) => call(0, span, NONE));
        call(endAssociated, rest, NONE);
        const last = inPieces(length, (span) => call(0, NONE, span));
        call(FINISH, NONE, last);
      }
      for (let m = 0; opening && m < count; m++) if (buffer[forgedAt + m]) failed.push(first + m);
    }

    for (const m of failed) out.fill(0, m * length, (m + 1) * length);
    if (failed.length > 0) buffer.fill(0, associatedAt, engine.dataCapacity);
    return failed;
  };
}
