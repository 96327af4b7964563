// PRINCE, nibble by nibble, as the specification has it. Every other kernel is held against this
// one.
#include "../core/reference.h"
#include "prince.h"

static uint64_t round_keys[LAST + 1];

static void expand_keys(void) {
  const uint64_t k0 = (uint64_t)(key >> 64), k1 = (uint64_t)key;
  for (int round = 0; round <= LAST; round++) {
    round_keys[round] = k1 ^ CONSTANTS[round];
    if (round == 0) round_keys[round] ^= k0;
    if (round == LAST) round_keys[round] ^= __builtin_rotateright64(k0, 1) ^ k0 >> 63;
    spec_round_key(round, round_keys[round]);
  }
}

static void add_key(int round) {
  state ^= round_keys[round];
  spec_state(round, "key", state);
}

static void run(void) {
  add_key(nth_round(0));
  for (int n = 1; n <= LAST_FORWARD; n++) {
    const int round = nth_round(n);
    state = substitute(state, SBOX);
    spec_state(round, "sbox", state);
    state = mix(state);
    spec_state(round, "mix", state);
    state = gather_nibbles(state, SHIFT);
    spec_state(round, "shift", state);
    add_key(round);
  }
  state = substitute(state, SBOX);
  spec_state(MIDDLE, MIDDLE_FIRST, state);
  state = mix(state);
  spec_state(MIDDLE, "middle-mix", state);
  state = substitute(state, SBOX_INVERSE);
  spec_state(MIDDLE, MIDDLE_LAST, state);
  for (int n = LAST_FORWARD + 1; n < LAST; n++) {
    const int round = nth_round(n);
    add_key(round);
    state = scatter_nibbles(state, SHIFT);
    spec_state(round, "shift", state);
    state = mix(state);
    spec_state(round, "mix", state);
    state = substitute(state, SBOX_INVERSE);
    spec_state(round, "sbox", state);
  }
  add_key(nth_round(LAST));
}

KERNEL(reference) = {1, pack_keys, expand_keys, pack, run, run, unpack};
