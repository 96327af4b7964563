// The key schedule of the 128-block kernels: four slices for each nibble of W.
#pragma once
#include "../core/slices.h"
#include "circuits/twine-sbox.h"
#include "twine.h"

LAYOUT KEY = {"block[7] ~nibble[5] bit[2] -> register(nibble bit) position(block)",
              ONE_BIT_A_REGISTER};

static vec key[KEY_ARRAY][4], round_keys[ROUNDS + 1][32];

static void pack_keys(const uint8_t *keys) {
  vec slices[128];
  slice_keys(slices, keys);
  for (int i = 0; i < key_nibbles(); i++)
    copy_registers(key[i], slices + 4 * (key_nibbles() - 1 - i), 4);
  mark_key(KEY, key[0]);
}

// `mask` is XORed into every round key, and `masked` is the layout that says so.
INLINE void schedule(uint32_t mask, const layout *masked) {
  const uint8_t *taps = round_key_taps();
  vec(*w)[4] = key;
  for (int round = 1, constant = 1;; round++, constant = next_constant(constant), w += 4) {
    UNROLL
    for (int j = 0; j < 8; j++) copy_registers(round_keys[round] + 28 - 4 * j, w[taps[j]], 4);
    invert_slices(round_keys[round], mask, 32);
    mark_round_key(round, *masked, round_keys[round]);
    if (round == ROUNDS) break;
    for (int i = 0; i < key_sboxes(); i++) {
      vec f[4];
      twine_sbox(f, w[KEY_SBOXES[i].from]);
      xor_registers(w[KEY_SBOXES[i].to], f, 4);
    }
    UNROLL
    for (int bit = 0; bit < 3; bit++) {
      w[7][bit] = v_xor(w[7][bit], v_fill(constant >> (3 + bit)));
      w[19][bit] = v_xor(w[19][bit], v_fill(constant >> bit));
    }
    UNROLL
    for (int i = 0; i < 4; i++) copy_registers(w[key_nibbles() + i], w[(i + 1) % 4], 4);
  }
}
