// AES as FIPS 197 defines it. The block's bytes fill a 4 x 4 grid column by column.
#pragma once
#include "../core/kernel.h"

// A key has 4, 6 or 8 words, and there are six more rounds than that. They count from 1, and round
// key 0 comes before them. The last round has no MixColumns.
enum { MOST_ROUNDS = 14 };
INLINE int key_words(void) { return job.key_bytes / 4; }
INLINE int last_round(void) { return key_words() + 6; }

// Calls f with the key's words as a constant, so that each size is compiled apart.
#define WITH_KEY_WORDS(f) (key_words() == 4 ? f(4) : key_words() == 6 ? f(6) : f(8))

// The key schedule is a row of words: the key's n, then w[i] = w[i - n] ^ w[i - 1]. Every four are
// a round key. Some take w[i - 1] through the S-box first, and some of those also rotate it by a
// byte and add a constant.
INLINE bool is_rotated(int i, int n) { return i % n == 0; }
INLINE bool is_substituted(int i, int n) { return i % (n == 8 ? 4 : n) == 0; }

// In GF(256), modulo x^8 + x^4 + x^3 + x + 1.
INLINE int twice(int a) { return a & 0x80 ? a << 1 ^ 0x11b : a << 1; }

// The same on slices: the top bit comes round into these.
INLINE bool takes_top(int bit) { return 0x1b >> bit & 1; }

INLINE void double_slices(vec x[8]) {
  const vec top = x[7];
  UNROLL
  for (int bit = 7; bit > 0; bit--) x[bit] = takes_top(bit) ? v_xor(x[bit - 1], top) : x[bit - 1];
  x[0] = top;
}

INLINE int multiply(int a, int b) {
  int product = 0;
  for (; b; b >>= 1, a = twice(a))
    if (b & 1) product ^= a;
  return product;
}

// The S-box, or its inverse, from the definition. Powers of 3 run through every element but 0,
// and the inverse of 3^i is 3^(255 - i).
OUTLINE const uint8_t *sbox_table(bool inverse) {
  static uint8_t tables[2][256];
  if (tables[0][0] == 0) {
    uint8_t powers[256] = {1};
    for (int i = 1; i < 256; i++) powers[i] = multiply(powers[i - 1], 3);
    for (int i = 0; i < 256; i++) {
      const uint8_t x = i < 255 ? powers[i] : 0, v = i < 255 ? powers[255 - i] : 0;
      uint8_t y = 0x63;
      for (int by = 0; by < 5; by++) y ^= __builtin_rotateleft8(v, by);
      tables[0][x] = y, tables[1][y] = x;
    }
  }
  return tables[inverse];
}

// MixColumns, or its inverse, on a column whose top byte is row 0.
OUTLINE uint32_t mix_column(uint32_t column, bool inverse) {
  static const uint8_t FIRST_ROW[2][4] = {{2, 3, 1, 1}, {14, 11, 13, 9}};
  uint32_t mixed = 0;
  for (int row = 0; row < 4; row++)
    for (int k = 0; k < 4; k++)
      mixed ^=
          (uint32_t)multiply((uint8_t)(column >> (24 - 8 * ((row + k) % 4))), FIRST_ROW[inverse][k])
          << (24 - 8 * row);
  return mixed;
}

INLINE uint128_t mix_columns(uint128_t block, bool inverse) {
  uint128_t mixed = 0;
  for (int shift = 0; shift < 128; shift += 32)
    mixed |= (uint128_t)mix_column((uint32_t)(block >> shift), inverse) << shift;
  return mixed;
}

// ShiftRows, or its inverse: the old column of the byte that comes to this row and column.
INLINE int shifted_from(int row, int column, bool inverse) {
  return (inverse ? column - row : column + row) & 3;
}
