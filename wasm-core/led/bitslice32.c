// LED on 32 blocks in sixteen registers (Benadjila et al., 2013, section 4.2).
//
//     block[5] row[2] column[2] bit[2] -> register(row bit) position(column block)
//
// With a register for each bit of each row, the matrix moves nothing: it is only XORs, done
// once for all four columns. Only ShiftRows is left to shuffle, in whole 32-bit lanes.
#include "../core/planes.h"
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

// The matrix is (a, b, c, d) -> (b, c, d, 4a ^ b ^ 2c ^ 2d), four times. The new row takes the
// registers of the one that drops out, so no more are needed.
INLINE void serial_step(vec r[16], int step, bool inverse) {
  vec *a = r + 4 * step;
  const vec *b = r + 4 * ((step + 1) % 4), *c = r + 4 * ((step + 2) % 4),
            *d = r + 4 * ((step + 3) % 4);
  if (inverse) {
    xor_registers(a, b, 4);
    halve_planes(a);
  } else {
    double_planes(a);
  }
  xor_registers(a, c, 4);
  xor_registers(a, d, 4);
  if (inverse) {
    halve_planes(a);
  } else {
    double_planes(a);
    xor_registers(a, b, 4);
  }
}

INLINE void add_key(vec r[16], int round) {
  add_round_key(r, opaque(key[half_for(round)]), 16);
  mark_state(round, "key", PLANES_32, r);
}

#define mark_row(round, layer, r, row)                                                             \
  mark_state(round, layer, PLANES_32, (r) + 4 * (row), .count = 4, .first = 4 * (row))

static void encrypt(void) {
  vec r[16];
  copy_registers(r, state, 16);
  for (int round = 0; round < rounds(); round++) {
    if (round % 4 == 0) add_key(r, round);
    const vec *constant = opaque(constants[round]);
    UNROLL
    for (int row = 0; row < 4; row++) {
      xor_registers(r + 4 * row, constant + 4 * row, 4);
      mark_row(round, "constants", r, row);
      present_sbox(r + 4 * row, r + 4 * row);
      mark_row(round, "sbox", r, row);
      rotate_row(r + 4 * row, row);
      mark_row(round, "shift", r, row);
    }
    UNROLL
    for (int step = 0; step < 4; step++) serial_step(r, step, false);
    mark_state(round, "mix", PLANES_32, r);
  }
  add_key(r, rounds());
  copy_registers(state, r, 16);
}

static void decrypt(void) {
  vec r[16];
  copy_registers(r, state, 16);
  add_key(r, rounds());
  for (int round = rounds() - 1; round >= 0; round--) {
    UNROLL
    for (int step = 3; step >= 0; step--) serial_step(r, step, true);
    mark_state(round, "mix", PLANES_32, r);
    const vec *constant = opaque(constants[round]);
    UNROLL
    for (int row = 3; row >= 0; row--) {
      rotate_row(r + 4 * row, (4 - row) % 4);
      mark_row(round, "shift", r, row);
      present_sbox_inverse(r + 4 * row, r + 4 * row);
      mark_row(round, "sbox", r, row);
      xor_registers(r + 4 * row, constant + 4 * row, 4);
      mark_row(round, "constants", r, row);
    }
    if (round % 4 == 0) add_key(r, round);
  }
  copy_registers(state, r, 16);
}

static void pack(const uint8_t *blocks) { slice_32(state, blocks, 8); }
static void unpack(uint8_t *blocks) { unslice_32(blocks, state); }

KERNEL(bitslice_32) = {32, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
