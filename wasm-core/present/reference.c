// PRESENT, bit by bit, as the specification has it. Every other kernel is held against this one.
#include "../core/reference.h"
#include "present.h"

static uint64_t round_keys[LAST_KEY + 1];

static uint128_t update_key(uint128_t k, int round) {
  const int bits = key_bits();
  k = (k << 61 | k >> (bits - 61)) & ~(uint128_t)0 >> (128 - bits);
  for (int i = 1; i <= key_sboxes(); i++) {
    const int shift = bits - 4 * i, nibble = (int)(k >> shift) & 15;
    k ^= (uint128_t)(nibble ^ SBOX[nibble]) << shift;
  }
  return k ^ (uint128_t)round << counter_shift();
}

static void expand_keys(void) {
  uint128_t k = key;
  for (int round = 1; round <= LAST_KEY; round++) {
    if (round > 1) k = update_key(k, round - 1);
    round_keys[round] = (uint64_t)(k >> (key_bits() - 64));
    spec_round_key(round, round_keys[round]);
  }
}

static void encrypt(void) {
  for (int round = 1; round <= ROUNDS; round++) {
    state ^= round_keys[round];
    spec_state(round, "key", state);
    state = substitute(state, SBOX);
    spec_state(round, "sbox", state);
    state = permute(state);
    spec_state(round, "permutation", state);
  }
  state ^= round_keys[LAST_KEY];
  spec_state(LAST_KEY, "key", state);
}

static void decrypt(void) {
  state ^= round_keys[LAST_KEY];
  spec_state(LAST_KEY, "key", state);
  for (int round = ROUNDS; round >= 1; round--) {
    state = unpermute(state);
    spec_state(round, "permutation", state);
    state = substitute(state, SBOX_INVERSE);
    spec_state(round, "sbox", state);
    state ^= round_keys[round];
    spec_state(round, "key", state);
  }
}

KERNEL(reference) = {1, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
