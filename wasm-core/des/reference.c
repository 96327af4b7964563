// DES, bit by bit, as the standard has it. Every other kernel is held against this one. It takes
// every key: the bottom bit of each byte is ignored, whatever the parity.
#include "../core/reference.h"
#include "des.h"

static uint64_t round_keys[ROUNDS + 1];

static uint64_t rotate_28(uint64_t half, int by) {
  return (half << by | half >> (28 - by)) & 0xfffffff;
}

static void expand_keys(void) {
  const uint64_t chosen = select_bits((uint64_t)key, 64, PC1, 56);
  uint64_t c = chosen >> 28, d = chosen & 0xfffffff;
  for (int round = 1; round <= ROUNDS; round++) {
    c = rotate_28(c, key_rotation(round));
    d = rotate_28(d, key_rotation(round));
    round_keys[round] = select_bits(c << 28 | d, 56, PC2, 48);
    spec_round_key(round, round_keys[round]);
  }
}

static void run(void) {
  state = initial_permutation(state);
  spec_state(nth_round(1), "initial", state);
  for (int n = 1; n <= ROUNDS; n++) {
    const int round = nth_round(n);
    const uint64_t keyed = expand((uint32_t)state) ^ round_keys[round];
    uint64_t f = 0;
    for (int box = 0; box < 8; box++)
      f = f << 4 | sbox_value(box, (int)(keyed >> (42 - 6 * box)) & 63);
    spec_f(round, "sbox", f);
    f = select_bits(f, 32, P, 32);
    spec_f(round, "permutation", f);
    state = state << 32 | (state >> 32 ^ f);
    spec_state(round, "feistel", state);
  }
  state = final_permutation(state);
  spec_state(nth_round(ROUNDS), "final", state);
}

KERNEL(reference) = {1, pack_keys, expand_keys, pack, run, run, unpack};
