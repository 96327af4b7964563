// Piccolo, nibble by nibble, as the specification has it. Every other kernel is held against this.
#include "../core/reference.h"
#include "piccolo.h"

#define spec_whitening_key(end, value) SPEC("round-key", round_at(end), "whitening", value)

static uint32_t round_keys[MOST_ROUNDS], whitening_keys[2];

static uint32_t two_key_words(int left, int right) {
  const int last = key_words() - 1;
  return (uint32_t)(key >> 16 * (last - left)) << 16 | (uint16_t)(key >> 16 * (last - right));
}

static void expand_keys(void) {
  for (int end = 0; end < 2; end++) {
    const uint32_t pair = two_key_words(whitening_left(end), whitening_right(end));
    whitening_keys[end] = (pair & 0xff00ff00) | __builtin_rotateleft32(pair & 0x00ff00ff, 16);
    spec_whitening_key(end, whitening_keys[end]);
  }
  for (int round = 0; round <= last_round(); round++) {
    const recipe r = recipes()[round];
    round_keys[round] = two_key_words(r.left, r.right) ^ r.constant;
    spec_round_key(round, round_keys[round]);
  }
}

// A pair of words, in the places of X1 and X3.
static uint64_t spread(uint32_t pair) { return (uint64_t)(pair >> 16) << 32 | (pair & 0xffff); }

static void whiten(int end) {
  state ^= spread(whitening_keys[end]) << 16;
  spec_state(round_at(end), "whitening", state);
}

// A round without its permutation, which is its own inverse.
static void feistel(int round) {
  state ^= spread(round_keys[round]);
  spec_state(round, "key", state);
  uint32_t f = (uint32_t)(state >> 48) << 16 | (uint16_t)(state >> 16);
  f = (uint32_t)substitute(f, SBOX);
  spec_f(round, "sbox", f);
  f = (uint32_t)gf16_mix(MIX, f >> 16) << 16 | gf16_mix(MIX, f & 0xffff);
  spec_f(round, "mix", f);
  f = (uint32_t)substitute(f, SBOX);
  spec_f(round, "sbox-again", f);
  state ^= spread(f);
  spec_state(round, "feistel", state);
}

static void permute(int round, bool inverse) {
  uint8_t old[8], new[8];
  write_big_endian(old, 8, state);
  for (int i = 0; i < 8; i++) {
    if (inverse)
      new[PERMUTATION[i]] = old[i];
    else
      new[i] = old[PERMUTATION[i]];
  }
  state = (uint64_t)read_big_endian(new, 8);
  spec_state(round, "permutation", state);
}

static void encrypt(void) {
  whiten(0);
  for (int round = 0; round <= last_round(); round++) {
    feistel(round);
    if (round < last_round()) permute(round, false);
  }
  whiten(1);
}

static void decrypt(void) {
  whiten(1);
  for (int round = last_round(); round >= 0; round--) {
    if (round < last_round()) permute(round, true);
    feistel(round);
  }
  whiten(0);
}

KERNEL(reference) = {1, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
