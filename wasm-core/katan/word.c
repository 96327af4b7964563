// KATAN64 on one block, three steps at once (Papagiannopoulos, 2013, section 3.3).
//
//     L1 and L2, each in the low bits of a word
//
// No tap is near the bottom of its register, so a round's three steps do not wait for each other:
// each tap is three adjacent bits, and one AND of shifted words serves all three. This is slicing
// within one block, with three lanes.
#include "katan.h"

enum { L1_BITS = 25, L2_BITS = 39 };

static uint128_t apart(uint128_t block, int round) {
  (void)round;
  return block >> L2_BITS << 64 | (block & ((1ULL << L2_BITS) - 1));
}
LAYOUT BLOCK = {"bit[6] -> register() position(bit)",
                "As the specification writes it: L1 above L2."};
LAYOUT APART = {"word[1] bit[6] -> register(~word) position(bit)",
                "L1 in one word and L2 in another, so that each can shift on its own.", apart};
LAYOUT KEY = {"word[1] bit[6] -> register(word) position(bit)",
              "k(0) to k(63) in one word, and the last 16 bits in another."};
LAYOUT KEY_MASKS = {"~which[1] -> register(which) position(* * * * * *)",
                    "Each key bit fills a word, to serve all three steps."};

static word key[2], round_keys[ROUNDS][2], state[2];

static void pack_keys(const uint8_t *keys) {
  key[0] = w_load(keys + 2, HIGH_BYTE_FIRST);
  key[1] = w_shr(w_load(keys, HIGH_BYTE_FIRST), 48);
  mark_key(KEY, key);
}

// Zero, or all ones for a set bit 0: its negative.
INLINE word fill(word x) { return w_add(w_not(w_mask(x, 1)), w_constant(1)); }

static void expand_keys(void) {
  word low = key[0], high = key[1];
  for (int round = 0; round < ROUNDS; round++) {
    round_keys[round][0] = fill(low);
    round_keys[round][1] = fill(w_shr(low, 1));
    mark_round_key(round, KEY_MASKS, round_keys[round]);
    const word fed =
        w_xor(w_xor(low, w_shr(low, TAP_A)), w_xor(w_shr(low, TAP_B), w_shr(high, TAP_C - 64)));
    low = w_or(w_shr(low, 2), w_shl(high, 62));
    high = w_or(w_shr(high, 2), w_shl(w_mask(fed, 3), 14));
  }
}

// A tap as the three steps see it: the first step's in bit 2, the last's in bit 0.
INLINE word tap(word l, int bit) { return w_shr(l, bit - 2); }

// fa and fb without the top bits.
INLINE word rest_of_fa(word l1, int round, bool irregular) {
  const variant v = KATAN64;
  const word sum =
      w_xor(w_xor(tap(l1, v.x2), round_keys[round][0]), w_and(tap(l1, v.x3), tap(l1, v.x4)));
  return irregular ? w_xor(sum, tap(l1, v.x5)) : sum;
}

INLINE word rest_of_fb(word l2, int round) {
  const variant v = KATAN64;
  const word products =
      w_xor(w_and(tap(l2, v.y3), tap(l2, v.y4)), w_and(tap(l2, v.y5), tap(l2, v.y6)));
  return w_xor(w_xor(tap(l2, v.y2), round_keys[round][1]), products);
}

// Bits that leave a register stay in its word, above it, where no tap reads them.
static void encrypt(void) {
  const bool *irregular = irregular_bits();
  word l[2] = {state[0], state[1]};
  for (int round = 0; round < ROUNDS; round++) {
    const word fa = w_xor(tap(l[0], KATAN64.x1), rest_of_fa(l[0], round, irregular[round]));
    const word fb = w_xor(tap(l[1], KATAN64.y1), rest_of_fb(l[1], round));
    l[0] = w_or(w_shl(l[0], 3), w_mask(fb, 7));
    l[1] = w_or(w_shl(l[1], 3), w_mask(fa, 7));
    mark_state(round, "shift", APART, l);
  }
  state[0] = l[0], state[1] = l[1];
}

// No other tap is within three bits of the top, so the three lost bits are found at once too.
static void decrypt(void) {
  const bool *irregular = irregular_bits();
  word l[2] = {state[0], state[1]};
  for (int round = ROUNDS - 1; round >= 0; round--) {
    const word l1 = w_shr(l[0], 3), l2 = w_shr(l[1], 3);
    const word top1 = w_xor(l[1], rest_of_fa(l1, round, irregular[round]));
    const word top2 = w_xor(l[0], rest_of_fb(l2, round));
    l[0] = w_or(l1, w_shl(w_mask(top1, 7), L1_BITS - 3));
    l[1] = w_or(l2, w_shl(w_mask(top2, 7), L2_BITS - 3));
    mark_state(round, "shift", APART, l);
  }
  state[0] = l[0], state[1] = l[1];
}

static void pack(const uint8_t *block) {
  const word x = w_load(block, HIGH_BYTE_FIRST);
  mark_stage(BLOCK, &x);
  state[0] = w_shr(x, L2_BITS);
  state[1] = w_mask(x, (1ULL << L2_BITS) - 1);
  mark_stage(APART, state);
}

static void unpack(uint8_t *block) {
  const word x = w_or(w_shl(state[0], L2_BITS), w_mask(state[1], (1ULL << L2_BITS) - 1));
  w_store(block, x, HIGH_BYTE_FIRST);
  mark_stage(BLOCK, &x);
}

KERNEL(word) = {1, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
