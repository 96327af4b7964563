// What the two 16-block kernels share (Matsuda and Moriai, 2012, section 4): packing, key schedule
// and F. Registers 0-3 are the planes of X0 and X2, and registers 4-7 those of X1 and X3.
#pragma once
#include "../core/planes.h"
#include "circuits/piccolo-sbox.h"
#include "pairs.h"

#define SIDES(pair, about)                                                                         \
  {"block[4] ~pair[1] ~side[1] ~nibble[2] bit[2] -> register(side bit) position(" pair             \
   " nibble block)",                                                                               \
   about}
#define PAIR(pair, about)                                                                          \
  {"block[4] ~pair[1] ~nibble[2] bit[2] -> register(bit) position(" pair " nibble block)", about}

LAYOUT IN_ORDER =
    SIDES("pair", "Four planes hold what goes into F, X0 and X2; four what F changes, X1 and X3.");
LAYOUT KEY = {
    "block[4] ~word[3] ~nibble[2] bit[2] -> register(word2 word1 bit) position(word0 nibble block)",
    "Two words of the key to a register, one plane of them."};

// How a pair may lie in its registers: as it should, or with some bytes in the other word's half.
typedef enum { TRUE_ORDER, LOW_SWAPPED, HIGH_SWAPPED, WORDS_SWAPPED } order;
LAYOUT PAIRS[] = {PAIR("pair", "A pair of words, one in each half of four planes."),
                  PAIR("pair^nibble1", "A pair of words whose low bytes have changed halves."),
                  PAIR("~pair^nibble1", "A pair of words whose high bytes have changed halves."),
                  PAIR("~pair", "A pair of words that have changed halves.")};

INLINE vec in_order(order wanted, vec pair) {
  if (wanted == LOW_SWAPPED) return swap_low_bytes(pair);
  if (wanted == HIGH_SWAPPED) return swap_high_bytes(pair);
  return wanted == WORDS_SWAPPED ? swap_words(pair) : pair;
}

static vec key[16], round_keys[MOST_ROUNDS][4], whitening_keys[2][4], state[8];
static vec constants[MOST_ROUNDS][4];

static void pack_keys(const uint8_t *keys) {
  for (int half = 0; half < 2; half++) slice_16(key + 8 * half, keys + 8 * half, job.key_bytes);
  mark_key(KEY, key);
}

OUTLINE void make_constants(void) {
  for (int round = 0; round <= last_round(); round++)
    for (int bit = 0; bit < 4; bit++)
      constants[round][bit] = constant_plane(recipes()[round].constant, 8, 8, bit);
}

// Each key comes out in the order that X1 and X3 have in its round, by the round's number mod 4.
INLINE void schedule(const order orders[4]) {
  static int made_for;
  if (needs_remaking(&made_for)) make_constants();
  vec words[8][4];
  spread_key_words(words, key, 4);
  for (int end = 0; end < 2; end++) {
    const order wanted = orders[round_at(end) % 4];
    UNROLL
    for (int bit = 0; bit < 4; bit++)
      whitening_keys[end][bit] = in_order(wanted, whitening_key(words, end, bit));
    mark_whitening_key(end, PAIRS[wanted], whitening_keys[end]);
  }
  const recipe *r = recipes();
  for (int round = 0; round <= last_round(); round++, r++) {
    vec k[4];
    UNROLL
    for (int bit = 0; bit < 4; bit++)
      k[bit] = v_xor(two_key_words(words, r->left, r->right, bit), constants[round][bit]);
    UNROLL
    for (int bit = 0; bit < 4; bit++) round_keys[round][bit] = in_order(orders[round % 4], k[bit]);
    mark_round_key(round, PAIRS[orders[round % 4]], round_keys[round]);
  }
}

// y[i] = 2 x[i] ^ 3 x[i + 1] ^ x[i + 2] ^ x[i + 3]. With t[i] = x[i] ^ x[i + 1], that is
// 2 t[i] ^ x[i + 1] ^ t[i + 2]: 13 XORs and 8 shuffles. If `crossing`, the result is wanted with
// its low bytes swapped where the input has its high bytes swapped, or the other way round. The
// shuffles absorb that, at the price of four more.
INLINE void diffuse(vec x[4], vec next_nibble, bool crossing) {
  vec t[4];
  UNROLL
  for (int bit = 0; bit < 4; bit++) {
    const vec next = v_permute(x[bit], next_nibble);
    t[bit] = v_xor(crossing ? swap_words(x[bit]) : x[bit], next);
    x[bit] = v_xor(next, crossing ? v_shuffle32(t[bit], 3, 2, 1, 0) : rotate_two_nibbles(t[bit]));
  }
  double_planes(t);
  xor_registers(x, t, 4);
}

// A round without its permutation. X0 and X2 lie in the order `from`, X1 and X3 in the order `to`.
INLINE void feistel(vec r[8], int round, const layout *sides, order from, order to, vec next_nibble,
                    bool crossing) {
  add_round_key(r + 4, round_keys[round], 4);
  mark_state(round, "key", *sides, r);
  vec f[4];
  piccolo_sbox(f, r);
  mark_f(round, "sbox", PAIRS[from], f);
  diffuse(f, next_nibble, crossing);
  mark_f(round, "mix", PAIRS[to], f);
  piccolo_sbox(f, f);
  mark_f(round, "sbox-again", PAIRS[to], f);
  xor_registers(r + 4, f, 4);
  mark_state(round, "feistel", *sides, r);
}

INLINE void whiten(vec r[8], int end, const layout *sides) {
  add_round_key(r, whitening_keys[end], 4);
  mark_state(round_at(end), "whitening", *sides, r);
}

// Between PLANES_16 and IN_ORDER: pair <-> side.
INLINE void regroup(vec r[8]) {
  UNROLL
  for (int bit = 0; bit < 4; bit++) interleave(&r[bit], &r[4 + bit], 64);
}

INLINE void pack_sides(const uint8_t *blocks) {
  vec r[8];
  slice_16(r, blocks, 8);
  regroup(r);
  mark_stage(IN_ORDER, r);
  copy_registers(state, r, 8);
}

INLINE void unpack_sides(uint8_t *blocks) {
  vec r[8];
  copy_registers(r, state, 8);
  regroup(r);
  mark_stage(PLANES_16, r);
  unslice_16(blocks, r);
}
