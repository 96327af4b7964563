// Piccolo as its specification defines it (Shibutani et al., 2011). A block is four 16-bit words,
// X0 first; F turns X0 and X2 into what is XORed into X1 and X3. Values that come in such a pair
// (round keys, whitening keys, F) are written as 32 bits, with the one for the left half on top.
#pragma once
#include "../core/gf16.h"
#include "../core/kernel.h"

enum { MOST_ROUNDS = 31 };

// Rounds count from 0. The last has no permutation.
INLINE int last_round(void) { return job.key_bytes == 10 ? 24 : 30; }
INLINE int key_words(void) { return job.key_bytes / 2; }

static const uint8_t SBOX[16] = {0xe, 0x4, 0xb, 0x2, 0x3, 0x8, 0x0, 0x9,
                                 0x1, 0xa, 0x7, 0xf, 0x6, 0xc, 0x5, 0xd};
static const uint8_t MIX[4][4] = {{2, 3, 1, 1}, {1, 2, 3, 1}, {1, 1, 2, 3}, {3, 1, 1, 2}};
// The round permutation: the new byte i is this old one. It is not its own inverse.
static const uint8_t PERMUTATION[8] = {2, 7, 4, 1, 6, 3, 0, 5};

// The key schedule only picks words of the key and XORs a constant. Which, does not depend on the
// key.
typedef struct {
  uint8_t left, right;
  uint32_t constant;
} recipe;

OUTLINE void write_recipes(recipe recipes[MOST_ROUNDS]) {
  static const uint8_t PICKS_80[5][2] = {{2, 3}, {0, 1}, {2, 3}, {4, 4}, {0, 1}};
  static const uint8_t REORDER[8] = {2, 1, 6, 7, 0, 3, 4, 5};
  for (int round = 0; round <= last_round(); round++) {
    int left = PICKS_80[round % 5][0], right = PICKS_80[round % 5][1];
    if (key_words() ==
        8) { // two words a round, starting at k2; they are reordered on coming round to k0
      left = (2 * round + 2) % 8, right = left + 1;
      for (int i = 0; i < (round + 1) / 4; i++) left = REORDER[left], right = REORDER[right];
    }
    const uint32_t c = round + 1, base = key_words() == 5 ? 0x0f1e2d3c : 0x6547a98b;
    recipes[round] = (recipe){left, right, c << 27 ^ c << 17 ^ c << 10 ^ c ^ base};
  }
}

INLINE const recipe *recipes(void) {
  static recipe made[MOST_ROUNDS];
  static int made_for;
  if (needs_remaking(&made_for)) write_recipes(made);
  return made;
}

// The whitening keys of the cipher's start (end 0) and finish (end 1) are these two words of the
// key, with their low bytes exchanged.
INLINE int whitening_left(int end) { return end == 0 ? 0 : 4; }
INLINE int whitening_right(int end) { return end == 0 ? 1 : key_words() == 5 ? 3 : 7; }
INLINE int round_at(int end) { return end == 0 ? 0 : last_round(); }
#define mark_whitening_key(end, ...)                                                               \
  MARK_REGISTERS("round-key", round_at(end), "whitening", __VA_ARGS__)
