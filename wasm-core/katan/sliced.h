// What the 128-block kernels share: the arrays that the registers move along, packing, the key
// schedule, and one round.
#pragma once
#include "../core/slices.h"
#include "katan.h"

LAYOUT ROUND_KEY = {"block[7] ~which[1] -> register(which) position(block)", ONE_BIT_A_REGISTER};

// A load waits for a recent store whose address has the same last 12 bits. So the two arrays, which
// are used in step, start an odd multiple of 2 KiB apart.
static vec k[2 * ROUNDS], state[64], arrays[2][7 * 128];
static vec *const l1_array = arrays[0], *const l2_array = arrays[1];

static void pack(const uint8_t *blocks) {
  slice_128(state, blocks, job.block_bytes, job.block_bytes);
}

static void unpack(uint8_t *blocks) {
  if (job.block_bytes == 4)
    unslice_128(blocks, state, 4, 4);
  else if (job.block_bytes == 6)
    unslice_128(blocks, state, 6, 6);
  else
    unslice_128(blocks, state, 8, 8);
}

static void pack_keys(const uint8_t *keys) {
  slice_keys(k, keys);
  mark_key(SLICES_FROM_0, k);
}

static void expand_keys(void) {
  for (int round = 0; round < ROUNDS; round++) {
    for (int j = 2 * round - KEY_BITS; j >= 0 && j < 2 * round + 2 - KEY_BITS; j++)
      k[j + KEY_BITS] = v_xor(v_xor(k[j], k[j + TAP_A]), v_xor(k[j + TAP_B], k[j + TAP_C]));
    mark_round_key(round, ROUND_KEY, k + 2 * round);
  }
}

// fa and fb, with `top` for the register's top bit. Given fa or fb instead, they give the top bit.
INLINE vec feed_a(variant v, const vec l1[], vec top, vec key_bit, bool irregular) {
  const vec sum = v_xor(v_xor(v_xor(top, key_bit), l1[v.x2]), v_and(l1[v.x3], l1[v.x4]));
  return irregular ? v_xor(sum, l1[v.x5]) : sum;
}

INLINE vec feed_b(variant v, const vec l2[], vec top, vec key_bit) {
  const vec sum = v_xor(v_xor(v_xor(top, key_bit), l2[v.y2]), v_and(l2[v.y3], l2[v.y4]));
  return v_xor(sum, v_and(l2[v.y5], l2[v.y6]));
}

INLINE void steps(variant v, vec *l1, vec *l2, int round, bool irregular, bool inverse) {
  const vec ka = k[2 * round], kb = k[2 * round + 1];
  UNROLL
  for (int step = 0; step < v.steps; step++) {
    if (inverse) {
      l1++, l2++;
      l1[v.x1] = feed_a(v, l1, l2[-1], ka, irregular);
      l2[v.y1] = feed_b(v, l2, l1[-1], kb);
    } else {
      l2[-1] = feed_a(v, l1, l1[v.x1], ka, irregular);
      l1[-1] = feed_b(v, l2, l2[v.y1], kb);
      l1--, l2--;
    }
  }
}

// Copies the block into the two windows, and back.
INLINE void open_windows(variant v, vec *l1, vec *l2) {
  copy_registers(l1, state + v.y1 + 1, v.x1 + 1);
  copy_registers(l2, state, v.y1 + 1);
}

INLINE void close_windows(variant v, const vec *l1, const vec *l2) {
  copy_registers(state + v.y1 + 1, l1, v.x1 + 1);
  copy_registers(state, l2, v.y1 + 1);
}

#define mark_windows(round, v, l1, l2)                                                             \
  (mark_state(round, "shift", SLICES_FROM_0, l1, .count = (v).x1 + 1, .first = (v).y1 + 1),        \
   mark_state(round, "shift", SLICES_FROM_0, l2, .count = (v).y1 + 1))
