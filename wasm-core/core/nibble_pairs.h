// Two blocks in one register, as Benadjila et al. (2013) pack them for the vperm technique: byte j
// holds nibble j of both, counting from the left. Any permutation of nibbles is then one shuffle,
// and a 4-bit table is two swizzles.
#pragma once
#include "transpose.h"

#define TWO_BLOCKS(positions, about)                                                               \
  {"block[1] ~nibble[4] bit[2] -> register() position(" positions ")", about}

LAYOUT BYTE_PAIRS = TWO_BLOCKS("nibble3 nibble2 nibble1 ~block ~nibble0 bit",
                               "The bytes of the two blocks alternate.");
LAYOUT NIBBLE_PAIRS =
    TWO_BLOCKS("nibble block bit",
               "A byte holds the same nibble of both blocks, so a shuffle of bytes moves nibbles.");
LAYOUT SIDE_BY_SIDE = TWO_BLOCKS("block nibble3 nibble2 nibble1 ~nibble0 bit",
                                 "As in memory: one block in each half of the register.");

// Between BYTE_PAIRS and NIBBLE_PAIRS: the outer nibbles of every 16 bits trade places.
INLINE vec swap_outer_nibbles(vec x) { return swap_within(x, v_splat16(0x000f), 12); }

INLINE vec pack_pair(const uint8_t *first, const uint8_t *second) {
  vec x = v_interleave_low(v_load64(second), v_load64(first), 8);
  mark_stage(BYTE_PAIRS, &x);
  x = swap_outer_nibbles(x); // block <-> nibble0
  mark_stage(NIBBLE_PAIRS, &x);
  return x;
}

INLINE void unpack_pair(uint8_t *to, vec x) {
  static const uint8_t ODD_FIRST[16] = {1, 3, 5, 7, 9, 11, 13, 15, 0, 2, 4, 6, 8, 10, 12, 14};
  x = swap_outer_nibbles(x); // nibble0 <-> block
  mark_stage(BYTE_PAIRS, &x);
  x = v_permute(x, v_constant(ODD_FIRST));
  v_store(to, x);
  mark_stage(SIDE_BY_SIDE, &x);
}

// A 4-bit table for both halves of a byte.
typedef struct {
  vec low, high, mask;
} pair_table;

INLINE pair_table load_pair_table(const uint8_t table[16]) {
  uint8_t shifted[16];
  wasm_v128_store(shifted, wasm_i16x8_shl(wasm_v128_load(table), 4));
  return (pair_table){v_constant(table), v_constant(shifted), lower_positions(4)};
}

// All 32 nibbles through the table. Its index picks a byte of a register, not an address in
// memory, so no cache can tell it.
INLINE vec look_up_pairs(const pair_table *table, vec x) {
  const vec low = v_and(x, table->mask), high = v_and(v_shr16(x, 4), table->mask);
  return v_or(v_swizzle(table->low, low), v_swizzle(table->high, high));
}
