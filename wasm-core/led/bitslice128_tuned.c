// LED on 128 blocks, tuned for speed. Read bitslice128.c first: the layout is the same, and the
// rounds come from tuned.generator.ts.
#include "generated/led/tuned.h"
#include "key_slices.h"

MASKED_SLICES(ENCRYPTING, ENCRYPT_MASK);
MASKED_SLICES(DECRYPTING, DECRYPT_MASK);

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

// It also takes a mask off, or puts one on.
INLINE void add_last_key(uint64_t mask) {
  const vec *k = opaque(key[half_for(rounds())]);
  vec *x = opaque_slices(state);
  UNROLL
  for (int i = 0; i < 64; i++) x[i] = v_xor(mask >> i & 1 ? v_not(x[i]) : x[i], k[i]);
}

static void encrypt(void) {
  vec *const turn[2] = {state, other};
  invert_slices(opaque_slices(state), ENCRYPT_MASK, 64);
  for (int round = 0; round < rounds(); round++) {
    vec *to = turn[1 - round % 2], *from = turn[round % 2];
    if (round % 4 == 0) {
      encrypt_keyed_round(to, from, constants[round], key[half_for(round)]);
      mark_state(round, "key+constants+sbox+shift+mix", ENCRYPTING, to);
    } else {
      encrypt_round(to, from, constants[round]);
      mark_state(round, "constants+sbox+shift+mix", ENCRYPTING, to);
    }
  }
  add_last_key(ENCRYPT_MASK);
  mark_state(rounds(), "key", SLICES, state);
}

static void decrypt(void) {
  vec *const turn[2] = {state, other};
  add_last_key(DECRYPT_MASK);
  mark_state(rounds(), "key", DECRYPTING, state);
  for (int round = rounds() - 1; round >= 0; round--) {
    vec *to = turn[round % 2], *from = turn[1 - round % 2];
    if (round % 4 == 0) {
      decrypt_keyed_round(to, from, constants[round], key[half_for(round)]);
      mark_state(round, "mix+shift+sbox+constants+key", DECRYPTING, to);
    } else {
      decrypt_round(to, from, constants[round]);
      mark_state(round, "mix+shift+sbox+constants", DECRYPTING, to);
    }
  }
  invert_slices(opaque_slices(state), DECRYPT_MASK, 64);
}

static void pack(const uint8_t *blocks) { slice_128(state, blocks, 8, 8); }
static void unpack(uint8_t *blocks) { unslice_128(blocks, state, 8, 8); }

KERNEL(bitslice_128_tuned) = {128,     pack_keys, expand_keys, pack,
                              encrypt, decrypt,   unpack,      .slices = state};
