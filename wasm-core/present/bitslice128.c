// PRESENT on 128 blocks, one register for each bit of the state (Biham, 1997).
//
//     block[7] bit[6] -> register(bit) position(block)
//
// No bit ever moves within a register, so the permutation is only a choice of where to store each
// result. Sixty-four slices do not fit in the processor: they live in memory, and a round takes
// one nibble at a time through key, S-box and store. Three passes would take twice as long.
#include "../core/slices.h"
#include "circuits/present-sbox-inverse.h"
#include "circuits/present-sbox.h"
#include "present.h"

static vec key[128], round_keys[LAST_KEY + 1][64], state[64], other[64];

static void pack_keys(const uint8_t *keys) {
  slice_keys(key, keys);
  mark_key(SLICES_FROM_0, key);
}

// The rotation is free as well: the slices stay where they are, and `bottom`, the place of the
// register's bit 0, moves round.
INLINE vec *key_slice(int bottom, int bit) {
  return &key[bottom + bit < key_bits() ? bottom + bit : bottom + bit - key_bits()];
}

static void expand_keys(void) {
  const int bits = key_bits();
  for (int round = 1, bottom = 0;; round++) {
    const int start = (int)(key_slice(bottom, bits - 64) - key);
    const int before_wrap = bits - start < 64 ? bits - start : 64;
    for (int i = 0; i < before_wrap; i++) round_keys[round][i] = key[start + i];
    for (int i = before_wrap; i < 64; i++) round_keys[round][i] = key[i - before_wrap];
    mark_round_key(round, SLICES, round_keys[round]);
    if (round == LAST_KEY) break;

    bottom = (int)(key_slice(bottom, bits - 61) - key);
    for (int low = bits - 4 * key_sboxes(); low < bits; low += 4) {
      vec x[4];
      UNROLL
      for (int bit = 0; bit < 4; bit++) x[bit] = *key_slice(bottom, low + bit);
      present_sbox(x, x);
      UNROLL
      for (int bit = 0; bit < 4; bit++) *key_slice(bottom, low + bit) = x[bit];
    }
    for (int bit = 0; bit < 5; bit++) {
      vec *slice = key_slice(bottom, counter_shift() + bit);
      if (round >> bit & 1) *slice = v_not(*slice);
    }
  }
}

OUTLINE void encrypt_round(vec to[64], const vec from[64], int round) {
  const vec *k = opaque(round_keys[round]);
  UNROLL
  for (int low = 0; low < 64; low += 4) {
    vec x[4];
    UNROLL
    for (int bit = 0; bit < 4; bit++) x[bit] = v_xor(from[low + bit], k[low + bit]);
    mark_state(round, "key", SLICES, x, .count = 4, .first = low);
    present_sbox(x, x);
    mark_state(round, "sbox", SLICES, x, .count = 4, .first = low);
    UNROLL
    for (int bit = 0; bit < 4; bit++) to[destination(low + bit)] = x[bit];
  }
  mark_state(round, "permutation", SLICES, to);
}

OUTLINE void decrypt_round(vec to[64], const vec from[64], int round) {
  const vec *k = opaque(round_keys[round]);
  UNROLL
  for (int low = 0; low < 64; low += 4) {
    vec x[4];
    UNROLL
    for (int bit = 0; bit < 4; bit++) x[bit] = from[destination(low + bit)];
    mark_state(round, "permutation", SLICES, x, .count = 4, .first = low);
    present_sbox_inverse(x, x);
    mark_state(round, "sbox", SLICES, x, .count = 4, .first = low);
    UNROLL
    for (int bit = 0; bit < 4; bit++) to[low + bit] = v_xor(x[bit], k[low + bit]);
    mark_state(round, "key", SLICES, to + low, .count = 4, .first = low);
  }
}

OUTLINE void add_last_key(vec to[64], const vec from[64]) {
  UNROLL
  for (int i = 0; i < 64; i++) to[i] = v_xor(from[i], round_keys[LAST_KEY][i]);
  mark_state(LAST_KEY, "key", SLICES, to);
}

static void encrypt(void) {
  for (int round = 1; round < ROUNDS; round += 2) {
    encrypt_round(other, state, round);
    encrypt_round(state, other, round + 1);
  }
  encrypt_round(other, state, ROUNDS);
  add_last_key(state, other);
}

static void decrypt(void) {
  add_last_key(other, state);
  decrypt_round(state, other, ROUNDS);
  for (int round = ROUNDS - 1; round > 1; round -= 2) {
    decrypt_round(other, state, round);
    decrypt_round(state, other, round - 1);
  }
}

static void pack(const uint8_t *blocks) { slice_128(state, blocks, 8, 8); }
static void unpack(uint8_t *blocks) { unslice_128(blocks, state, 8, 8); }

KERNEL(bitslice_128) = {128, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
