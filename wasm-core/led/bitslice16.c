// LED on 16 blocks in eight registers (Benadjila et al., 2013, section 4.2).
//
//     block[4] row[2] column[2] bit[2] -> register(row1 bit) position(row0 column block)
//
// Four planes hold the upper two rows and four the lower two. ShiftRows is a shuffle, and the
// matrix is taken in its serial form, (a, b, c, d) -> (b, c, d, 4a ^ b ^ 2c ^ 2d) four times over,
// two steps at a time: one in each half of a register.
#include "../core/planes.h"
#include "circuits/present-sbox-inverse.h"
#include "circuits/present-sbox.h"
#include "led.h"

LAYOUT KEY = {
    "block[4] ~half[1] ~nibble[4] bit[2] -> register(half nibble3 bit) position(nibble2 nibble1 nibble0 block)",
    KEY_HALVES};

static vec key[2][8], constants[MOST_ROUNDS][8], shift[2], unshift[2], state[8];

static void pack_keys(const uint8_t *keys) {
  for (int half = 0; half < key_halves(); half++)
    slice_16(key[half], keys + 8 * half, job.key_bytes);
  mark_key(KEY, key[0]);
}

OUTLINE void make_constants(void) {
  for (int round = 0; round < rounds(); round++)
    for (int i = 0; i < 8; i++)
      constants[round][i] = constant_plane(round_constant(round), 8 * (i / 4), 8, i % 4);
  uint8_t from[32], to[32];
  for (int i = 0; i < 32; i++) {
    from[i] = (2 * SHIFT[i / 2] + i % 2) % 16;
    to[2 * SHIFT[i / 2] + i % 2] = i % 16;
  }
  for (int half = 0; half < 2; half++)
    shift[half] = v_constant(from + 16 * half), unshift[half] = v_constant(to + 16 * half);
}

static void expand_keys(void) {
  static int made_for;
  if (needs_remaking(&made_for)) make_constants();
  mark_subkeys(PLANES_16, key);
}

INLINE void rotate_rows(vec r[8], const vec patterns[2]) {
  UNROLL
  for (int i = 0; i < 8; i++) r[i] = v_permute(r[i], patterns[i / 4]);
}

// From rows (a, b) and (c, d), the two after them, in place of the first:
//     (e, f) = 2 (2 (a, b) ^ (c, d) ^ (d, 0)) ^ (b, c) ^ (0, 2e)
INLINE void two_steps(vec ab[4], const vec cd[4], vec zero) {
  vec x[4], e[4];
  copy_registers(x, ab, 4);
  double_planes(x);
  UNROLL
  for (int i = 0; i < 4; i++) x[i] = v_xor(x[i], v_xor(cd[i], v_interleave_high(cd[i], zero, 64)));
  double_planes(x);
  UNROLL
  for (int i = 0; i < 4; i++) ab[i] = v_xor(x[i], v_window(ab[i], cd[i], 8));
  UNROLL
  for (int i = 0; i < 4; i++) e[i] = v_interleave_low(zero, ab[i], 64);
  double_planes(e);
  xor_registers(ab, e, 4);
}

// From rows (c, d) and (e, f), the two before them, in place of the second:
//     4 (a, b) = (e, f) ^ 2 ((c, d) ^ (d, e)) ^ (0, c) ^ (b, 0)
INLINE void two_steps_back(const vec cd[4], vec ef[4], vec zero) {
  vec x[4], b[4];
  UNROLL
  for (int i = 0; i < 4; i++) x[i] = v_xor(cd[i], v_window(cd[i], ef[i], 8));
  UNROLL
  for (int i = 0; i < 4; i++) ef[i] = v_xor(ef[i], v_interleave_low(zero, cd[i], 64));
  halve_planes(ef);
  xor_registers(ef, x, 4);
  halve_planes(ef);
  UNROLL
  for (int i = 0; i < 4; i++) b[i] = v_interleave_high(ef[i], zero, 64);
  halve_planes(b);
  halve_planes(b);
  xor_registers(ef, b, 4);
}

INLINE void add_key(vec r[8], int round) {
  add_round_key(r, key[half_for(round)], 8);
  mark_state(round, "key", PLANES_16, r);
}

static void encrypt(void) {
  const vec zero = v_splat8(0);
  vec r[8];
  copy_registers(r, state, 8);
  for (int round = 0; round < rounds(); round++) {
    if (round % 4 == 0) add_key(r, round);
    xor_registers(r, constants[round], 8);
    mark_state(round, "constants", PLANES_16, r);
    present_sbox(r, r);
    present_sbox(r + 4, r + 4);
    mark_state(round, "sbox", PLANES_16, r);
    rotate_rows(r, shift);
    mark_state(round, "shift", PLANES_16, r);
    two_steps(r, r + 4, zero);
    two_steps(r + 4, r, zero);
    mark_state(round, "mix", PLANES_16, r);
  }
  add_key(r, rounds());
  copy_registers(state, r, 8);
}

static void decrypt(void) {
  const vec zero = v_splat8(0);
  vec r[8];
  copy_registers(r, state, 8);
  add_key(r, rounds());
  for (int round = rounds() - 1; round >= 0; round--) {
    two_steps_back(r, r + 4, zero);
    two_steps_back(r + 4, r, zero);
    mark_state(round, "mix", PLANES_16, r);
    rotate_rows(r, unshift);
    mark_state(round, "shift", PLANES_16, r);
    present_sbox_inverse(r, r);
    present_sbox_inverse(r + 4, r + 4);
    mark_state(round, "sbox", PLANES_16, r);
    xor_registers(r, constants[round], 8);
    mark_state(round, "constants", PLANES_16, r);
    if (round % 4 == 0) add_key(r, round);
  }
  copy_registers(state, r, 8);
}

static void pack(const uint8_t *blocks) { slice_16(state, blocks, 8); }
static void unpack(uint8_t *blocks) { unslice_16(blocks, state); }

KERNEL(bitslice_16) = {16, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
