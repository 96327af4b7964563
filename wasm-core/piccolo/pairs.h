// What the vperm and the 16-block kernels share. A register holds a pair of words, X0 and X2 or X1
// and X3: a word in each half, a byte in each 32-bit lane, a nibble in every 16 bits. The vperm
// kernel needs one such register for a pair, and the bitsliced kernels one for each of four planes.
#pragma once
#include "../core/transpose.h"
#include "piccolo.h"

// The round permutation is these two moves, and an exchange of the pairs' names.
INLINE vec swap_low_bytes(vec pair) { return v_shuffle32(pair, 0, 3, 2, 1); }
INLINE vec swap_high_bytes(vec pair) { return v_shuffle32(pair, 2, 1, 0, 3); }
INLINE vec swap_words(vec pair) { return v_shuffle32(pair, 2, 3, 0, 1); }

INLINE void permute_pairs(vec *even, vec *odd, bool inverse) {
  const vec old = *even;
  *even = inverse ? swap_high_bytes(*odd) : swap_low_bytes(*odd);
  *odd = inverse ? swap_low_bytes(old) : swap_high_bytes(old);
}

// Each word's nibbles rotated left by one, and by two.
#define NIBBLES(a, b, c, d, e, f, g, h)                                                            \
  {RUN2(2 * (a)), RUN2(2 * (b)), RUN2(2 * (c)), RUN2(2 * (d)),                                     \
   RUN2(2 * (e)), RUN2(2 * (f)), RUN2(2 * (g)), RUN2(2 * (h))}
static const uint8_t NEXT_NIBBLE[16] = NIBBLES(1, 2, 3, 0, 5, 6, 7, 4);
INLINE vec rotate_two_nibbles(vec pair) { return v_shuffle32(pair, 1, 0, 3, 2); }

// Keys are packed as pairs too: (k0, k1), (k2, k3), … Each word is copied into both halves once,
// and then any pair of them is one interleave.
INLINE void spread_key_words(vec words[8][4], const vec pairs[], int planes) {
  for (int i = 0; i < key_words(); i += 2) {
    UNROLL
    for (int plane = 0; plane < planes; plane++) {
      const vec pair = pairs[i / 2 * planes + plane];
      words[i][plane] = v_interleave_low(pair, pair, 64);
      words[i + 1][plane] = v_interleave_high(pair, pair, 64);
    }
  }
}

INLINE vec two_key_words(vec words[8][4], int left, int right, int plane) {
  return v_interleave_low(words[left][plane], words[right][plane], 64);
}

INLINE vec whitening_key(vec words[8][4], int end, int plane) {
  return swap_low_bytes(two_key_words(words, whitening_left(end), whitening_right(end), plane));
}
