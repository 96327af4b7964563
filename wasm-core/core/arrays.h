// Operations on several registers at once.
#pragma once
#include "kernel.h"

// Renames registers. In the fast build, between local arrays, this is no instruction at all.
INLINE void copy_registers(vec to[], const vec from[], int count) {
  UNROLL
  for (int i = 0; i < count; i++) to[i] = from[i];
}

INLINE void xor_registers(vec r[], const vec other[], int count) {
  UNROLL
  for (int i = 0; i < count; i++) r[i] = v_xor(r[i], other[i]);
}

INLINE void add_round_key(vec r[], const vec round_key[], int count) {
  xor_registers(r, round_key, count);
}

// A sliced constant: zeros, or ones for the low bit of `bit`. A load, where a branch would miss.
INLINE vec v_fill(uint64_t bit) {
  static const uint64_t FILLS[2][2] = {{0, 0}, {UINT64_MAX, UINT64_MAX}};
  return v_constant((const uint8_t *)FILLS[bit & 1]);
}

// Inverts the slices whose bits are set in a constant mask.
INLINE void invert_slices(vec slices[], uint64_t mask, int count) {
  UNROLL
  for (int i = 0; i < count; i++)
    if (mask >> i & 1) slices[i] = v_not(slices[i]);
}

// Two values of eight bytes, `stride` bytes apart, in one register.
INLINE vec load_two(const uint8_t *from, int stride) {
  if (stride == 8) return v_load(from);
  return v_interleave_low(v_load64(from), v_load64(from + stride), 64);
}
