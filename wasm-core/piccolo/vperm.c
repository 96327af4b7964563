// Piccolo by vector permutes (Benadjila et al., 2013, section 3.5): two blocks in two registers.
//
//     block[1] pair[1] side[1] nibble[2] bit[2] -> register(side) position(pair nibble block 0 bit)
//
// The inputs of both F functions of both blocks are 16 nibbles: one swizzle. The matrix has only
// the entries 1, 2 and 3, so three tables give S, 2S and 3S, and shuffles bring them together.
#include "../core/nibbles.h"
#include "pairs.h"

#define WORDS(registers, positions, about)                                                         \
  {"block[1] ~pair[1] ~side[1] ~nibble[2] bit[2] -> register(" registers ") position(" positions   \
   " bit)",                                                                                        \
   about}
LAYOUT BYTES =
    WORDS("", "pair side nibble1 block ~nibble0", "The bytes of the two blocks alternate.");
LAYOUT HALVES = WORDS("pair", "side nibble block 0",
                      "Every nibble has a byte of its own, so that it can be an index.");
LAYOUT SIDES =
    WORDS("side", "pair nibble block 0",
          "One register holds what goes into F, X0 and X2; the other what F changes, X1 and X3.");
LAYOUT LOADED = WORDS("", "block pair side nibble1 ~nibble0",
                      "As in memory: one block in each half of the register.");
LAYOUT PAIR = {
    "block[1] ~pair[1] ~nibble[2] bit[2] -> register() position(pair nibble block 0 bit)",
    "A pair of words of both blocks, a nibble in each byte."};
LAYOUT KEY = {
    "block[1] ~word[3] ~nibble[2] bit[2] -> register(word2 word1) position(word0 nibble block 0 bit)",
    "Two words of both keys to a register, a nibble in each byte."};

static vec key[4], round_keys[MOST_ROUNDS], whitening_keys[2], state[2];
static vec times_sbox[4], constants[MOST_ROUNDS];

// Eight bytes of each block, into HALVES.
INLINE void spread_nibbles(vec r[2], const uint8_t *first, const uint8_t *second) {
  const vec x = v_interleave_low(v_load64(first), v_load64(second), 8), mask = lower_positions(4);
  mark_stage(BYTES, &x);
  r[0] = v_and(v_shr16(x, 4), mask), r[1] = v_and(x, mask);
  interleave(&r[0], &r[1], 16); // nibble0 in, pair out
  mark_stage(HALVES, r);
}

static void pack_keys(const uint8_t *keys) {
  spread_nibbles(key, keys, keys + job.key_bytes);
  spread_nibbles(key + 2, keys + 8, keys + 8 + job.key_bytes);
  mark_key(KEY, key);
}

OUTLINE void make_constants(void) {
  uint8_t bytes[16];
  for (int times = 1; times < 4; times++) {
    for (int i = 0; i < 16; i++) bytes[i] = gf16_multiply(times, SBOX[i]);
    times_sbox[times] = v_constant(bytes);
  }
  for (int round = 0; round <= last_round(); round++) {
    for (int i = 0; i < 16; i++) bytes[i] = nibble_at(recipes()[round].constant, 8 + i / 2);
    constants[round] = v_constant(bytes);
  }
}

static void expand_keys(void) {
  static int made_for;
  if (needs_remaking(&made_for)) make_constants();
  vec words[8][4];
  spread_key_words(words, key, 1);
  for (int end = 0; end < 2; end++) {
    whitening_keys[end] = whitening_key(words, end, 0);
    mark_whitening_key(end, PAIR, &whitening_keys[end]);
  }
  const recipe *r = recipes();
  for (int round = 0; round <= last_round(); round++, r++) {
    round_keys[round] = v_xor(two_key_words(words, r->left, r->right, 0), constants[round]);
    mark_round_key(round, PAIR, &round_keys[round]);
  }
}

// y[i] = 2 s[i] ^ 3 s[i + 1] ^ s[i + 2] ^ s[i + 3], where s is x after the S-box.
INLINE void feistel(vec r[2], int round) {
  static const uint8_t LAST_NIBBLE[16] = NIBBLES(3, 0, 1, 2, 7, 4, 5, 6);
  r[1] = v_xor(r[1], round_keys[round]);
  mark_state(round, "key", SIDES, r);
  const vec once = v_swizzle(times_sbox[1], r[0]);
  mark_f(round, "sbox", PAIR, &once);
  const vec twice = v_swizzle(times_sbox[2], r[0]), thrice = v_swizzle(times_sbox[3], r[0]);
  vec f = v_xor(
      v_xor(twice, rotate_two_nibbles(once)),
      v_xor(v_permute(thrice, v_constant(NEXT_NIBBLE)), v_permute(once, v_constant(LAST_NIBBLE))));
  mark_f(round, "mix", PAIR, &f);
  f = v_swizzle(times_sbox[1], f);
  mark_f(round, "sbox-again", PAIR, &f);
  r[1] = v_xor(r[1], f);
  mark_state(round, "feistel", SIDES, r);
}

INLINE void whiten(vec r[2], int end) {
  r[0] = v_xor(r[0], whitening_keys[end]);
  mark_state(round_at(end), "whitening", SIDES, r);
}

INLINE void run(bool inverse) {
  vec r[2] = {state[0], state[1]};
  whiten(r, inverse);
  for (int round = round_at(inverse), final = round_at(!inverse);; round += inverse ? -1 : 1) {
    feistel(r, round);
    if (round == final) break;
    permute_pairs(&r[0], &r[1], inverse);
    mark_state(round - inverse, "permutation", SIDES, r);
  }
  whiten(r, !inverse);
  copy_registers(state, r, 2);
}

static void encrypt(void) { run(false); }
static void decrypt(void) { run(true); }

static void pack(const uint8_t *blocks) {
  vec r[2];
  spread_nibbles(r, blocks, blocks + 8);
  interleave(&r[0], &r[1], 64); // pair <-> side
  mark_stage(SIDES, r);
  copy_registers(state, r, 2);
}

static void unpack(uint8_t *blocks) {
  vec r[2] = {state[0], state[1]};
  interleave(&r[0], &r[1], 64); // side <-> pair
  mark_stage(HALVES, r);
  deinterleave(&r[0], &r[1], 16); // pair in, nibble0 out
  vec x = v_or(v_shl16(r[0], 4), r[1]);
  mark_stage(BYTES, &x);
  x = v_permute(x, v_constant(EVEN_FIRST[0]));
  v_store(blocks, x);
  mark_stage(LOADED, &x);
}

KERNEL(vperm_2) = {2, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
