// KATAN, bit by bit, as the specification has it. Every other kernel is held against this one.
#include "../core/reference.h"
#include "katan.h"

static uint8_t k[2 * ROUNDS];

static void expand_keys(void) {
  for (int j = 0; j < KEY_BITS; j++) k[j] = key >> j & 1;
  for (int j = 0; j + KEY_BITS < 2 * ROUNDS; j++)
    k[j + KEY_BITS] = k[j] ^ k[j + TAP_A] ^ k[j + TAP_B] ^ k[j + TAP_C];
  for (int round = 0; round < ROUNDS; round++)
    spec_round_key(round, k[2 * round] << 1 | k[2 * round + 1]);
}

// fa and fb without the top bits.
static uint64_t rest_of_fa(const variant *v, uint64_t l1, int round, bool irregular) {
  return (l1 >> v->x2 ^ (l1 >> v->x3 & l1 >> v->x4) ^ (l1 >> v->x5 & irregular) ^ k[2 * round]) & 1;
}

static uint64_t rest_of_fb(const variant *v, uint64_t l2, int round) {
  return (l2 >> v->y2 ^ (l2 >> v->y3 & l2 >> v->y4) ^ (l2 >> v->y5 & l2 >> v->y6) ^
          k[2 * round + 1]) &
         1;
}

static uint64_t low_bits(uint64_t x, int count) { return x & ((1ULL << count) - 1); }

static void encrypt(void) {
  const variant v = running();
  const bool *irregular = irregular_bits();
  uint64_t l1 = state >> (v.y1 + 1), l2 = low_bits(state, v.y1 + 1);
  for (int round = 0; round < ROUNDS; round++) {
    for (int step = 0; step < v.steps; step++) {
      const uint64_t fa = l1 >> v.x1 ^ rest_of_fa(&v, l1, round, irregular[round]);
      const uint64_t fb = l2 >> v.y1 ^ rest_of_fb(&v, l2, round);
      l1 = low_bits(l1, v.x1) << 1 | fb;
      l2 = low_bits(l2, v.y1) << 1 | fa;
    }
    state = l1 << (v.y1 + 1) | l2;
    spec_state(round, "shift", state);
  }
}

static void decrypt(void) {
  const variant v = running();
  const bool *irregular = irregular_bits();
  uint64_t l1 = state >> (v.y1 + 1), l2 = low_bits(state, v.y1 + 1);
  for (int round = ROUNDS - 1; round >= 0; round--) {
    for (int step = 0; step < v.steps; step++) {
      const uint64_t fb = l1 & 1, fa = l2 & 1;
      l1 >>= 1, l2 >>= 1;
      l1 |= (fa ^ rest_of_fa(&v, l1, round, irregular[round])) << v.x1;
      l2 |= (fb ^ rest_of_fb(&v, l2, round)) << v.y1;
    }
    state = l1 << (v.y1 + 1) | l2;
    spec_state(round, "shift", state);
  }
}

KERNEL(reference) = {1, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
