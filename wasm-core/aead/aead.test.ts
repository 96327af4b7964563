import { describe, expect, it } from 'vitest';
import { findAead } from '../../model/aeads.ts';
import { concatBytes, splitBytes } from '../../model/bytes.ts';
import { layerOf } from '../../model/ciphers.ts';
import { parseHex, toHex } from '../../model/hex.ts';
import { firstWrongCell, readBlocks } from '../../model/layout.ts';
import { seededRandom } from '../../model/random.ts';
import { sealOf } from '../../model/seal.ts';
import { pointId } from '../../model/trace.ts';
import { vectorsOf } from '../../tests/vectors/index.ts';
import { secretSources } from '../../tools/judge/constant-time.ts';
import { builtIn } from '../built-in.ts';
import { kernelsOf } from '../catalogue.ts';
import { Engine, sharedEngine } from '../engine.ts';
import { loadAead } from '../index.ts';
import { loadModule } from '../kernel-source.ts';
import { watchEngine } from '../watch.ts';
import { aeadIn } from './aead.ts';
import { traceSeal } from './trace.ts';

const scheme = findAead('ascon-aead128');
const all = kernelsOf(scheme.permutation);
const hex = (bytes) => Buffer.from(bytes).toString('hex');
const refusal = (code, words = '') =>
  expect.objectContaining({ name: 'LabError', code, message: expect.stringContaining(words) });

function manyOf(messages, associated, length, bytes = seededRandom(`${messages} ${length}`).bytes) {
  const [keys, nonces] = [bytes(16 * messages), bytes(16 * messages)];
  return {
    keys,
    nonces,
    associatedData: bytes(messages * associated),
    data: bytes(messages * length),
  };
}
function messageIn({ keys, nonces, associatedData, data }, m) {
  const part = (bytes) => {
    const size = (16 * bytes.length) / nonces.length;
    return bytes.subarray(m * size, (m + 1) * size);
  };
  return {
    key: part(keys),
    nonce: part(nonces),
    associatedData: part(associatedData),
    data: part(data),
  };
}
const oneOf = (associated, length) => messageIn(manyOf(1, associated, length), 0);

/** The mode once more, from its definition, byte by byte on integers. */
function sealByDefinition({ key, nonce, associatedData, data }) {
  const state = Buffer.concat([parseHex('01008c8000100000'), key, nonce]);
  const add = (at, bytes) => bytes.forEach((byte, i) => (state[at + i] ^= byte));
  const turn = (x, by) => BigInt.asUintN(64, (x >> by) | (x << (64n - by)));
  function permute(rounds) {
    let x = [0, 8, 16, 24, 32].map((at) => state.readBigUInt64LE(at));
    for (let i = 12 - rounds; i < 12; i++) {
      const [a, b, c, d, e] = x.with(2, x[2] ^ BigInt(0xf0 - 15 * i));
      const t = [a ^ e, b, c ^ b, d, e ^ d].map(
        (v, k, u) => v ^ (~u[(k + 1) % 5] & u[(k + 2) % 5]),
      );
      x = [t[0] ^ t[4], t[1] ^ t[0], BigInt.asUintN(64, ~t[2]), t[3] ^ t[2], t[4]].map(
        (v, k) => v ^ turn(v, [19n, 61n, 1n, 10n, 7n][k]) ^ turn(v, [28n, 39n, 6n, 17n, 41n][k]),
      );
    }
    x.forEach((word, k) => state.writeBigUInt64LE(word, 8 * k));
  }
  const blocksOf = (bytes) => splitBytes(concatBytes([bytes, Uint8Array.of(1)]), 16);
  permute(12);
  add(24, key);
  for (const block of associatedData.length > 0 ? blocksOf(associatedData) : []) {
    add(0, block);
    permute(8);
  }
  add(39, [0x80]);
  const stream = blocksOf(data).map((block, i) => {
    if (i > 0) permute(8);
    add(0, block);
    return hex(state.subarray(0, 16));
  });
  add(16, key);
  permute(12);
  add(24, key);
  return stream.join('').slice(0, 2 * data.length) + hex(state.subarray(24));
}

