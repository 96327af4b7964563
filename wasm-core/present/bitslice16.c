// PRESENT on 16 blocks in eight registers (Matsuda and Moriai, 2012, figure 4).
//
//     block[4] nibble[4] bit[2] -> register(nibble3 bit) position(nibble2 nibble1 nibble0 block)
//
// This is bitslice8.c twice over, with the same operations for each byte. It is faster because the
// two halves of the block do not wait for each other, and the processor runs them side by side.
#include "circuits/present-sbox-inverse.h"
#include "key_planes.h"

LAYOUT KEY = KEY_PLANES(4, "block3");

static vec key[16], round_keys[LAST_KEY + 1][8], state[8];

static void pack_keys(const uint8_t *keys) {
  pack_key_planes(key, keys, 2);
  mark_key(KEY, key);
}

static void expand_keys(void) {
  vec k[16];
  copy_registers(k, key, 16);
  for (int round = 1; round <= LAST_KEY; round++) {
    next_round_key(round_keys[round], k, 2, round);
    join_16(round_keys[round]);
    mark_round_key(round, PLANES_16, round_keys[round]);
  }
}

// Nibbles j and j + 4 of a register, side by side in its lane j; and back.
static const uint8_t BY_LANE[16] = {0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15};
static const uint8_t BY_NIBBLE[16] = {0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15};

// Bit b of nibble 4i + j becomes bit j of nibble 4b + i. The block's left half, r[0..3], is made of
// the old bits 3 and 2, and its right half of bits 1 and 0.
INLINE void permutation_layer(vec r[8], vec by_lane) {
  vec x[8];
  UNROLL
  for (int bit = 0; bit < 4; bit++) {
    x[7 - 2 * bit] = v_permute(r[4 + bit], by_lane);
    x[6 - 2 * bit] = v_permute(r[bit], by_lane);
  }
  transpose_lanes(&x[0], &x[1], &x[2], &x[3]);
  transpose_lanes(&x[4], &x[5], &x[6], &x[7]);
  UNROLL
  for (int i = 0; i < 8; i++) r[i] = x[i ^ 3];
}

INLINE void permutation_layer_inverse(vec r[8], vec by_nibble) {
  vec x[8];
  UNROLL
  for (int i = 0; i < 8; i++) x[i ^ 3] = r[i];
  transpose_lanes(&x[0], &x[1], &x[2], &x[3]);
  transpose_lanes(&x[4], &x[5], &x[6], &x[7]);
  UNROLL
  for (int bit = 0; bit < 4; bit++) {
    r[4 + bit] = v_permute(x[7 - 2 * bit], by_nibble);
    r[bit] = v_permute(x[6 - 2 * bit], by_nibble);
  }
}

static void encrypt(void) {
  const vec by_lane = v_constant(BY_LANE);
  vec r[8];
  copy_registers(r, state, 8);
  for (int round = 1; round <= ROUNDS; round++) {
    add_round_key(r, round_keys[round], 8);
    mark_state(round, "key", PLANES_16, r);
    present_sbox(r, r);
    present_sbox(r + 4, r + 4);
    mark_state(round, "sbox", PLANES_16, r);
    permutation_layer(r, by_lane);
    mark_state(round, "permutation", PLANES_16, r);
  }
  add_round_key(r, round_keys[LAST_KEY], 8);
  mark_state(LAST_KEY, "key", PLANES_16, r);
  copy_registers(state, r, 8);
}

static void decrypt(void) {
  const vec by_nibble = v_constant(BY_NIBBLE);
  vec r[8];
  copy_registers(r, state, 8);
  add_round_key(r, round_keys[LAST_KEY], 8);
  mark_state(LAST_KEY, "key", PLANES_16, r);
  for (int round = ROUNDS; round >= 1; round--) {
    permutation_layer_inverse(r, by_nibble);
    mark_state(round, "permutation", PLANES_16, r);
    present_sbox_inverse(r, r);
    present_sbox_inverse(r + 4, r + 4);
    mark_state(round, "sbox", PLANES_16, r);
    add_round_key(r, round_keys[round], 8);
    mark_state(round, "key", PLANES_16, r);
  }
  copy_registers(state, r, 8);
}

static void pack(const uint8_t *blocks) { slice_16(state, blocks, 8); }
static void unpack(uint8_t *blocks) { unslice_16(blocks, state); }

KERNEL(bitslice_16) = {16, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
