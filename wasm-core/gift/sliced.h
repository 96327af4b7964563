// What GIFT's two kernels on 128 blocks share: packing, and round keys that are never computed.
#pragma once
#include "../core/slices.h"
#include "gift.h"

// Slice i holds bit i of the block.
static vec state[128], other[128];

static void pack(const uint8_t *blocks) {
  if (block_bits() == 64) return slice_128(state, blocks, 8, 8);
  slice_wide(state, blocks);
}

static void unpack(uint8_t *blocks) {
  if (block_bits() == 64) return unslice_128(blocks, state, 8, 8);
  unslice_wide(blocks, state);
}

static vec key[128];

static void pack_keys(const uint8_t *keys) {
  slice_keys(key, keys);
  mark_key(SLICES_FROM_0, key);
}

// The key's words, for V and for U. Each stands twice in a row, so that to rotate it is to start
// further along. The constants are a window too, on all the bits that pass through their register.
static vec key_words[2][8][32], constant_bits[MOST_ROUNDS + 6];

// Sixteen slices of a round's V or U, from bit 16 * part on.
INLINE const vec *key_part(int round, int half, int part, int n) {
  const unsigned bit = key_bit(round, half, 16 * part, n);
  return opaque(&key_words[half][bit / 16][bit % 16]);
}

INLINE const vec *constant_of(int round) { return opaque(constant_bits + MOST_ROUNDS - round); }

// A kernel may have V inverted, and then says so in `held_as`.
INLINE void lay_out_keys(bool inverts_v, const layout *held_as) {
  const int n = block_bits();
  for (int word = 0; word < 8; word++) {
    for (int half = V; half <= U; half++) {
      if (n == 64 && word % 2 != half) continue;
      const vec *from = opaque(key + 16 * word);
      vec *to = opaque_slices(key_words[half][word]);
      UNROLL
      for (int i = 0; i < 16; i++)
        to[i] = to[16 + i] = inverts_v && half == V ? v_not(from[i]) : from[i];
    }
  }
  for (int round = -5, c = 0; round <= rounds_of(n); round++) {
    if (round > 0) c = next_constant(c);
    constant_bits[MOST_ROUNDS - round] = v_fill(c);
  }
  for (int round = 1; round <= rounds_of(n); round++)
    for (int first = 0; first < n / 2; first += 16)
      mark_round_key(round, *held_as, key_part(round, first / (n / 4), first % (n / 4) / 16, n),
                     .count = 16, .first = first);
}
