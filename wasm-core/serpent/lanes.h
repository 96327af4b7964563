// Serpent in vectors: four blocks to a set of four registers, a block in each 32-bit lane. The
// including file defines SETS, and the layouts LOADED and WORDS.
#pragma once
#include "../core/transpose.h"
#include "vector_sboxes.h"

#define s_xor      v_xor
#define s_shl      v_shl32
#define s_constant v_splat32
// Wasm SIMD has no rotation, so each costs three operations.
INLINE vec s_rotl(vec x, int n) { return v_or(v_shl32(x, n), v_shr32(x, 32 - n)); }
#include "rounds.h"

INLINE void load_sets(vec sets[SETS][4], const uint8_t *from) {
  EACH_SET {
    vec x[4];
    UNROLL
    for (int i = 0; i < 4; i++) x[i] = v_load(from + 64 * set + 16 * i);
    mark_stage(LOADED, x, .count = 4, .first = 4 * set);
    transpose_lanes(&x[0], &x[1], &x[2], &x[3]);
    copy_registers(sets[set], x, 4);
    mark_stage(WORDS, x, .count = 4, .first = 4 * set);
  }
}

static void pack_keys(const uint8_t *keys) {
  load_sets(key, keys);
  mark_key(WORDS, key[0]);
}

static void pack(const uint8_t *blocks) { load_sets(state, blocks); }

static void unpack(uint8_t *blocks) {
  EACH_SET {
    vec x[4];
    copy_registers(x, state[set], 4);
    transpose_lanes(&x[0], &x[1], &x[2], &x[3]);
    UNROLL
    for (int i = 0; i < 4; i++) v_store(blocks + 64 * set + 16 * i, x[i]);
    mark_stage(LOADED, x, .count = 4, .first = 4 * set);
  }
}
