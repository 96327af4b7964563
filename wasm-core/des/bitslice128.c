// DES on 128 blocks, one register for each bit: the program that bitslicing began with (Biham,
// 1997).
//
//     block[7] bit[6] -> register(bit) position(block)
//
// IP, E, P and the whole key schedule only choose bits, and so cost nothing: they choose registers.
// What is left is the S-boxes' gates and the XORs. As there is no key schedule, a batch can try 128
// keys on one block as fast as one key on 128 blocks.
#include "../core/slices.h"
#include "circuits/des-s1.h"
#include "circuits/des-s2.h"
#include "circuits/des-s3.h"
#include "circuits/des-s4.h"
#include "circuits/des-s5.h"
#include "circuits/des-s6.h"
#include "circuits/des-s7.h"
#include "circuits/des-s8.h"
#include "des.h"

static vec key[64], state[64], halves[2][32];
// For each round, the slices of the key that are its round key's bits 1 to 48.
static const vec *round_keys[ROUNDS + 1][48];

static void pack_keys(const uint8_t *keys) {
  slice_128(key, keys, 8, 8);
  mark_key(SLICES, key);
}

OUTLINE void choose_key_slices(void) {
  for (int round = 1, rotated = 0; round <= ROUNDS; round++) {
    rotated += key_rotation(round);
    for (int i = 0; i < 48; i++) {
      const int at = PC2[i] - 1;
      round_keys[round][i] = &key[64 - PC1[at / 28 * 28 + (at + rotated) % 28]];
    }
  }
}

static void expand_keys(void) {
  if (!round_keys[1][0]) choose_key_slices();
  for (int round = 1; round <= ROUNDS; round++)
    for (int i = 0; i < 48; i++)
      mark_round_key(round, SLICES_FROM_0, round_keys[round][i], .count = 1, .first = 47 - i);
}

INLINE void sbox(vec y[4], const vec x[6], int box) {
  if (box == 0) des_s1(y, x);
  if (box == 1) des_s2(y, x);
  if (box == 2) des_s3(y, x);
  if (box == 3) des_s4(y, x);
  if (box == 4) des_s5(y, x);
  if (box == 5) des_s6(y, x);
  if (box == 6) des_s7(y, x);
  if (box == 7) des_s8(y, x);
}

// The slice of L that this bit of the S-boxes' output, counted from 1, is XORed into.
INLINE int through_p(int bit) {
  int found = 0;
  UNROLL
  for (int i = 0; i < 32; i++)
    if (P[i] == bit) found = 31 - i;
  return found;
}

// L ^= f(R). The caller exchanges the halves' names.
OUTLINE void feistel(vec left[32], const vec right[32], int round) {
  const vec *const *k = round_keys[round];
  UNROLL
  for (int box = 0; box < 8; box++) {
    vec x[6], y[4];
    UNROLL
    for (int i = 6 * box; i < 6 * box + 6; i++)
      x[5 - i % 6] = v_xor(right[32 - expansion(i)], *k[i]);
    sbox(y, x, box);
    mark_f(round, "sbox", SLICES_FROM_0, y, .count = 4, .first = 28 - 4 * box);
    UNROLL
    for (int bit = 0; bit < 4; bit++) {
      const int at = through_p(4 * box + 4 - bit);
      mark_f(round, "permutation", SLICES_FROM_0, y + bit, .count = 1, .first = at);
      left[at] = v_xor(left[at], y[bit]);
      mark_state(round, "feistel", SLICES, left + at, .count = 1, .first = at);
    }
  }
  mark_state(round, "feistel", SLICES, right, .count = 32, .first = 32);
}

static void run(void) {
  vec *left = halves[1], *right = halves[0];
  UNROLL
  for (int i = 0; i < 64; i++) halves[1 - i / 32][31 - i % 32] = state[64 - IP[i]];
  mark_state(nth_round(1), "initial", SLICES, halves[0]);
  for (int n = 1; n <= ROUNDS; n += 2) {
    feistel(left, right, nth_round(n));
    feistel(right, left, nth_round(n + 1));
  }
  UNROLL
  for (int i = 0; i < 64; i++) state[64 - IP[i]] = halves[i / 32][31 - i % 32];
  mark_state(nth_round(ROUNDS), "final", SLICES, state);
}

static void pack(const uint8_t *blocks) { slice_128(state, blocks, 8, 8); }
static void unpack(uint8_t *blocks) { unslice_128(blocks, state, 8, 8); }

KERNEL(bitslice_128) = {128, pack_keys, expand_keys, pack, run, run, unpack};
