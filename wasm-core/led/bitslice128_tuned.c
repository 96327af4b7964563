// LED on 128 blocks, tuned for speed. Read bitslice128.c first: the layout is the same, and the
// rounds come from tuned.generator.ts.
#include "generated/led/tuned.h"
#include "key_slices.h"

MASKED_SLICES(MASKED, STATE_MASK);

static vec constants[MOST_ROUNDS][__builtin_popcountll(CONSTANT_BITS)], state[64], other[64];

static void expand_keys(void) {
  static int made_for;
  if (needs_remaking(&made_for)) {
    for (int round = 0; round < rounds(); round++) {
      const uint64_t constant = round_constant(round);
      for (int i = 0, n = 0; i < 64; i++)
        if (CONSTANT_BITS >> i & 1) constants[round][n++] = v_fill(constant >> i);
    }
  }
  mark_subkeys(SLICES, key);
}

INLINE void add_last_key(void) {
  add_round_key(state, opaque(key[half_for(rounds())]), 64);
  mark_state(rounds(), "key", MASKED, state);
}

static void encrypt(void) {
  vec *const turn[2] = {state, other};
  invert_slices(state, STATE_MASK, 64);
  for (int round = 0; round < rounds(); round++) {
    vec *to = turn[1 - round % 2], *from = turn[round % 2];
    if (round % 4 == 0) {
      encrypt_keyed_round(to, from, constants[round], key[half_for(round)]);
      mark_state(round, "key+constants+sbox+shift+mix", MASKED, to);
    } else {
      encrypt_round(to, from, constants[round]);
      mark_state(round, "constants+sbox+shift+mix", MASKED, to);
    }
  }
  add_last_key();
  invert_slices(state, STATE_MASK, 64);
}

static void decrypt(void) {
  vec *const turn[2] = {state, other};
  invert_slices(state, STATE_MASK, 64);
  add_last_key();
  for (int round = rounds() - 1; round >= 0; round--) {
    vec *to = turn[round % 2], *from = turn[1 - round % 2];
    if (round % 4 == 0) {
      decrypt_keyed_round(to, from, constants[round], key[half_for(round)]);
      mark_state(round, "mix+shift+sbox+constants+key", MASKED, to);
    } else {
      decrypt_round(to, from, constants[round]);
      mark_state(round, "mix+shift+sbox+constants", MASKED, to);
    }
  }
  invert_slices(state, STATE_MASK, 64);
}

static void pack(const uint8_t *blocks) { slice_128(state, blocks, 8, 8); }
static void unpack(uint8_t *blocks) { unslice_128(blocks, state, 8, 8); }

KERNEL(bitslice_128_tuned) = {128, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
