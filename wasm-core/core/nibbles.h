// A 64-bit block as 16 nibbles, on plain integers: for reference kernels, and to fill tables.
#pragma once
#include "base.h"

// Nibble 0 is the first hex digit.
INLINE int nibble_at(uint64_t x, int i) { return (int)(x >> (60 - 4 * i)) & 15; }
INLINE uint64_t as_nibble(int value, int i) { return (uint64_t)value << (60 - 4 * i); }

INLINE uint64_t substitute(uint64_t x, const uint8_t sbox[16]) {
  uint64_t y = 0;
  for (int i = 0; i < 16; i++) y |= as_nibble(sbox[nibble_at(x, i)], i);
  return y;
}

// The new nibble i is the old nibble from[i].
INLINE uint64_t gather_nibbles(uint64_t x, const uint8_t from[16]) {
  uint64_t y = 0;
  for (int i = 0; i < 16; i++) y |= as_nibble(nibble_at(x, from[i]), i);
  return y;
}

// The inverse: the old nibble i moves to to[i].
INLINE uint64_t scatter_nibbles(uint64_t x, const uint8_t to[16]) {
  uint64_t y = 0;
  for (int i = 0; i < 16; i++) y |= as_nibble(nibble_at(x, i), to[i]);
  return y;
}
