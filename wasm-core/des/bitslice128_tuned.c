// DES on 128 blocks, tuned for speed. Read bitslice128.c first: a register is still one bit, and
// the round comes from tuned.generator.ts.
//
// Two things that only chose registers there still cost a copy or a pointer, and here cost nothing.
// IP takes L from a block's even slices and R from the odd ones, in the same order: so the halves
// stay where they are. And the key's halves C and D each stand twice in a row, so that to rotate
// them is to start further along.
#include "../core/slices.h"
#include "des.h"
#include "generated/des/tuned.h"

static vec key[64], key_halves[2][56], input[64], output[64];

static void pack_keys(const uint8_t *keys) {
  slice_128(key, keys, 8, 8);
  mark_key(SLICES, key);
}

// C or D, after the rotations of all rounds up to this one.
INLINE const vec *key_half(int half, int round) {
  return key_halves[half] + 2 * round - 1 - (round >= 2) - (round >= 9) - (round >= 16);
}

static void expand_keys(void) {
  UNROLL
  for (int i = 0; i < 56; i++)
    key_halves[i / 28][i % 28] = key_halves[i / 28][i % 28 + 28] = key[64 - PC1[i]];
  for (int round = 1; round <= ROUNDS; round++)
    for (int i = 0; i < 48; i++)
      mark_round_key(round, SLICES_FROM_0, key_half(i / 24, round) + (PC2[i] - 1) % 28, .count = 1,
                     .first = 47 - i);
}

#define mark_halves(round, layer, left, right)                                                     \
  for (int i = 0; i < 64; i++)                                                                     \
  mark_state(round, layer, SLICES, (i < 32 ? (left) : (right)) + 64 - IP[i % 32], .count = 1,      \
             .first = 63 - i)

static void run(void) {
  vec *left = input, *right = input + 1;
  mark_halves(nth_round(1), "initial", left, right);
  for (int n = 1; n <= ROUNDS; n++) {
    // The last two rounds store their halves crosswise, which is all of the final permutation.
    vec *to = n < ROUNDS - 1 ? left : output + (ROUNDS - n);
    const int round = nth_round(n);
    feistel(to, left, right, key_half(0, round), key_half(1, round));
    left = right, right = to;
    mark_halves(round, "feistel", left, right);
  }
  mark_state(nth_round(ROUNDS), "final", SLICES, output);
}

static void pack(const uint8_t *blocks) { slice_128(input, blocks, 8, 8); }
static void unpack(uint8_t *blocks) { unslice_128(blocks, output, 8, 8); }

KERNEL(bitslice_128_tuned) = {128, pack_keys, expand_keys, pack, run, run, unpack, .slices = input};
