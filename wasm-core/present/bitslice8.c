// PRESENT on 8 blocks in four registers (Matsuda and Moriai, 2012, figure 3).
//
//     block[3] nibble[4] bit[2] -> register(bit) position(nibble block)
//
// Register b holds bit b of every nibble of every block, so one pass through a 14-gate circuit is
// 128 S-boxes. A byte holds one bit of the state for all 8 blocks, so the permutation moves bytes.
#include "circuits/present-sbox-inverse.h"
#include "key_planes.h"

LAYOUT KEY = KEY_PLANES(3, "");

static vec key[8], round_keys[LAST_KEY + 1][4], state[4];

static void pack_keys(const uint8_t *keys) {
  pack_key_planes(key, keys, 1);
  mark_key(KEY, key);
}

static void expand_keys(void) {
  vec k[8];
  copy_registers(k, key, 8);
  for (int round = 1; round <= LAST_KEY; round++) {
    next_round_key(round_keys[round], k, 1, round);
    mark_round_key(round, PLANES_8, round_keys[round]);
  }
}

// Bit b of nibble 4i + j becomes bit j of nibble 4b + i. Shuffles gather each j into a 32-bit lane,
// and a transpose trades lanes for registers. Bytes count nibbles from the left, so r[3] is first.
INLINE void permutation_layer(vec r[4], vec by_lane) {
  UNROLL
  for (int bit = 0; bit < 4; bit++) r[bit] = v_permute(r[bit], by_lane);
  transpose_lanes(&r[3], &r[2], &r[1], &r[0]);
}

INLINE void permutation_layer_inverse(vec r[4], vec by_lane) {
  transpose_lanes(&r[3], &r[2], &r[1], &r[0]);
  UNROLL
  for (int bit = 0; bit < 4; bit++) r[bit] = v_permute(r[bit], by_lane);
}

static void encrypt(void) {
  const vec by_lane = v_constant(NIBBLES_TRANSPOSED);
  vec r[4];
  copy_registers(r, state, 4);
  for (int round = 1; round <= ROUNDS; round++) {
    add_round_key(r, round_keys[round], 4);
    mark_state(round, "key", PLANES_8, r);
    present_sbox(r, r);
    mark_state(round, "sbox", PLANES_8, r);
    permutation_layer(r, by_lane);
    mark_state(round, "permutation", PLANES_8, r);
  }
  add_round_key(r, round_keys[LAST_KEY], 4);
  mark_state(LAST_KEY, "key", PLANES_8, r);
  copy_registers(state, r, 4);
}

static void decrypt(void) {
  const vec by_lane = v_constant(NIBBLES_TRANSPOSED);
  vec r[4];
  copy_registers(r, state, 4);
  add_round_key(r, round_keys[LAST_KEY], 4);
  mark_state(LAST_KEY, "key", PLANES_8, r);
  for (int round = ROUNDS; round >= 1; round--) {
    permutation_layer_inverse(r, by_lane);
    mark_state(round, "permutation", PLANES_8, r);
    present_sbox_inverse(r, r);
    mark_state(round, "sbox", PLANES_8, r);
    add_round_key(r, round_keys[round], 4);
    mark_state(round, "key", PLANES_8, r);
  }
  copy_registers(state, r, 4);
}

static void pack(const uint8_t *blocks) { slice_8(state, blocks, 8); }
static void unpack(uint8_t *blocks) { unslice_8(blocks, state); }

KERNEL(bitslice_8) = {8, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
