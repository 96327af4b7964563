// PRESENT on 32 blocks in sixteen registers (Matsuda and Moriai, 2012, figures 5 and 6).
// Write the nibbles as a 4 x 4 grid. A register holds one bit of a column, or one bit of a row:
//
//     COLUMNS: block[5] row[2] column[2] bit[2] -> register(column bit) position(row block)
//     ROWS:    block[5] row[2] column[2] bit[2] -> register(row bit) position(column block)
//
// The permutation sends (row, column, bit) to (bit, row, column). From COLUMNS that is ROWS under
// other register names, and costs nothing; only the way back, every other round, takes work.
#include "circuits/present-sbox-inverse.h"
#include "key_planes.h"

#define ROWS PLANES_32
LAYOUT COLUMNS = PLANES(
    5, "nibble1 nibble0 bit", "nibble3 nibble2 block",
    "A register holds one bit of every fourth nibble: bits that the permutation keeps together.");
LAYOUT KEY = KEY_PLANES(5, "block4 block3");

static vec key[32], round_keys[LAST_KEY + 1][16], state[16];

INLINE void switch_layout(vec r[16]) {
  UNROLL
  for (int bit = 0; bit < 4; bit++)
    transpose_lanes(&r[bit], &r[4 + bit], &r[8 + bit], &r[12 + bit]);
}

// Odd rounds start in COLUMNS, even rounds in ROWS.
#define LAYOUT_OF(round) (*((round) % 2 ? &COLUMNS : &ROWS))

static void pack_keys(const uint8_t *keys) {
  pack_key_planes(key, keys, 4);
  mark_key(KEY, key);
}

static void expand_keys(void) {
  vec k[32];
  copy_registers(k, key, 32);
  for (int round = 1; round <= LAST_KEY; round++) {
    next_round_key(round_keys[round], k, 4, round);
    join_32(round_keys[round]);
    if (round % 2) switch_layout(round_keys[round]);
    mark_round_key(round, LAYOUT_OF(round), round_keys[round]);
  }
}

// The permutation of an odd round, which is also its inverse. Rows and columns count from the left
// and bits from the right, hence the 15 minus.
INLINE void rename_registers(vec r[16]) {
  vec old[16];
  copy_registers(old, r, 16);
  UNROLL
  for (int i = 0; i < 16; i++) r[i] = old[15 - NIBBLES_TRANSPOSED[i]];
}

// The permutation of an even round, likewise, on the four planes of a row.
INLINE void transpose_row(vec x[4]) { transpose_lanes(&x[3], &x[2], &x[1], &x[0]); }

// Sixteen registers of state leave none to work in, so a round finishes four before it starts
// on the next four.
INLINE void encrypt_round(vec r[16], int round, bool odd) {
  UNROLL
  for (int i = 0; i < 16; i += 4) {
    add_round_key(r + i, round_keys[round] + i, 4);
    mark_state(round, "key", LAYOUT_OF(round), r + i, .count = 4, .first = i);
    present_sbox(r + i, r + i);
    mark_state(round, "sbox", LAYOUT_OF(round), r + i, .count = 4, .first = i);
    if (odd) continue;
    transpose_row(r + i);
    mark_state(round, "permutation", COLUMNS, r + i, .count = 4, .first = i);
  }
  if (!odd) return;
  rename_registers(r);
  mark_state(round, "permutation", ROWS, r);
}

INLINE void decrypt_round(vec r[16], int round, bool odd) {
  if (odd) rename_registers(r);
  UNROLL
  for (int i = 0; i < 16; i += 4) {
    if (!odd) transpose_row(r + i);
    mark_state(round, "permutation", LAYOUT_OF(round), r + i, .count = 4, .first = i);
    present_sbox_inverse(r + i, r + i);
    mark_state(round, "sbox", LAYOUT_OF(round), r + i, .count = 4, .first = i);
    add_round_key(r + i, round_keys[round] + i, 4);
    mark_state(round, "key", LAYOUT_OF(round), r + i, .count = 4, .first = i);
  }
}

static void encrypt(void) {
  vec r[16];
  copy_registers(r, state, 16);
  for (int round = 1; round < ROUNDS; round += 2) {
    encrypt_round(r, round, true);
    encrypt_round(r, round + 1, false);
  }
  encrypt_round(r, ROUNDS, true);
  add_round_key(r, round_keys[LAST_KEY], 16);
  mark_state(LAST_KEY, "key", ROWS, r);
  copy_registers(state, r, 16);
}

static void decrypt(void) {
  vec r[16];
  copy_registers(r, state, 16);
  add_round_key(r, round_keys[LAST_KEY], 16);
  mark_state(LAST_KEY, "key", ROWS, r);
  decrypt_round(r, ROUNDS, true);
  for (int round = ROUNDS - 1; round > 1; round -= 2) {
    decrypt_round(r, round, false);
    decrypt_round(r, round - 1, true);
  }
  copy_registers(state, r, 16);
}

// Plaintext is in COLUMNS and ciphertext in ROWS.
static void pack(const uint8_t *blocks) {
  slice_32(state, blocks, 8);
  if (job.decrypting) return;
  switch_layout(state);
  mark_stage(COLUMNS, state);
}

static void unpack(uint8_t *blocks) {
  if (job.decrypting) {
    switch_layout(state);
    mark_stage(ROWS, state);
  }
  unslice_32(blocks, state);
}

KERNEL(bitslice_32) = {32, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
