// LED on 32 blocks in sixteen registers (Benadjila et al., 2013, section 4.2).
//
//     block[5] row[2] column[2] bit[2] -> register(row bit) position(column block)
//
// With a register for each bit of each row, the matrix moves nothing: it is a circuit of XORs, run
// once for all four columns. Only ShiftRows is left to shuffle, in whole 32-bit lanes.
#include "../core/planes.h"
#include "circuits/led-mix-inverse.h"
#include "circuits/led-mix.h"
#include "circuits/present-sbox-inverse.h"
#include "circuits/present-sbox.h"
#include "led.h"

LAYOUT KEY = {
    "block[5] ~half[1] ~row[2] ~column[2] bit[2] -> register(half row bit) position(column block)",
    KEY_HALVES};

static vec key[2][16], constants[MOST_ROUNDS][16], state[16];

static void pack_keys(const uint8_t *keys) {
  for (int half = 0; half < key_halves(); half++)
    slice_32(key[half], keys + 8 * half, job.key_bytes);
  mark_key(KEY, key[0]);
}

OUTLINE void make_constants(void) {
  for (int round = 0; round < rounds(); round++)
    for (int i = 0; i < 16; i++)
      constants[round][i] = constant_plane(round_constant(round), i - i % 4, 4, i % 4);
}

static void expand_keys(void) {
  static int made_for;
  if (needs_remaking(&made_for)) make_constants();
  mark_subkeys(PLANES_32, key);
}

INLINE void rotate_row(vec x[4], int by) {
  UNROLL
  for (int bit = 0; bit < 4; bit++) {
    if (by == 1) x[bit] = v_shuffle32(x[bit], 1, 2, 3, 0);
    if (by == 2) x[bit] = v_shuffle32(x[bit], 2, 3, 0, 1);
    if (by == 3) x[bit] = v_shuffle32(x[bit], 3, 0, 1, 2);
  }
}

// The circuits read a column as a number, whose lowest nibble is the last row.
INLINE void mix_rows(vec r[16], bool inverse) {
  vec column[16];
  UNROLL
  for (int i = 0; i < 16; i++) column[i] = r[i ^ 12];
  if (inverse)
    led_mix_inverse(column, column);
  else
    led_mix(column, column);
  UNROLL
  for (int i = 0; i < 16; i++) r[i ^ 12] = column[i];
}

OUTLINE void add_key(int round) {
  add_round_key(state, key[half_for(round)], 16);
  mark_state(round, "key", PLANES_32, state);
}

// The state fills every register, so it rests in memory between rounds.
OUTLINE void encrypt_round(int round) {
  vec r[16];
  UNROLL
  for (int row = 0; row < 4; row++) {
    vec *x = r + 4 * row;
    UNROLL
    for (int i = 4 * row; i < 4 * row + 4; i++) r[i] = v_xor(state[i], constants[round][i]);
    mark_state(round, "constants", PLANES_32, x, .count = 4, .first = 4 * row);
    present_sbox(x, x);
    mark_state(round, "sbox", PLANES_32, x, .count = 4, .first = 4 * row);
    rotate_row(x, row);
    mark_state(round, "shift", PLANES_32, x, .count = 4, .first = 4 * row);
  }
  mix_rows(r, false);
  copy_registers(state, r, 16);
  mark_state(round, "mix", PLANES_32, r);
}

OUTLINE void decrypt_round(int round) {
  vec r[16];
  copy_registers(r, state, 16);
  mix_rows(r, true);
  mark_state(round, "mix", PLANES_32, r);
  UNROLL
  for (int row = 0; row < 4; row++) {
    vec *x = r + 4 * row;
    rotate_row(x, (4 - row) % 4);
    mark_state(round, "shift", PLANES_32, x, .count = 4, .first = 4 * row);
    present_sbox_inverse(x, x);
    mark_state(round, "sbox", PLANES_32, x, .count = 4, .first = 4 * row);
    UNROLL
    for (int i = 4 * row; i < 4 * row + 4; i++) state[i] = v_xor(r[i], constants[round][i]);
    mark_state(round, "constants", PLANES_32, state + 4 * row, .count = 4, .first = 4 * row);
  }
}

static void encrypt(void) {
  for (int round = 0; round < rounds(); round++) {
    if (round % 4 == 0) add_key(round);
    encrypt_round(round);
  }
  add_key(rounds());
}

static void decrypt(void) {
  add_key(rounds());
  for (int round = rounds() - 1; round >= 0; round--) {
    decrypt_round(round);
    if (round % 4 == 0) add_key(round);
  }
}

static void pack(const uint8_t *blocks) { slice_32(state, blocks, 8); }
static void unpack(uint8_t *blocks) { unslice_32(blocks, state); }

KERNEL(bitslice_32) = {32, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
