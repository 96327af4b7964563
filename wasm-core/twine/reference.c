// TWINE, nibble by nibble, as the specification has it. Every other kernel is held against this
// one.
#include "../core/reference.h"
#include "twine.h"

static uint32_t round_keys[ROUNDS + 1];

static void expand_keys(void) {
  const int n = key_nibbles();
  uint8_t array[KEY_ARRAY] = {0}, *w = array;
  for (int i = 0; i < n; i++) w[i] = (uint8_t)(key >> 4 * (n - 1 - i)) & 15;
  for (int round = 1, constant = 1; round <= ROUNDS; round++, constant = next_constant(constant)) {
    for (int j = 0; j < 8; j++) round_keys[round] = round_keys[round] << 4 | w[round_key_taps()[j]];
    spec_round_key(round, round_keys[round]);
    for (int i = 0; i < key_sboxes(); i++) w[KEY_SBOXES[i].to] ^= SBOX[w[KEY_SBOXES[i].from]];
    w[7] ^= constant >> 3;
    w[19] ^= constant & 7;
    for (int i = 0; i < 4; i++) w[n + i] = w[(i + 1) % 4];
    w += 4;
  }
}

// A round without its shuffle, which is its own inverse.
static void feistel(int round) {
  uint32_t f = 0;
  for (int j = 0; j < 8; j++) f = f << 4 | nibble_at(state, 2 * j);
  f ^= round_keys[round];
  spec_f(round, "key", f);
  f = (uint32_t)substitute(f, SBOX);
  spec_f(round, "sbox", f);
  for (int j = 0; j < 8; j++) state ^= as_nibble(nibble_at(f, 8 + j), 2 * j + 1);
  spec_state(round, "feistel", state);
}

static void encrypt(void) {
  for (int round = 1; round < ROUNDS; round++) {
    feistel(round);
    state = gather_nibbles(state, SHUFFLE_FROM);
    spec_state(round, "permutation", state);
  }
  feistel(ROUNDS);
}

static void decrypt(void) {
  feistel(ROUNDS);
  for (int round = ROUNDS - 1; round >= 1; round--) {
    state = scatter_nibbles(state, SHUFFLE_FROM);
    spec_state(round, "permutation", state);
    feistel(round);
  }
}

KERNEL(reference) = {1, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
