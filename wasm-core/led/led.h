// LED as its revised specification defines it (Guo et al., 2011; ePrint 2012/600). The block's 16
// hex digits fill a 4 x 4 grid row by row, unlike AES's bytes.
#pragma once
#include "../core/gf16.h"
#include "../core/kernel.h"
#include "../core/nibbles.h"
#include "../present/sbox.h"

enum { MOST_ROUNDS = 48 };

// Rounds count from 0. There is no key schedule: before rounds 0, 4, 8, … and after the last, the
// key's 64-bit halves are XORed in by turns.
INLINE int rounds(void) { return job.key_bytes == 8 ? 32 : 48; }
INLINE int key_halves(void) { return job.key_bytes / 8; }
INLINE int half_for(int round) { return round / 4 & (key_halves() - 1); }

// For a packed key: `count` registers for each half, the first half first.
#define KEY_HALVES                                                                                 \
  "The key is never changed, so it is packed once, 64 bits at a time, just like a block."
#define mark_subkeys(layout, halves)                                                               \
  for (int round = 0; round <= rounds(); round += 4)                                               \
  mark_round_key(round, layout, (halves)[half_for(round)])

static const uint8_t MIX[4][4] = {
    {0x4, 0x1, 0x2, 0x2}, {0x8, 0x6, 0x5, 0x6}, {0xb, 0xe, 0xa, 0x9}, {0x2, 0x2, 0xf, 0xb}};
static const uint8_t MIX_INVERSE[4][4] = {
    {0xc, 0xc, 0xd, 0x4}, {0x3, 0x8, 0x4, 0x5}, {0x7, 0x6, 0x2, 0xe}, {0xd, 0x9, 0x9, 0xd}};

// ShiftRows: the new cell i is this old one.
static const uint8_t SHIFT[16] = {0, 1, 2, 3, 5, 6, 7, 4, 10, 11, 8, 9, 15, 12, 13, 14};
// The grid with rows and columns exchanged.
static const uint8_t BY_COLUMNS[16] = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15};

INLINE uint64_t shift_rows(uint64_t x) { return gather_nibbles(x, SHIFT); }
INLINE uint64_t unshift_rows(uint64_t x) { return scatter_nibbles(x, SHIFT); }

OUTLINE uint64_t multiply_columns(uint64_t x, const uint8_t matrix[4][4]) {
  const uint64_t columns = gather_nibbles(x, BY_COLUMNS);
  uint64_t mixed = 0;
  for (int shift = 0; shift < 64; shift += 16)
    mixed |= (uint64_t)gf16_mix(matrix, (uint16_t)(columns >> shift)) << shift;
  return gather_nibbles(mixed, BY_COLUMNS);
}
INLINE uint64_t mix_columns(uint64_t x) { return multiply_columns(x, MIX); }
INLINE uint64_t unmix_columns(uint64_t x) { return multiply_columns(x, MIX_INVERSE); }

// What AddConstants XORs in. Column 0 numbers the rows and carries the key's size, which the first
// version of LED left out; column 1 carries the two halves of a 6-bit LFSR.
OUTLINE uint64_t round_constant(int round) {
  int lfsr = 0;
  for (int i = 0; i <= round; i++) lfsr = (lfsr << 1 & 63) | ((lfsr >> 5 ^ lfsr >> 4 ^ 1) & 1);
  uint64_t grid = 0;
  for (int row = 0; row < 4; row++) {
    grid |= as_nibble(row < 2 ? row ^ job.key_bytes / 2 : row, 4 * row);
    grid |= as_nibble(row % 2 ? lfsr & 7 : lfsr >> 3, 4 * row + 1);
  }
  return grid;
}
