// Eight AES blocks in eight registers, as Käsper and Schwabe (2009) lay them out: packing and the
// linear layers.
#pragma once
#include "../core/transpose.h"
#include "aes.h"

#define GRID(registers, positions, ...)                                                            \
  {"block[3] ~column[2] ~row[2] bit[3] -> register(" registers ") position(" positions ")",        \
   __VA_ARGS__}

LAYOUT STAGES[] = {
    GRID("block", "column row bit", "As in memory: a block in each register, column by column."),
    GRID("block", "row column bit", "Each row of the grid in a 32-bit lane of its own."),
    GRID("bit2 block1 block0", "row column block2 bit1 bit0",
         "A byte holds half a byte of two blocks."),
    GRID("bit2 bit1 block0", "row column block2 block1 bit0",
         "A byte holds two bits of four blocks."),
    GRID("bit", "row column block",
         "A register holds one bit of every byte; a byte holds it for eight blocks.")};
#define PLANES STAGES[4]

static const uint8_t TRANSPOSED[16] = {0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15};

INLINE void slice_grids(vec planes[8], const uint8_t *from, int stride) {
  const vec transposed = v_constant(TRANSPOSED);
  vec r[8];
  UNROLL
  for (int i = 0; i < 8; i++) r[i] = v_load(from + stride * i);
  mark_stage(STAGES[0], r);
  UNROLL
  for (int i = 0; i < 8; i++) r[i] = v_permute(r[i], transposed);
  mark_stage(STAGES[1], r);
  UNROLL
  for (int stage = 0; stage < 3; stage++) { // block2, 1, 0 <-> bit2, 1, 0
    swap_index_bits(r, 8, 4 >> stage, 4 >> stage);
    mark_stage(STAGES[2 + stage], r);
  }
  copy_registers(planes, r, 8);
}

INLINE void unslice_grids(uint8_t *to, const vec planes[8]) {
  const vec transposed = v_constant(TRANSPOSED);
  vec r[8];
  copy_registers(r, planes, 8);
  UNROLL
  for (int stage = 0; stage < 3; stage++) {
    swap_index_bits(r, 8, 1 << stage, 1 << stage);
    mark_stage(STAGES[3 - stage], r);
  }
  UNROLL
  for (int i = 0; i < 8; i++) v_store(to + 16 * i, r[i] = v_permute(r[i], transposed));
  mark_stage(STAGES[0], r);
}

// A byte's neighbours in its column are in the other lanes, and a rotation of lanes fetches them.
INLINE vec next_row(vec x) { return v_shuffle32(x, 1, 2, 3, 0); }
INLINE vec opposite_row(vec x) { return v_shuffle32(x, 2, 3, 0, 1); }

// y = 2 t ^ next(x) ^ opposite(t), where t = x ^ next(x).
INLINE void mix_planes(vec r[8]) {
  const vec next_top = next_row(r[7]), top = v_xor(r[7], next_top);
  vec below = top;
  UNROLL
  for (int bit = 0; bit < 8; bit++) {
    const vec next = bit == 7 ? next_top : next_row(r[bit]),
              t = bit == 7 ? top : v_xor(r[bit], next);
    if (bit > 0 && takes_top(bit)) below = v_xor(below, top);
    r[bit] = v_xor(v_xor(next, below), opposite_row(t));
    below = t;
  }
}

// The inverse matrix is the matrix itself, after x ^= 4 (x ^ opposite(x)).
INLINE void unmix_planes(vec r[8]) {
  vec u[8];
  UNROLL
  for (int bit = 0; bit < 8; bit++) u[bit] = v_xor(r[bit], opposite_row(r[bit]));
  double_slices(u);
  double_slices(u);
  xor_registers(r, u, 8);
  mix_planes(r);
}
