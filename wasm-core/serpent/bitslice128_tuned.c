// Serpent on 128 blocks, tuned for speed. Read bitslice128.c first: the layout is the same, and the
// layers come from tuned.generator.ts.
//
// A round is two passes over the state. One would save loads and stores, but each of the eight
// S-boxes would need its own copy of the rest, and the processor keeps only 4,000 decoded
// instructions.
#include "generated/serpent/tuned.h"
#include "slices.h"

static uint128_t masked(uint128_t block, int round) {
  for (int word = 0; word < 4; word++)
    if (key_mask(KEY_MASKS, round) >> word & 1) block ^= (uint128_t)UINT32_MAX << word_at(word);
  return block;
}
LAYOUT MASKED = {"block[7] bit[7] -> register(bit) position(block)",
                 "Some words are inverted, which saves this round's S-box its NOTs.", masked};

static void expand_keys(void) { schedule(KEY_MASKS, &MASKED); }

#define SUBSTITUTE_CASE(n)                                                                         \
  case n:                                                                                          \
    for (int i = 0; i < 32; i += 8) inverse ? unsubstitute_##n(x + i) : substitute_##n(x + i);     \
    break;

INLINE void substitute(vec x[128], int round, bool inverse) {
  switch (round % 8) {
    SUBSTITUTE_CASE(0)
    SUBSTITUTE_CASE(1)
    SUBSTITUTE_CASE(2)
    SUBSTITUTE_CASE(3)
    SUBSTITUTE_CASE(4)
    SUBSTITUTE_CASE(5)
    SUBSTITUTE_CASE(6)
    SUBSTITUTE_CASE(7)
  default:
    break;
  }
  mark_state(round, "sbox", *(inverse ? &MASKED : &SLICES_FROM_0), x);
}

// The two arrays take turns.
INLINE vec *in_round(int round) { return round % 2 ? other : state; }

static void encrypt(void) {
  xor_wide(state, state, round_keys[0]);
  mark_state(0, "key", MASKED, state);
  for (int round = 0;; round++) {
    substitute(in_round(round), round, false);
    if (round == ROUNDS - 1) break;
    transform_and_add_key(in_round(round + 1), in_round(round), round_keys[round + 1]);
    mark_state(round + 1, "linear+key", MASKED, in_round(round + 1));
  }
  xor_wide(state, other, round_keys[ROUNDS]);
  mark_state(ROUNDS, "key", SLICES_FROM_0, state);
}

static void decrypt(void) {
  xor_wide(other, state, round_keys[ROUNDS]);
  mark_state(ROUNDS, "key", SLICES_FROM_0, other);
  for (int round = ROUNDS - 1;; round--) {
    substitute(in_round(round), round, true);
    if (round == 0) break;
    add_key_and_transform_back(in_round(round - 1), in_round(round), round_keys[round]);
    mark_state(round - 1, "key+linear", SLICES_FROM_0, in_round(round - 1));
  }
  xor_wide(state, state, round_keys[0]);
  mark_state(0, "key", SLICES_FROM_0, state);
}

KERNEL(bitslice_128_tuned) = {128,     pack_keys, expand_keys, pack,
                              encrypt, decrypt,   unpack,      .slices = state};
