// DES by tables: one block in two words.
//
//     L and R, each already expanded: the six bits for an S-box in a byte of their own
//
// P and E are linear, so both go into the S-boxes' tables, and the halves stay expanded from the
// first round to the last. A round is a key XOR and eight look-ups. It is not constant-time.
#include "../core/tables.h"
#include "des.h"

static uint64_t into_bytes(uint64_t sixes) {
  uint64_t bytes = 0;
  for (int i = 0; i < 8; i++) bytes |= (sixes >> 6 * i & 63) << 8 * i;
  return bytes;
}

static uint64_t expanded(uint64_t half) { return into_bytes(expand((uint32_t)half)); }

static uint64_t contracted(uint64_t bytes) {
  uint64_t half = 0;
  for (int i = 0; i < 8; i++) half |= (bytes >> (8 * i + 1) & 15) << 4 * i;
  return half;
}

static uint128_t halves_expanded(uint128_t value, int round) {
  (void)round;
  return (uint128_t)expanded((uint32_t)(value >> 32)) << 64 | expanded((uint32_t)value);
}

static uint128_t key_in_bytes(uint128_t value, int round) {
  (void)round;
  return into_bytes((uint64_t)value);
}

#define SIX_A_BYTE "the six bits for each S-box in a byte of their own."
LAYOUT HALVES = {"half[1] bit[6] -> register(~half) position(bit)",
                 "L and R, already expanded: " SIX_A_BYTE, halves_expanded};
LAYOUT F_VALUE = {WHOLE_WORD, "f, already expanded: " SIX_A_BYTE, halves_expanded};
LAYOUT ROUND_KEY = {WHOLE_WORD, "The round key, with " SIX_A_BYTE, key_in_bytes};

static uint64_t to_left(uint64_t block) { return expanded(initial_permutation(block) >> 32); }
static uint64_t to_right(uint64_t block) { return expanded(initial_permutation(block)); }
static uint64_t from_left(uint64_t bytes) { return final_permutation(contracted(bytes) << 32); }
static uint64_t from_right(uint64_t bytes) { return final_permutation(contracted(bytes)); }
static uint64_t choice_1(uint64_t key) { return select_bits(key, 64, PC1, 56); }
static uint64_t choice_2(uint64_t halves) { return into_bytes(select_bits(halves, 56, PC2, 48)); }

static tables entering[2] = {TABLES(4), TABLES(4)}, leaving[2] = {TABLES(4), TABLES(4)};
static tables choices[2] = {TABLES(4), TABLES(8)};
static uint64_t sboxes[8][64];
static word key, round_keys[ROUNDS + 1], state;

OUTLINE void fill_all_tables(void) {
  fill_tables(&entering[0], NULL, to_left);
  fill_tables(&entering[1], NULL, to_right);
  fill_tables(&leaving[0], NULL, from_left);
  fill_tables(&leaving[1], NULL, from_right);
  fill_tables(&choices[0], NULL, choice_1);
  fill_tables(&choices[1], NULL, choice_2);
  for (int box = 0; box < 8; box++)
    for (int i = 0; i < 64; i++)
      sboxes[box][i] =
          expanded(select_bits((uint64_t)sbox_value(box, i) << (28 - 4 * box), 32, P, 32));
}

static void pack_keys(const uint8_t *keys) {
  key = w_load(keys, HIGH_BYTE_FIRST);
  mark_key(ONE_WORD, &key);
}

static void expand_keys(void) {
  if (!choices[1].ready) fill_all_tables();
  word halves = look_up_pieces(choices[0].entries, 4, key);
  for (int round = 1; round <= ROUNDS; round++) {
    const int by = key_rotation(round);
    const uint64_t wrapped = ((1ULL << by) - 1) * (1 + (1 << 28)), all = (1ULL << 56) - 1;
    halves =
        w_or(w_mask(w_shl(halves, by), all ^ wrapped), w_mask(w_shr(halves, 28 - by), wrapped));
    round_keys[round] = look_up_pieces(choices[1].entries, 8, halves);
    mark_round_key(round, ROUND_KEY, &round_keys[round]);
  }
}

static void run(void) {
  word x[2] = {look_up_pieces(entering[0].entries, 4, state),
               look_up_pieces(entering[1].entries, 4, state)};
  mark_state(nth_round(1), "initial", HALVES, x);
  for (int n = 1; n <= ROUNDS; n++) {
    const int round = nth_round(n);
    const word keyed = w_xor(x[1], round_keys[round]), left = x[0];
    word s[8];
    UNROLL
    for (int box = 0; box < 8; box++)
      s[box] = w_look_up(sboxes[box], 64, w_mask(w_shr(keyed, 56 - 8 * box), 0xff));
    const word f = w_xor(w_xor(w_xor(s[0], s[1]), w_xor(s[2], s[3])),
                         w_xor(w_xor(s[4], s[5]), w_xor(s[6], s[7])));
    mark_f(round, "sbox+permutation", F_VALUE, &f);
    x[0] = x[1], x[1] = w_xor(left, f);
    mark_state(round, "feistel", HALVES, x);
  }
  state = w_xor(look_up_pieces(leaving[0].entries, 4, x[0]),
                look_up_pieces(leaving[1].entries, 4, x[1]));
  mark_state(nth_round(ROUNDS), "final", ONE_WORD, &state);
}

static void pack(const uint8_t *block) { state = load_block(block); }
static void unpack(uint8_t *block) { store_block(block, state); }

KERNEL(table) = {1, pack_keys, expand_keys, pack, run, run, unpack};
