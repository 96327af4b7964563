// The field of LED and Piccolo: GF(16) modulo x^4 + x + 1.
#pragma once
#include "ops.h"

INLINE int gf16_multiply(int a, int b) {
  int product = 0;
  for (; b; b >>= 1, a = a & 8 ? a << 1 ^ 0x13 : a << 1)
    if (b & 1) product ^= a;
  return product;
}

// Four nibbles, the first on top, times a matrix.
INLINE uint16_t gf16_mix(const uint8_t matrix[4][4], uint16_t column) {
  int mixed = 0;
  for (int row = 0; row < 4; row++)
    for (int k = 0; k < 4; k++)
      mixed ^= gf16_multiply(matrix[row][k], column >> (12 - 4 * k) & 15) << (12 - 4 * row);
  return (uint16_t)mixed;
}

// In planes, times 2 is a renaming and one XOR: the top bit comes round as x + 1.
INLINE void double_planes(vec x[4]) {
  const vec top = x[3];
  x[3] = x[2], x[2] = x[1], x[1] = v_xor(x[0], top), x[0] = top;
}

INLINE void halve_planes(vec x[4]) {
  const vec top = x[0];
  x[0] = v_xor(x[1], top), x[1] = x[2], x[2] = x[3], x[3] = top;
}
