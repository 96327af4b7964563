// What AES's two kernels on 128 blocks share: packing, and the key schedule.
#pragma once
#include "../core/slices.h"
#include "aes.h"
#include "circuits/aes-sbox.h"

LAYOUT KEY = {"block[7] bit[8] -> register(bit) position(block)", ONE_BIT_A_REGISTER};

// Slice i holds bit i of the block, so the grid's first byte is in the last eight.
static vec key[256], round_keys[MOST_ROUNDS + 1][128], state[128], other[128];

// The lowest slice of a byte of the grid.
INLINE int byte_at(int row, int column) { return 120 - 32 * column - 8 * row; }

static void pack(const uint8_t *blocks) { slice_wide(state, blocks); }
static void unpack(uint8_t *blocks) { unslice_wide(blocks, state); }

static void pack_keys(const uint8_t *keys) {
  slice_keys(key, keys);
  mark_key(KEY, key);
}

// A byte of the schedule's word i, which is a column of a round key.
INLINE vec *key_byte(int i, int row) {
  return opaque_slices(round_keys[i / 4] + byte_at(row, i % 4));
}

OUTLINE void make_key_word(int i, int n, int constant) {
  for (int row = 0; row < 4; row++) {
    vec x[8];
    copy_registers(x, key_byte(i - 1, (row + is_rotated(i, n)) % 4), 8);
    if (is_substituted(i, n)) aes_sbox(x, x);
    if (is_rotated(i, n) && row == 0) invert_slices(x, constant, 8);
    xor_registers(x, key_byte(i - n, row), 8);
    copy_registers(key_byte(i, row), x, 8);
  }
}

INLINE void schedule(void) {
  const int n = key_words();
  for (int i = 0, constant = 1; i < 4 * (last_round() + 1); i++) {
    if (i < n)
      copy_registers(key_byte(i, 3), opaque(key + 32 * (n - 1 - i)), 32);
    else
      make_key_word(i, n, constant);
    if (i >= n && is_rotated(i, n)) constant = twice(constant);
    if (i % 4 == 3) mark_round_key(i / 4, SLICES_FROM_0, round_keys[i / 4]);
  }
}

INLINE void add_key(vec to[128], const vec from[128], int round) {
  xor_wide(to, from, round_keys[round]);
}
