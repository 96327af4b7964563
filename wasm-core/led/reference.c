// LED, nibble by nibble, as the specification has it. Every other kernel is held against this one.
#include "../core/reference.h"
#include "led.h"

static uint64_t subkeys[MOST_ROUNDS / 4 + 1], constants[MOST_ROUNDS];

static void expand_keys(void) {
  static int made_for;
  if (needs_remaking(&made_for))
    for (int round = 0; round < rounds(); round++) constants[round] = round_constant(round);
  for (int round = 0; round <= rounds(); round += 4) {
    subkeys[round / 4] = (uint64_t)(key >> 64 * (key_halves() - 1 - half_for(round)));
    spec_round_key(round, subkeys[round / 4]);
  }
}

static void add_key(int round) {
  state ^= subkeys[round / 4];
  spec_state(round, "key", state);
}

static void encrypt(void) {
  for (int round = 0; round < rounds(); round++) {
    if (round % 4 == 0) add_key(round);
    state ^= constants[round];
    spec_state(round, "constants", state);
    state = substitute(state, SBOX);
    spec_state(round, "sbox", state);
    state = shift_rows(state);
    spec_state(round, "shift", state);
    state = mix_columns(state);
    spec_state(round, "mix", state);
  }
  add_key(rounds());
}

static void decrypt(void) {
  add_key(rounds());
  for (int round = rounds() - 1; round >= 0; round--) {
    state = unmix_columns(state);
    spec_state(round, "mix", state);
    state = unshift_rows(state);
    spec_state(round, "shift", state);
    state = substitute(state, SBOX_INVERSE);
    spec_state(round, "sbox", state);
    state ^= constants[round];
    spec_state(round, "constants", state);
    if (round % 4 == 0) add_key(round);
  }
}

KERNEL(reference) = {1, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
