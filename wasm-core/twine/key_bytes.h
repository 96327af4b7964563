// The key schedule of the vperm kernels: a register for each nibble of W, a byte of it for each
// key.
#pragma once
#include "../core/transpose.h"
#include "twine.h"

static vec key[KEY_ARRAY];

// Moves W, which starts at `w`, on to the next round, in which it starts at w + 4.
INLINE void update_key(vec w[], int constant) {
  const vec sbox = v_constant(SBOX);
  for (int i = 0; i < key_sboxes(); i++)
    w[KEY_SBOXES[i].to] = v_xor(w[KEY_SBOXES[i].to], v_swizzle(sbox, w[KEY_SBOXES[i].from]));
  w[7] = v_xor(w[7], v_splat8(constant >> 3));
  w[19] = v_xor(w[19], v_splat8(constant & 7));
  UNROLL
  for (int i = 0; i < 4; i++) w[key_nibbles() + i] = w[(i + 1) % 4];
}

// The high and the low nibble of every byte, each with a byte to itself.
INLINE void split_nibbles(vec r[2], vec bytes) {
  const vec mask = lower_positions(4);
  r[0] = v_and(v_shr16(bytes, 4), mask), r[1] = v_and(bytes, mask);
}

INLINE vec join_nibbles(const vec r[2]) { return v_or(v_shl16(r[0], 4), r[1]); }
