// PRESENT as its specification defines it. A block is a big-endian integer: bit 0 is the bottom
// bit of the last byte, and nibble 0 is the last hex digit.
#pragma once
#include "../core/kernel.h"
#include "sbox.h"

// Rounds count from 1. Round key 32 follows the last round.
enum { ROUNDS = 31, LAST_KEY = 32 };

// Where the permutation sends bit i.
INLINE int destination(int i) { return 16 * (i % 4) + i / 4; }

INLINE uint64_t permute(uint64_t x) {
  uint64_t moved = 0;
  for (int i = 0; i < 64; i++) moved |= (x >> i & 1) << destination(i);
  return moved;
}

INLINE uint64_t unpermute(uint64_t x) {
  uint64_t moved = 0;
  for (int i = 0; i < 64; i++) moved |= (x >> destination(i) & 1) << i;
  return moved;
}

// The key register is rotated left by 61; then its top nibbles go through the S-box, and the
// round's number is XORed in. The two key sizes differ only in these:
INLINE int key_bits(void) { return 8 * job.key_bytes; }
INLINE int key_sboxes(void) { return key_bits() == 80 ? 1 : 2; }
INLINE int counter_shift(void) { return key_bits() == 80 ? 15 : 62; }

// Most kernels keep the key register as its first 64 bits, which are the round key, and its last
// 64. In an 80-bit key the two overlap, and only the last 16 bits of the second are kept true.
INLINE uint128_t both_ends(uint128_t key, int round) {
  (void)round;
  return key >> (key_bits() - 64) << 64 | (uint64_t)key;
}
#define BOTH_ENDS "The key's first 64 bits and its last 64, each laid out like a block."
INLINE uint64_t counter_in_first(int round) { return round >> (key_bits() - 64 - counter_shift()); }
INLINE uint64_t counter_in_last(int round) { return (uint64_t)round << counter_shift(); }

// Sixteen bytes, one a nibble, transposed as a 4 x 4 matrix: the permutation's work on nibbles.
static const uint8_t NIBBLES_TRANSPOSED[16] = {0, 4, 8,  12, 1, 5, 9,  13,
                                               2, 6, 10, 14, 3, 7, 11, 15};
