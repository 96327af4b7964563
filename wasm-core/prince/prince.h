// PRINCE as its specification defines it (Borghoff et al., 2012). Nibbles count from the left.
//
// Rounds are numbered by their constants: 0 and 11 only add a key, 1 to 5 go forwards, and 6 to 10
// mirror them, after a middle that has no key. As the second half is the inverse of the first,
// decryption is encryption with the round keys in reverse order.
#pragma once
#include "../core/kernel.h"
#include "../core/nibbles.h"

enum { LAST_FORWARD = 5, MIDDLE = 6, LAST = 11 };

// The round whose key is the nth to be used, and the names of the middle's outer layers.
INLINE int nth_round(int n) { return job.decrypting ? LAST - n : n; }
#define MIDDLE_FIRST (job.decrypting ? "middle-inverse" : "middle-sbox")
#define MIDDLE_LAST  (job.decrypting ? "middle-sbox" : "middle-inverse")

static const uint8_t SBOX[16] = {0xb, 0xf, 0x3, 0x2, 0xa, 0xc, 0x9, 0x1,
                                 0x6, 0x7, 0x8, 0x0, 0xe, 0x5, 0xd, 0x4};
static const uint8_t SBOX_INVERSE[16] = {0xb, 0x7, 0x3, 0x2, 0xf, 0xd, 0x8, 0x9,
                                         0xa, 0x6, 0x4, 0x0, 0x5, 0xe, 0xc, 0x1};
// ShiftRows: the new nibble i is this old one.
static const uint8_t SHIFT[16] = {0, 5, 10, 15, 4, 9, 14, 3, 8, 13, 2, 7, 12, 1, 6, 11};
static const uint64_t CONSTANTS[LAST + 1] = {
    0x0000000000000000, 0x13198a2e03707344, 0xa4093822299f31d0, 0x082efa98ec4e6c89,
    0x452821e638d01377, 0xbe5466cf34e90c6c, 0x7ef84f78fd955cb1, 0x85840851f1ac43aa,
    0xc882d32f25323c54, 0x64a51195e0e3610d, 0xd3b5a399ca0c2399, 0xc0ac29b7c97c50dd};

// M' works on each group of four nibbles, and on each of their four bits apart. A bit of the new
// nibble `row` is the XOR of that bit in three of the old nibbles: all but this one.
INLINE int left_out(int group, int row, int bit) {
  return (3 - bit - row - (group == 1 || group == 2)) & 3;
}

OUTLINE uint64_t mix(uint64_t x) {
  uint64_t y = 0;
  for (int i = 0; i < 16; i++) {
    const int first = i - i % 4;
    int sum = 0;
    for (int k = 0; k < 4; k++) sum ^= nibble_at(x, first + k);
    for (int bit = 0; bit < 4; bit++)
      sum ^= nibble_at(x, first + left_out(i / 4, i % 4, bit)) & 1 << bit;
    y |= as_nibble(sum, i);
  }
  return y;
}
