// The moves that every change of layout is made of. Think of a bit's address as its register's
// number followed by its position: each move reorders the bits of that address.
#pragma once
#include "arrays.h"

// Exchanges the bits of b under `mask` with the bits of a that are `distance` further up: the
// address bit that tells a from b trades places with one bit of the position.
INLINE void swapmove(vec *a, vec *b, vec mask, int distance) {
  const vec difference = v_and(v_xor(v_shr64(*a, distance), *b), mask);
  *b = v_xor(*b, difference);
  *a = v_xor(*a, v_shl64(difference, distance));
}

// The same within one register: two bits of the position trade places.
INLINE vec swap_within(vec x, vec mask, int distance) {
  const vec difference = v_and(v_xor(v_shr64(x, distance), x), mask);
  return v_xor(v_xor(x, difference), v_shl64(difference, distance));
}

// The positions whose bit of value `distance` (1, 2 or 4) is clear: 0x55, 0x33 or 0x0f in each
// byte.
INLINE vec lower_positions(int distance) {
  static const uint64_t MASKS[3][2] = {{UINT64_MAX / 3, UINT64_MAX / 3},
                                       {UINT64_MAX / 5, UINT64_MAX / 5},
                                       {UINT64_MAX / 17, UINT64_MAX / 17}};
  return v_constant((const uint8_t *)MASKS[distance / 2]);
}

// In `count` registers, the bit of value `apart` in the register's number trades places with the
// bit of value `distance` in the position.
INLINE void swap_index_bits(vec r[], int count, int apart, int distance) {
  const vec mask = lower_positions(distance);
  UNROLL
  for (int i = 0; i < count; i++)
    if (!(i & apart)) swapmove(&r[i], &r[i + apart], mask, distance);
}

// The address bit that tells a from b enters the position at the place of value `width`. The
// position's higher bits move up, and its top bit comes out to tell a from b.
INLINE void interleave(vec *a, vec *b, int width) {
  const vec low = v_interleave_low(*a, *b, width);
  *b = v_interleave_high(*a, *b, width);
  *a = low;
}

// The same for bytes in eight registers, with the bit of value `apart` in the register's number.
INLINE void interleave_bytes(vec r[8], int apart) {
  UNROLL
  for (int i = 0; i < 8; i++)
    if (!(i & apart)) interleave(&r[i], &r[i + apart], 8);
}

// Patterns that move the even bytes, or the even pairs of bytes, to the low half.
static const uint8_t EVEN_FIRST[2][16] = {{0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15},
                                          {0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15}};

// The inverse of `interleave`, for a width of 8 or 16: even pieces to the low half, then an
// exchange of halves.
INLINE void deinterleave(vec *a, vec *b, int width) {
  const vec pattern = v_constant(EVEN_FIRST[width / 16]);
  *a = v_permute(*a, pattern);
  *b = v_permute(*b, pattern);
  interleave(a, b, 64);
}

// Transposes four registers as a 4 x 4 matrix of 32-bit lanes.
INLINE void transpose_lanes(vec *a, vec *b, vec *c, vec *d) {
  vec w = *a, x = *b, y = *c, z = *d;
  interleave(&w, &x, 32);
  interleave(&y, &z, 32);
  interleave(&w, &y, 64);
  interleave(&x, &z, 64);
  *a = w, *b = y, *c = x, *d = z;
}
