// The key schedule of the 128-block kernels: it picks slices of the key, and inverts some.
#pragma once
#include "../core/slices.h"
#include "piccolo.h"

static vec key[128], round_keys[MOST_ROUNDS][32], whitening_keys[2][32];

static void pack_keys(const uint8_t *keys) {
  slice_keys(key, keys);
  mark_key(SLICES_FROM_0, key);
}

INLINE const vec *key_word(int i) { return key + 16 * (key_words() - 1 - i); }

// `mask` is XORed into every round key, and `masked` is the layout that says so.
INLINE void schedule(uint32_t mask, const layout *masked) {
  for (int end = 0; end < 2; end++) {
    const vec *left = key_word(whitening_left(end)), *right = key_word(whitening_right(end));
    const vec *bytes[4] = {left, right + 8, right, left + 8}; // from the last
    for (int i = 0; i < 4; i++) copy_registers(whitening_keys[end] + 8 * i, bytes[i], 8);
    mark_whitening_key(end, SLICES_FROM_0, whitening_keys[end]);
  }
  const recipe *r = recipes();
  for (int round = 0; round <= last_round(); round++, r++) {
    const vec *words[2] = {opaque(key_word(r->right)), opaque(key_word(r->left))};
    vec *k = opaque_slices(round_keys[round]);
    const uint32_t constant = r->constant ^ mask;
    UNROLL
    for (int i = 0; i < 32; i++) k[i] = v_xor(words[i / 16][i % 16], v_fill(constant >> i));
    mark_round_key(round, *masked, round_keys[round]);
  }
}

INLINE void whiten(vec slices[64], int end) {
  add_round_key(slices + 48, whitening_keys[end] + 16, 16);
  add_round_key(slices + 16, whitening_keys[end], 16);
  mark_state(round_at(end), "whitening", SLICES, slices);
}
