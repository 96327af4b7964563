// What PRINCE's two kernels on 128 blocks share: packing, and the round keys.
#pragma once
#include "../core/slices.h"
#include "prince.h"

static vec key[128], round_keys[LAST + 1][64], state[64], other[64];

static void pack(const uint8_t *blocks) { slice_128(state, blocks, 8, 8); }
static void unpack(uint8_t *blocks) { unslice_128(blocks, state, 8, 8); }

static void pack_keys(const uint8_t *keys) {
  slice_keys(key, keys);
  mark_key(SLICES_FROM_0, key);
}

// `mask` is XORed into it, and `masked` is the layout that says so.
INLINE void make_round_key(int round, uint64_t mask, const layout *masked) {
  const vec *k0 = opaque(key + 64), *k1 = opaque(key);
  vec *k = opaque_slices(round_keys[round]);
  const uint64_t constant = CONSTANTS[round] ^ mask;
  UNROLL
  for (int i = 0; i < 64; i++) k[i] = v_xor(k1[i], v_fill(constant >> i));
  if (round == 0) xor_registers(k, k0, 64);
  if (round == LAST) { // k0' is k0 rotated right by one, XOR its top bit
    UNROLL
    for (int i = 0; i < 64; i++) k[i] = v_xor(k[i], k0[(i + 1) % 64]);
    k[0] = v_xor(k[0], k0[63]);
  }
  mark_round_key(round, *masked, k);
}
