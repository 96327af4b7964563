// DES as FIPS 46-3 defines it. The standard numbers bits from 1 and from the left, and each of its
// selection tables says, for output bit 1, 2, 3, …, which input bit to take.
#pragma once
#include "../core/kernel.h"
#include "../core/nibbles.h"

// Rounds count from 1. Decryption is encryption with the round keys in reverse order, and its
// rounds are named after their keys.
enum { ROUNDS = 16 };
INLINE int nth_round(int n) { return job.decrypting ? ROUNDS + 1 - n : n; }

static const uint8_t IP[64] = {58, 50, 42, 34, 26, 18, 10, 2, 60, 52, 44, 36, 28, 20, 12, 4,
                               62, 54, 46, 38, 30, 22, 14, 6, 64, 56, 48, 40, 32, 24, 16, 8,
                               57, 49, 41, 33, 25, 17, 9,  1, 59, 51, 43, 35, 27, 19, 11, 3,
                               61, 53, 45, 37, 29, 21, 13, 5, 63, 55, 47, 39, 31, 23, 15, 7};
static const uint8_t P[32] = {16, 7, 20, 21, 29, 12, 28, 17, 1,  15, 23, 26, 5,  18, 31, 10,
                              2,  8, 24, 14, 32, 27, 3,  9,  19, 13, 30, 6,  22, 11, 4,  25};
static const uint8_t PC1[56] = {57, 49, 41, 33, 25, 17, 9,  1,  58, 50, 42, 34, 26, 18,
                                10, 2,  59, 51, 43, 35, 27, 19, 11, 3,  60, 52, 44, 36,
                                63, 55, 47, 39, 31, 23, 15, 7,  62, 54, 46, 38, 30, 22,
                                14, 6,  61, 53, 45, 37, 29, 21, 13, 5,  28, 20, 12, 4};
static const uint8_t PC2[48] = {14, 17, 11, 24, 1,  5,  3,  28, 15, 6,  21, 10, 23, 19, 12, 4,
                                26, 8,  16, 7,  27, 20, 13, 2,  41, 52, 31, 37, 47, 55, 30, 40,
                                51, 45, 33, 48, 44, 49, 39, 56, 34, 53, 46, 42, 50, 36, 29, 32};

// Each row's 16 hex digits. The outer two input bits choose the row, and the inner four the digit.
static const uint64_t SBOXES[8][4] = {
    {0xe4d12fb83a6c5907, 0x0f74e2d1a6cb9538, 0x41e8d62bfc973a50, 0xfc8249175b3ea06d},
    {0xf18e6b34972dc05a, 0x3d47f28ec01a69b5, 0x0e7ba4d158c6932f, 0xd8a13f42b67c05e9},
    {0xa09e63f51dc7b428, 0xd709346a285ecbf1, 0xd6498f30b12c5ae7, 0x1ad069874fe3b52c},
    {0x7de3069a1285bc4f, 0xd8b56f03472c1ae9, 0xa690cb7df13e5284, 0x3f06a1d8945bc72e},
    {0x2c417ab6853fd0e9, 0xeb2c47d150fa3986, 0x421bad78f9c5630e, 0xb8c71e2d6f09a453},
    {0xc1af92680d34e75b, 0xaf427c9561de0b38, 0x9ef528c3704a1db6, 0x432c95fabe17608d},
    {0x4b2ef08d3c975a61, 0xd0b7491ae35c2f86, 0x14bdc37eaf680592, 0x6bd814a7950fe23c},
    {0xd2846fb1a93e50c7, 0x1fd8a374c56b0e92, 0x7b419ce206adf358, 0x21e74a8dfc90356b}};

INLINE int sbox_value(int box, int six_bits) {
  return nibble_at(SBOXES[box][(six_bits >> 4 & 2) | (six_bits & 1)], six_bits >> 1 & 15);
}

// The table E, for output bit i + 1: each S-box sees its own four bits of R and their two
// neighbours.
INLINE int expansion(int i) { return (4 * (i / 6) + i % 6 + 31) % 32 + 1; }

// How far the key's halves C and D rotate left before this round.
INLINE int key_rotation(int round) {
  return round == 1 || round == 2 || round == 9 || round == 16 ? 1 : 2;
}

INLINE uint64_t select_bits(uint64_t x, int width, const uint8_t table[], int count) {
  uint64_t y = 0;
  for (int i = 0; i < count; i++) y = y << 1 | (x >> (width - table[i]) & 1);
  return y;
}

INLINE uint64_t expand(uint32_t half) {
  uint64_t y = 0;
  for (int i = 0; i < 48; i++) y = y << 1 | (half >> (32 - expansion(i)) & 1);
  return y;
}

INLINE uint64_t initial_permutation(uint64_t block) { return select_bits(block, 64, IP, 64); }

// From L followed by R: the halves change places, and the initial permutation is undone.
INLINE uint64_t final_permutation(uint64_t halves) {
  const uint64_t swapped = __builtin_rotateleft64(halves, 32);
  uint64_t block = 0;
  for (int i = 0; i < 64; i++) block |= (swapped >> (63 - i) & 1) << (64 - IP[i]);
  return block;
}
