// Packing 8, 16 or 32 blocks of 64 bits as Matsuda and Moriai (2012) do: a register holds one of a
// nibble's four bits, a *plane*, so that one pass through a circuit is many S-boxes.
// Nibbles count from the left here.
#pragma once
#include "transpose.h"

#define PLANES(blocks, registers, positions, about)                                                \
  {"block[" #blocks "] ~nibble[4] bit[2] -> register(" registers ") position(" positions ")", about}

// Eight blocks at a time, whatever the batch: `group` is the rest of the block's number.
#define STAGES_OF_EIGHT(blocks, group)                                                             \
  {PLANES(blocks, group " block2 block1", "block0 nibble3 nibble2 nibble1 ~nibble0 bit",           \
          "As in memory: two blocks to a register."),                                              \
   PLANES(blocks, group " ~nibble0 block1", "block0 nibble3 nibble2 nibble1 block2 bit",           \
          "A byte holds the same nibble of two blocks."),                                          \
   PLANES(blocks, group " block1 block0", "nibble block2 bit",                                     \
          "Every nibble of the block has a byte of its own."),                                     \
   PLANES(blocks, group " bit1 block0", "nibble block2 block1 bit0",                               \
          "A byte holds two bits of one nibble, from four blocks."),                               \
   PLANES(blocks, group " bit", "nibble block2 block1 block0",                                     \
          "A register holds one bit of every nibble; a byte holds it for eight blocks.")}

LAYOUT STAGES_8[] = STAGES_OF_EIGHT(3, "");
LAYOUT STAGES_16[] = STAGES_OF_EIGHT(4, "block3");
LAYOUT STAGES_32[] = STAGES_OF_EIGHT(5, "block4 block3");
#define PLANES_8 STAGES_8[4]
LAYOUT PLANES_16 =
    PLANES(4, "nibble3 bit", "nibble2 nibble1 nibble0 block",
           "A register holds one bit of eight nibbles; 16 bits hold it for all the blocks.");
LAYOUT TWICE_16 =
    PLANES(5, "block4 nibble3 bit", "nibble2 nibble1 nibble0 block3 block2 block1 block0",
           "Two groups of 16 blocks, each in eight registers.");
LAYOUT PLANES_32 = PLANES(
    5, "nibble3 nibble2 bit", "nibble1 nibble0 block",
    "A register holds one bit of four neighbouring nibbles; 32 bits hold it for all the blocks.");

// Eight values, `stride` bytes apart, into four planes: registers `first` and up of `stages`.
INLINE void slice_eight(vec planes[4], const uint8_t *from, int stride, const layout stages[],
                        int first) {
  vec r[4];
  UNROLL
  for (int i = 0; i < 4; i++) r[i] = load_two(from + 2 * i * stride, stride);
  mark_stage(stages[0], r, .count = 4, .first = first);
  swap_index_bits(r, 4, 2, 4); // block2 <-> nibble0
  mark_stage(stages[1], r, .count = 4, .first = first);
  vec x[4] = {r[2], r[0], r[3], r[1]}; // the left nibble of each byte first
  interleave(&x[0], &x[1], 8);         // nibble0 in, block0 out
  interleave(&x[2], &x[3], 8);
  mark_stage(stages[2], x, .count = 4, .first = first);
  swap_index_bits(x, 4, 2, 2); // block1 <-> bit1
  mark_stage(stages[3], x, .count = 4, .first = first);
  swap_index_bits(x, 4, 1, 1); // block0 <-> bit0
  mark_stage(stages[4], x, .count = 4, .first = first);
  copy_registers(planes, x, 4);
}

INLINE void unslice_eight(uint8_t *to, const vec planes[4], const layout stages[], int first) {
  vec x[4];
  copy_registers(x, planes, 4);
  mark_stage(stages[4], x, .count = 4, .first = first);
  swap_index_bits(x, 4, 1, 1); // bit0 <-> block0
  mark_stage(stages[3], x, .count = 4, .first = first);
  swap_index_bits(x, 4, 2, 2); // bit1 <-> block1
  mark_stage(stages[2], x, .count = 4, .first = first);
  deinterleave(&x[0], &x[1], 8); // block0 in, nibble0 out
  deinterleave(&x[2], &x[3], 8);
  vec r[4] = {x[1], x[3], x[0], x[2]};
  mark_stage(stages[1], r, .count = 4, .first = first);
  swap_index_bits(r, 4, 2, 4); // nibble0 <-> block2
  UNROLL
  for (int i = 0; i < 4; i++) v_store(to + 16 * i, r[i]);
  mark_stage(stages[0], r, .count = 4, .first = first);
}

// Two groups of eight become PLANES_16: block3 in, nibble3 out.
INLINE void join_16(vec r[8]) {
  UNROLL
  for (int bit = 0; bit < 4; bit++) interleave(&r[bit], &r[4 + bit], 8);
}

INLINE void split_16(vec r[8]) {
  UNROLL
  for (int bit = 0; bit < 4; bit++) deinterleave(&r[bit], &r[4 + bit], 8);
}

INLINE void exchange_middle_planes(vec r[16]) {
  UNROLL
  for (int bit = 0; bit < 4; bit++) {
    const vec kept = r[4 + bit];
    r[4 + bit] = r[8 + bit];
    r[8 + bit] = kept;
  }
}

// Four groups of eight become PLANES_32.
INLINE void join_32(vec r[16]) {
  join_16(r);
  join_16(r + 8);
  mark_stage(TWICE_16, r);
  UNROLL
  for (int i = 0; i < 8; i++) interleave(&r[i], &r[8 + i], 16); // block4 in, nibble2 out
  exchange_middle_planes(r);
}

INLINE void slice_8(vec r[4], const uint8_t *from, int stride) {
  slice_eight(r, from, stride, STAGES_8, 0);
}

INLINE void slice_16(vec planes[8], const uint8_t *from, int stride) {
  vec r[8];
  UNROLL
  for (int g = 0; g < 2; g++)
    slice_eight(r + 4 * g, from + 8 * g * stride, stride, STAGES_16, 4 * g);
  join_16(r);
  mark_stage(PLANES_16, r);
  copy_registers(planes, r, 8);
}

INLINE void slice_32(vec planes[16], const uint8_t *from, int stride) {
  vec r[16];
  UNROLL
  for (int g = 0; g < 4; g++)
    slice_eight(r + 4 * g, from + 8 * g * stride, stride, STAGES_32, 4 * g);
  join_32(r);
  mark_stage(PLANES_32, r);
  copy_registers(planes, r, 16);
}

INLINE void unslice_8(uint8_t *to, const vec planes[4]) { unslice_eight(to, planes, STAGES_8, 0); }

INLINE void unslice_16(uint8_t *to, const vec planes[8]) {
  vec r[8];
  copy_registers(r, planes, 8);
  split_16(r);
  UNROLL
  for (int g = 0; g < 2; g++) unslice_eight(to + 64 * g, r + 4 * g, STAGES_16, 4 * g);
}

INLINE void unslice_32(uint8_t *to, const vec planes[16]) {
  vec r[16];
  copy_registers(r, planes, 16);
  exchange_middle_planes(r);
  UNROLL
  for (int i = 0; i < 8; i++) deinterleave(&r[i], &r[8 + i], 16); // nibble2 in, block4 out
  mark_stage(TWICE_16, r);
  split_16(r);
  split_16(r + 8);
  UNROLL
  for (int g = 0; g < 4; g++) unslice_eight(to + 64 * g, r + 4 * g, STAGES_32, 4 * g);
}

// One plane of a value that is the same in every block: `count` nibbles of it, from the left.
INLINE vec constant_plane(uint64_t value, int first_nibble, int count, int bit) {
  uint8_t bytes[16];
  for (int i = 0; i < 16; i++)
    bytes[i] = value >> (60 - 4 * (first_nibble + i * count / 16) + bit) & 1 ? 0xff : 0;
  return v_constant(bytes);
}