describe.each(all)('$id', ({ id, lanes, constantTime }) => {
  const source = builtIn(scheme.permutation, id);

  it('seals and opens the designers’ known answers', async () => {
    const aead = await loadAead(scheme.id, id);
    for (const { key, nonce, associatedData, plaintext, ciphertext } of vectorsOf(scheme.id)) {
      const given = { key: parseHex(key), nonce: parseHex(nonce) };
      if (associatedData) given.associatedData = parseHex(associatedData);
      expect(toHex(aead.seal({ ...given, data: parseHex(plaintext) }))).toBe(ciphertext);
      expect(toHex(aead.open({ ...given, data: parseHex(ciphertext) }))).toBe(plaintext);
    }
  });

  // Every place of the padding; each side of a batch and of the buffers; pieces that end on a block.
  const shapes = [
    ...Array.from({ length: 18 }, (_, length) => [3, 17 - length, length]),
    ...[lanes + 1, 1025].map((messages) => [messages, 3, 5]),
    ...(id === 'reference'
      ? []
      : [
          [1, 0, 64_976],
          [1, 129_952, 129_953],
          [129, 992, 992],
          [130, 497, 1],
        ]),
  ];
  it.each(shapes)(
    'takes %i messages, with %i associated bytes and %i of text',
    async (...shape) => {
      const [messages, , length] = shape;
      const [aead, request] = [await loadAead(scheme.id, id), manyOf(...shape)];
      const sealed = aead.sealMany(request);
      for (const m of new Set([0, messages >> 1, messages - 1]))
        expect(hex(splitBytes(sealed, length + 16)[m])).toBe(
          sealByDefinition(messageIn(request, m)),
        );
      const opened = aead.openMany({ ...request, data: sealed });
      expect([hex(opened.data), opened.failed]).toEqual([hex(request.data), []]);

      const out = new Uint8Array(sealed.length);
      out.set(request.data);
      expect(aead.sealMany({ ...request, data: out.subarray(0, messages * length), out })).toBe(
        out,
      );
      expect(hex(out)).toBe(hex(sealed));
      expect(hex(aead.openMany({ ...request, data: out, out }).data)).toBe(hex(request.data));
    },
  );

  it('refuses a change in any byte of any input', async () => {
    const [aead, plain] = [await loadAead(scheme.id, id), oneOf(17, 17)];
    const sealed = { ...plain, data: aead.seal(plain) };
    for (const [name, bytes] of Object.entries(sealed))
      for (const at of bytes.keys()) {
        const changed = { ...sealed, [name]: bytes.with(at, bytes[at] ^ (1 << (at % 8))) };
        expect(() => aead.open(changed), `${name} ${at}`).toThrow(refusal('tag-mismatch'));
      }
  });

  it.each([47, 70_000])(
    'leaves none of %i bytes of plaintext after a failed open',
    async (length) => {
      const aead = await loadAead(scheme.id, id);
      const plain = { ...oneOf(0, 0), data: Buffer.alloc(length, 'a secret') };
      const data = aead.seal(plain);
      data[length] ^= 1;
      const memory = Buffer.from(
        (await sharedEngine(await loadModule(source, 'fast'))).data.buffer,
      );
      expect(memory.includes('a secret')).toBe(true);
      const out = new Uint8Array(length).fill(0xaa);
      expect(() => aead.open({ ...plain, data, out })).toThrow(refusal('tag-mismatch'));
      expect(out.some(Boolean)).toBe(false);
      expect(memory.includes('a secret')).toBe(false);
    },
  );

  it('says which of many messages failed, and opens the others', async () => {
    const [aead, request] = [await loadAead(scheme.id, id), manyOf(1100, 2, 4)];
    const [data, forged] = [aead.sealMany(request), [0, 127, 128, 1099]];
    for (const m of forged) {
      data[20 * m + 19] ^= 0x80;
      request.data.fill(0, 4 * m, 4 * m + 4);
    }
    expect(aead.openMany({ ...request, data })).toEqual({ data: request.data, failed: forged });
  });

  it('leaks nothing, not even where a tag is wrong, if the catalogue says so', async () => {
    const [engine, seen] = await watchEngine(source);
    const aead = aeadIn(engine, scheme, source.info);
    const views = secretSources(3).map((bytes, turn) => {
      const request = manyOf(lanes + 1, 19, 21, bytes);
      seen();
      const data = aead.sealMany(request);
      if (turn > 0) data[21 + 5 * (turn - 1)] ^= 1;
      expect(aead.openMany({ ...request, data }).failed).toHaveLength(Math.min(turn, 1));
      return seen();
    });
    expect(new Set(views).size).toBe(constantTime ? 1 : 5);
  });

  it('traces a seal whose every step holds the reference’s state', async () => {
    const request = manyOf(lanes, 64, 64);
    const trace = await traceSeal(scheme, source, request);
    const [{ steps, operations }] = trace.runs;
    expect(hex(trace.output)).toBe(hex((await loadAead(scheme.id, id)).sealMany(request)));
    expect(steps.flatMap((step) => [...step.operations]).length).toBe(operations.length);

    const { key, nonce, ...rest } = messageIn(request, 0);
    const reference = builtIn(scheme.permutation, 'reference');
    const truth = await traceSeal(scheme, reference, { keys: key, nonces: nonce, ...rest });
    // A step that fuses layers names them all, and holds the state after the last.
    const specified = truth.runs[0].steps;
    expect(steps.flatMap(({ layers }) => layers)).toEqual(
      specified.flatMap(({ layers }) => layers),
    );
    let done = 0;
    const twins = steps.map(({ layers }) => specified[(done += layers.length) - 1]);
    expect(steps.map(pointId)).toEqual(twins.map(pointId));
    expect(steps.length === specified.length).toBe(id !== 'bitslice-128-tuned');
    const states = twins.map((step) => readBlocks(step.layout, step.registers));
    const isWrong = (step, i) =>
      firstWrongCell(step.layout, step.registers, states[i]) !== undefined;
    expect(steps.filter(isWrong).map(pointId)).toEqual([]);

    // What the captions say: the first two words are the ciphertext, and the last two the tag.
    const seal = sealOf(scheme, 64, 64);
    const shown = (layer) => states.filter((_, i) => steps[i].layers[0] === layer).map(([s]) => s);
    const text = shown('message')
      .slice(0, 4)
      .map((state) => hex(state.subarray(0, 16)));
    expect(text.join('') + hex(shown('tag')[0].subarray(24))).toBe(hex(truth.output));
    const own = steps.filter(({ layers }) => layerOf(seal, layers[0]).isBetweenRounds);
    expect(
      own.map(({ round, layers }) => `${seal.parts[Math.floor(round / 12)]}: ${layers}`),
    ).toEqual([
      ...['Start: start', 'Start: key'],
      ...[1, 2, 3, 4, 5].map((n) => `Associated data ${n}: associated`),
      'Message 1: domain',
      ...[1, 2, 3, 4, 5].map((n) => `Message ${n}: message`),
      ...['Tag: final-key', 'Tag: tag'],
    ]);
  });
});

