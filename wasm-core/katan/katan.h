// KATAN as its specification defines it (De Cannière et al., 2009). A block is a big-endian integer
// whose low bits are the shift register L2 and whose high bits are L1. Key bit k(j) is bit j of the
// key, likewise counted from the last. Round r, from 0, has the round key k(2r), k(2r + 1).
#pragma once
#include "../core/kernel.h"

enum { ROUNDS = 254, KEY_BITS = 80 };

// A step shifts both registers up and feeds each from these bits of the other:
//     fa = L1[x1] ^ L1[x2] ^ (L1[x3] & L1[x4]) ^ (L1[x5] & IR)    ^ k(2r)       into L2
//     fb = L2[y1] ^ L2[y2] ^ (L2[y3] & L2[y4]) ^ (L2[y5] & L2[y6]) ^ k(2r + 1)   into L1
// x1 and y1 are the top bits, which drop out: knowing fa and fb, they can be solved for.
typedef struct {
  int steps; // in a round
  int x1, x2, x3, x4, x5;
  int y1, y2, y3, y4, y5, y6;
} variant;

static const variant KATAN32 = {1, 12, 7, 8, 5, 3, 18, 7, 12, 10, 8, 3};
static const variant KATAN48 = {2, 18, 12, 15, 7, 6, 28, 19, 21, 13, 15, 6};
static const variant KATAN64 = {3, 24, 15, 20, 11, 9, 38, 25, 33, 21, 14, 9};

INLINE variant running(void) {
  return job.block_bytes == 4 ? KATAN32 : job.block_bytes == 6 ? KATAN48 : KATAN64;
}

// k(j + 80) is the XOR of k(j) and of these after it. (The polynomial's exponents, 61, 50 and 13,
// count from the other end.)
enum { TAP_A = 19, TAP_B = 30, TAP_C = 67 };

// The public bit IR of every round, from an 8-bit LFSR.
OUTLINE const bool *irregular_bits(void) {
  static bool bits[ROUNDS], ready;
  if (ready) return bits;
  for (int round = 0, t = 0xff; round < ROUNDS; round++) {
    t = (t << 1 & 0xff) | ((t >> 7 ^ t >> 6 ^ t >> 4 ^ t >> 2) & 1);
    bits[round] = t >> 7;
  }
  ready = true;
  return bits;
}
