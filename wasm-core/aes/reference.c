// AES-128, byte by byte, as the specification has it. Every other kernel is held against this one.
#define WIDE_BLOCK
#include "../core/reference.h"
#include "aes.h"

static uint128_t round_keys[ROUNDS + 1];

static void expand_keys(void) {
  const uint8_t *sbox = sbox_table(false);
  uint8_t w[16];
  write_big_endian(w, 16, key);
  for (int round = 0, constant = 1; round <= ROUNDS; round++, constant = twice(constant)) {
    round_keys[round] = read_big_endian(w, 16);
    spec_round_key(round, round_keys[round]);
    for (int row = 0; row < 4; row++) w[row] ^= sbox[w[12 + (row + 1) % 4]];
    w[0] ^= constant;
    for (int i = 4; i < 16; i++) w[i] ^= w[i - 4];
  }
}

static void add_key(int round) {
  state ^= round_keys[round];
  spec_state(round, "key", state);
}

static void sub_bytes(int round, bool inverse) {
  const uint8_t *sbox = sbox_table(inverse);
  uint8_t bytes[16];
  write_big_endian(bytes, 16, state);
  for (int i = 0; i < 16; i++) bytes[i] = sbox[bytes[i]];
  state = read_big_endian(bytes, 16);
  spec_state(round, "sbox", state);
}

static void shift_rows(int round, bool inverse) {
  uint8_t old[16], new[16];
  write_big_endian(old, 16, state);
  for (int i = 0; i < 16; i++) new[i] = old[4 * shifted_from(i % 4, i / 4, inverse) + i % 4];
  state = read_big_endian(new, 16);
  spec_state(round, "shift", state);
}

static void mix(int round, bool inverse) {
  state = mix_columns(state, inverse);
  spec_state(round, "mix", state);
}

static void encrypt(void) {
  add_key(0);
  for (int round = 1; round <= ROUNDS; round++) {
    sub_bytes(round, false);
    shift_rows(round, false);
    if (round < ROUNDS) mix(round, false);
    add_key(round);
  }
}

static void decrypt(void) {
  for (int round = ROUNDS; round >= 1; round--) {
    add_key(round);
    if (round < ROUNDS) mix(round, true);
    shift_rows(round, true);
    sub_bytes(round, true);
  }
  add_key(0);
}

KERNEL(reference) = {1, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