it('runs on one lane unless a kernel is named, and lets one key serve many nonces', async () => {
  const [aead, request] = [await loadAead(scheme.id), manyOf(3, 0, 7)];
  expect(aead).toMatchObject({ cipher: scheme.id, id: 'word-tuned', lanes: 1, constantTime: true });
  const key = request.keys.subarray(0, 16);
  const apart = [0, 1, 2].map((m) => aead.seal({ ...messageIn(request, m), key }));
  expect(aead.sealMany({ ...request, keys: key })).toEqual(concatBytes(apart));
});

it.each([
  [1, 256, 'word_tuned'],
  [100, 256, 'word_tuned'],
  [128, 256, 'bitslice_128_tuned'],
  [129, 256, 'word_tuned'],
  [1024, 256, 'bitslice_128_tuned'],
  [128, 4096, 'bitslice_128_tuned'],
])('with no kernel named, %i messages of %i bytes go to %s', async (messages, length, name) => {
  const [narrow, wide] = [builtIn(scheme.permutation, 'word-tuned'), builtIn(scheme.permutation)];
  const { exports } = await WebAssembly.instantiate(await loadModule(narrow, 'fast'));
  const ran = new Set();
  const spies = Object.keys(exports)
    .filter((each) => each.startsWith('aead_'))
    .map((each) => [each, (batch) => ran.add(each) && exports[each](batch)]);
  const engine = new Engine({ exports: { ...exports, ...Object.fromEntries(spies) } });
  const request = manyOf(messages, 3, length);
  const sealed = aeadIn(engine, scheme, narrow.info, wide.info).sealMany(request);
  expect([...ran]).toEqual([`aead_${name}`]);
  expect(hex(sealed)).toBe(hex((await loadAead(scheme.id, 'reference')).sealMany(request)));
  expect(hex((await loadAead(scheme.id)).openMany({ ...request, data: sealed }).data)).toBe(
    hex(request.data),
  );
});

it('names the cause of bad input, and touches nothing', async () => {
  await expect(loadAead('ascon-128')).rejects.toThrow(refusal('unknown-cipher', 'ascon-aead128'));
  await expect(loadAead(scheme.id, 'table')).rejects.toThrow(refusal('unknown-kernel', 'word'));
  const [aead, one, many] = [await loadAead(scheme.id), oneOf(3, 5), manyOf(2, 3, 5)];
  const [bytes, out] = [(length) => new Uint8Array(length), new Uint8Array(64)];
  for (const [call, change, code, words] of [
    ['seal', { key: bytes(32) }, 'key-length', 'key is 16 bytes; this has 32'],
    ['seal', { nonce: bytes(12) }, 'nonce-length', 'nonce is 16 bytes; this has 12'],
    ['seal', { nonce: undefined }, 'not-bytes', 'nonce must be a Uint8Array; it is missing'],
    ['seal', { associatedData: 'text' }, 'not-bytes', 'associatedData'],
    ['seal', { out: bytes(20) }, 'out-length', '21 bytes of the result'],
    ['seal', { nonce: out.subarray(8, 24) }, 'out-overlaps'],
    ['open', {}, 'data-length', 'ends in a tag of 16 bytes; this has 5 bytes'],
    ['sealMany', { nonces: bytes(0) }, 'nonce-length'],
    [
      'sealMany',
      { keys: bytes(48) },
      'key-length',
      '2 nonces need one key of 16 bytes, or one each',
    ],
    ['sealMany', { associatedData: bytes(3) }, 'data-length', 'associatedData in 2 equal parts'],
    ['sealMany', { data: bytes(3) }, 'data-length', '2 messages of equal length'],
  ]) {
    const request = { ...(call.endsWith('Many') ? many : one), out, ...change };
    expect(() => aead[call](request)).toThrow(refusal(code, words));
  }
  expect(() => aead.seal()).toThrow(refusal('not-bytes', 'key'));
  expect(out.some(Boolean)).toBe(false);
  await expect(traceSeal(scheme, builtIn('ascon-p12', 'word'), many)).rejects.toThrow(
    refusal('too-large'),
  );
});
