// Serpent, one S-box at a time, as the specification has it. Every other kernel is held against
// this.
#define WIDE_BLOCK
#include "../core/reference.h"
#include "serpent.h"

// The hex digits of each, for the inputs 0 to f.
static const uint64_t SBOXES[8] = {0x38f1a65bed42709c, 0xfc27905a1be86d34, 0x86793cafd1e40b52,
                                   0x0fb8c963d124a75e, 0x1f83c0b6254a9e7d, 0xf52b4a9c03e8d671,
                                   0x72c5846be91fd3a0, 0x1df0e82b74ca9356};

static uint128_t round_keys[ROUNDS + 1];

static void to_words(uint32_t x[4], uint128_t block) {
  for (int i = 0; i < 4; i++) x[i] = __builtin_bswap32((uint32_t)(block >> (96 - 32 * i)));
}

static uint128_t from_words(const uint32_t x[4]) {
  uint128_t block = 0;
  for (int i = 0; i < 4; i++) block = block << 32 | __builtin_bswap32(x[i]);
  return block;
}

// Bit j of the four words is one nibble, with X0's at the bottom.
static uint128_t substitute_bits(uint128_t block, int number, bool inverse) {
  uint8_t sbox[16];
  for (int i = 0; i < 16; i++) {
    const int value = nibble_at(SBOXES[number], i);
    sbox[inverse ? value : i] = inverse ? i : value;
  }
  uint32_t x[4], y[4] = {0};
  to_words(x, block);
  for (int j = 0; j < 32; j++) {
    uint32_t nibble = 0;
    for (int i = 0; i < 4; i++) nibble |= (x[i] >> j & 1) << i;
    for (int i = 0; i < 4; i++) y[i] |= (uint32_t)(sbox[nibble] >> i & 1) << j;
  }
  return from_words(y);
}

static uint128_t transform(uint128_t block, bool inverse) {
  uint32_t x[4];
  to_words(x, block);
  // Five stages: rotations, XORs, rotations, XORs, rotations. Each is easily undone.
  static const int ROTATIONS[3][4] = {{13, 0, 3, 0}, {0, 1, 0, 7}, {5, 0, 22, 0}};
  for (int done = 0; done < 5; done++) {
    const int stage = inverse ? 4 - done : done;
    if (stage == 1) x[1] ^= x[0] ^ x[2], x[3] ^= x[2] ^ x[0] << 3;
    if (stage == 3) x[0] ^= x[1] ^ x[3], x[2] ^= x[3] ^ x[1] << 7;
    for (int i = 0; i < 4 && stage % 2 == 0; i++)
      x[i] = __builtin_rotateleft32(x[i], inverse ? 32 - ROTATIONS[stage / 2][i]
                                                  : ROTATIONS[stage / 2][i]);
  }
  return from_words(x);
}

static void expand_keys(void) {
  uint32_t padded[8 + 4 * (ROUNDS + 1)] = {[4] = 1}, *w = padded + 8;
  to_words(padded, key);
  for (int i = 0; i < 4 * (ROUNDS + 1); i++)
    w[i] = __builtin_rotateleft32(w[i - 8] ^ w[i - 5] ^ w[i - 3] ^ w[i - 1] ^ GOLDEN_RATIO ^ i, 11);
  for (int round = 0; round <= ROUNDS; round++) {
    round_keys[round] = substitute_bits(from_words(w + 4 * round), key_sbox(round), false);
    spec_round_key(round, round_keys[round]);
  }
}

static void add_key(int round) {
  state ^= round_keys[round];
  spec_state(round, "key", state);
}

static void encrypt(void) {
  for (int round = 0; round < ROUNDS; round++) {
    add_key(round);
    state = substitute_bits(state, round % 8, false);
    spec_state(round, "sbox", state);
    if (round == ROUNDS - 1) break;
    state = transform(state, false);
    spec_state(round, "linear", state);
  }
  add_key(ROUNDS);
}

static void decrypt(void) {
  add_key(ROUNDS);
  for (int round = ROUNDS - 1; round >= 0; round--) {
    if (round < ROUNDS - 1) {
      state = transform(state, true);
      spec_state(round, "linear", state);
    }
    state = substitute_bits(state, round % 8, true);
    spec_state(round, "sbox", state);
    add_key(round);
  }
}

KERNEL(reference) = {1, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
