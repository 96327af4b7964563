// LED by tables (Benadjila et al., 2013, section 2.2): one block in one word.
//
//     bit[6] -> position[6]
//
// SubCells, ShiftRows and MixColumnsSerial are one look-up for every m bits of the block, so a
// round costs what PRESENT's does, for all its multiplications. It is not constant-time.
#include "key_words.h"

static uint64_t linear(uint64_t x) { return mix_columns(shift_rows(x)); }
static uint64_t linear_inverse(uint64_t x) { return unshift_rows(unmix_columns(x)); }

static uint128_t undone(uint128_t value, int round) {
  (void)round;
  return linear_inverse((uint64_t)value);
}
LAYOUT AHEAD = {
    WHOLE_WORD,
    "A table can only put the linear layers after the S-box, so they are undone early, on constants and key too.",
    undone};

static word state, key_ahead[2];
static uint64_t constants[MOST_ROUNDS], constants_ahead[MOST_ROUNDS];
// Single layers, with m = 4, for the two ends of decryption.
static tables unsbox_only = TABLES(4), unmix_only = TABLES(4);

static void expand_keys(void) {
  static int made_for;
  if (needs_remaking(&made_for)) {
    for (int round = 0; round < rounds(); round++) {
      constants[round] = round_constant(round);
      constants_ahead[round] = linear_inverse(constants[round]);
    }
  }
  mark_subkeys(ONE_WORD, key);
  if (!job.decrypting) return;
  need_tables(&unsbox_only, SBOX_INVERSE, NULL);
  need_tables(&unmix_only, NULL, linear_inverse);
  for (int half = 0; half < key_halves(); half++) {
    key_ahead[half] = look_up_pieces(unmix_only.entries, 4, key[half][0]);
    mark_round_key(4 * half, AHEAD, &key_ahead[half]);
  }
}

INLINE void encrypt(tables *round_tables, int m) {
  need_tables(round_tables, SBOX, linear);
  const uint64_t *entries = round_tables->entries;
  word x = state;
  for (int first = 0, end = rounds();; first += 4) {
    x = w_xor(x, key[half_for(first)][0]);
    mark_state(first, "key", ONE_WORD, &x);
    if (first == end) break;
    UNROLL
    for (int i = 0; i < 4; i++) {
      x = w_xor(x, w_constant(constants[first + i]));
      mark_state(first + i, "constants", ONE_WORD, &x);
      x = look_up_pieces(entries, m, x);
      mark_state(first + i, "sbox+shift+mix", ONE_WORD, &x);
    }
  }
  state = x;
}

// The tables join each round's inverse S-box to the inverse linear layers of the round before it.
INLINE void decrypt(tables *round_tables, int m) {
  need_tables(round_tables, SBOX_INVERSE, linear_inverse);
  const uint64_t *entries = round_tables->entries;
  word x = w_xor(state, key[half_for(rounds())][0]);
  mark_state(rounds(), "key", ONE_WORD, &x);
  x = look_up_pieces(unmix_only.entries, 4, x);
  for (int round = rounds() - 1;; round--) {
    mark_state(round, "mix+shift", ONE_WORD, &x);
    if (round == 0) break;
    x = look_up_pieces(entries, m, x);
    mark_state(round, "sbox", AHEAD, &x);
    x = w_xor(x, w_constant(constants_ahead[round]));
    mark_state(round, "constants", AHEAD, &x);
    if (round % 4 != 0) continue;
    x = w_xor(x, key_ahead[half_for(round)]);
    mark_state(round, "key", AHEAD, &x);
  }
  x = look_up_pieces(unsbox_only.entries, 4, x);
  mark_state(0, "sbox", ONE_WORD, &x);
  state = w_xor(w_xor(x, w_constant(constants[0])), key[0][0]);
  mark_state(0, "constants+key", ONE_WORD, &state);
}

static void pack(const uint8_t *block) { state = load_block(block); }
static void unpack(uint8_t *block) { store_block(block, state); }

TABLE_KERNEL(4)
TABLE_KERNEL(8)
TABLE_KERNEL(12)
TABLE_KERNEL(16)
