// What Serpent's two kernels on 128 blocks share: packing, and the key schedule.
#pragma once
#include "../core/slices.h"
#include "vector_sboxes.h"

static vec key[128], round_keys[ROUNDS + 1][128], state[128], other[128];

// Slicing reads a block as big-endian, and Serpent's words are little-endian. Bit j of a word,
// counted round and round, is in this one of its 32 slices; and the words begin at these.
INLINE int slice_of(int j) { return (j & 31) ^ 24; }
INLINE int word_at(int word) { return 96 - 32 * word; }

static void pack(const uint8_t *blocks) { slice_wide(state, blocks); }
static void unpack(uint8_t *blocks) { unslice_wide(blocks, state); }

static void pack_keys(const uint8_t *keys) {
  slice_keys(key, keys);
  mark_key(SLICES_FROM_0, key);
}

// All 32 S-boxes: each takes the same slice of the four words. The results are inverted where the
// nibble `mask` says.
INLINE void substitute_all(vec to[128], const vec from[128], int number, bool inverse, int mask) {
  for (int i = 0; i < 32; i++) {
    const vec *in = opaque(from + i);
    vec x[4], *out = opaque_slices(to + i);
    UNROLL
    for (int word = 0; word < 4; word++) x[word] = in[word_at(word)];
    sbox(x, x, number, inverse);
    invert_slices(x, mask, 4);
    UNROLL
    for (int word = 0; word < 4; word++) out[word_at(word)] = x[word];
  }
}

// The schedule's last 12 words, four to a row like a block's. The padded key is words -8 to -1.
static vec recent[3][128];
INLINE vec *schedule_word(int i) {
  return opaque_slices(recent[(i + 12) / 4 % 3] + word_at(i & 3));
}

OUTLINE void make_schedule_word(int i) {
  const vec *a = schedule_word(i - 8), *b = schedule_word(i - 5), *c = schedule_word(i - 3),
            *d = schedule_word(i - 1);
  vec *w = schedule_word(i);
  UNROLL
  for (int j = 0; j < 32; j++) {
    const int at = slice_of(j);
    const vec sum = v_xor(v_xor(a[at], b[at]), v_xor(c[at], d[at]));
    w[slice_of(j + 11)] = v_xor(sum, v_fill((GOLDEN_RATIO ^ i) >> j));
  }
}

// Hex digit r % 8 of `masks`, from the last, is XORed into each S-box's bits of round key r, but
// not of the last. `masked` is the layout that says so.
INLINE int key_mask(uint32_t masks, int round) {
  return round < ROUNDS ? masks >> round % 8 * 4 & 15 : 0;
}

INLINE void schedule(uint32_t masks, const layout *masked) {
  for (int i = 0; i < 128; i++) {
    recent[1][i] = key[i];
    recent[2][i] = v_fill(i == word_at(0) + slice_of(0));
  }
  for (int round = 0; round <= ROUNDS; round++) {
    for (int word = 0; word < 4; word++) make_schedule_word(4 * round + word);
    substitute_all(round_keys[round], recent[round % 3], key_sbox(round), false,
                   key_mask(masks, round));
    mark_round_key(round, *masked, round_keys[round]);
  }
}
