// TWINE as its specification defines it (Suzaki et al., 2012). Nibbles count from the left. A round
// key, and the value of F, has a nibble for each of the eight pairs (X0, X1), (X2, X3), …
#pragma once
#include "../core/kernel.h"

// Rounds count from 1. The last has no shuffle.
enum { ROUNDS = 36 };

static const uint8_t SBOX[16] = {0xc, 0x0, 0xf, 0xa, 0x2, 0xb, 0x9, 0x5,
                                 0x8, 0x3, 0xd, 0x7, 0x1, 0xe, 0x6, 0x4};
// The new nibble i is this old one. The specification's table, pi, is its inverse: where each goes.
static const uint8_t SHUFFLE_FROM[16] = {1, 2, 11, 6, 3, 0, 9, 4, 7, 10, 13, 14, 5, 8, 15, 12};

// The key register W has 20 or 32 nibbles. A round key is these of them.
INLINE int key_nibbles(void) { return 2 * job.key_bytes; }
INLINE const uint8_t *round_key_taps(void) {
  static const uint8_t TAPS[2][8] = {{1, 3, 4, 6, 13, 14, 15, 16}, {2, 3, 12, 15, 17, 18, 28, 31}};
  return TAPS[key_nibbles() == 32];
}

// Between rounds, W[to] ^= S(W[from]) two or three times; the halves of a constant go into W7 and
// W19; and W's first four nibbles go to its end, as W1, W2, W3, W0. With W as a window that moves
// along a longer array, the other nibbles need not move.
static const struct {
  uint8_t to, from;
} KEY_SBOXES[3] = {{1, 0}, {4, 16}, {23, 30}};
INLINE int key_sboxes(void) { return key_nibbles() == 20 ? 2 : 3; }
INLINE int next_constant(int constant) {
  return constant & 0x20 ? constant << 1 ^ 0x43 : constant << 1;
}
enum { KEY_ARRAY = 32 + 4 * ROUNDS };
