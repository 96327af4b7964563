// LED by Super-Sboxes (the slides of Benadjila et al., 2013): two rounds in four look-ups.
//
//     row[2] column[2] bit[2] -> position(column row bit), after ShiftRows
//
// ShiftRows can go before SubCells. Then SubCells, MixColumnsSerial, AddConstants and the next
// SubCells keep each column to itself: together they are one S-box on 16 bits. A table holds that,
// and the linear layers that follow. Column 1's constant changes, so it needs a table of 512 KiB
// for every pair of rounds: the look-ups are few, and they miss the cache. It only encrypts.
#include "key_words.h"

enum { ENTRIES = 1 << 16 };

// Each diagonal of the grid, which ShiftRows will make a column, in 16 adjacent bits.
static uint64_t to_diagonals(uint64_t x) { return gather_nibbles(shift_rows(x), BY_COLUMNS); }
static uint64_t from_diagonals(uint64_t x) { return unshift_rows(gather_nibbles(x, BY_COLUMNS)); }

static uint128_t diagonals(uint128_t value, int round) {
  (void)round;
  return to_diagonals((uint64_t)value);
}
LAYOUT DIAGONALS = {
    WHOLE_WORD,
    "Each diagonal of the grid, which ShiftRows makes a column, is 16 adjacent bits: an index.",
    diagonals};

static word state, subkeys[2][1];
static uint64_t constants[MOST_ROUNDS / 2];
static uint64_t column_0[2][ENTRIES], column_1[MOST_ROUNDS / 2][ENTRIES], columns_2_3[2][ENTRIES];
static tables entering = TABLES(4), leaving = TABLES(4);

// The table of one column for rounds `round` and `round` + 1.
OUTLINE void fill_column(uint64_t table[ENTRIES], int column, int round) {
  uint16_t first[4][16];  // what a nibble gives to the column, through SubCells and the matrix
  uint64_t second[4][16]; // what a nibble of that gives to the state, through the next round
  for (int row = 0; row < 4; row++) {
    for (int value = 0; value < 16; value++) {
      first[row][value] = gf16_mix(MIX, (uint16_t)(SBOX[value] << (12 - 4 * row)));
      second[row][value] =
          to_diagonals(mix_columns(shift_rows(as_nibble(SBOX[value], 4 * row + column))));
    }
  }
  const uint16_t constant =
      (uint16_t)(gather_nibbles(round_constant(round + 1), BY_COLUMNS) >> (48 - 16 * column));
  for (int i = 0; i < ENTRIES; i++) {
    const int x = constant ^ first[0][i >> 12] ^ first[1][i >> 8 & 15] ^ first[2][i >> 4 & 15] ^
                  first[3][i & 15];
    table[i] =
        second[0][x >> 12] ^ second[1][x >> 8 & 15] ^ second[2][x >> 4 & 15] ^ second[3][x & 15];
  }
}

static void need_columns(void) {
  static int made_for, pairs_ready;
  static bool column_0_ready[2];
  if (!needs_remaking(&made_for)) return;
  for (int round = 0; round < rounds(); round += 2)
    constants[round / 2] = to_diagonals(round_constant(round));
  if (!column_0_ready[key_halves() - 1]) fill_column(column_0[key_halves() - 1], 0, 0);
  column_0_ready[key_halves() - 1] = true;
  for (int column = 2; column < 4 && pairs_ready == 0; column++)
    fill_column(columns_2_3[column - 2], column, 0);
  for (; pairs_ready < rounds() / 2; pairs_ready++)
    fill_column(column_1[pairs_ready], 1, 2 * pairs_ready);
}

static void expand_keys(void) {
  need_columns();
  need_tables(&entering, NULL, to_diagonals);
  need_tables(&leaving, NULL, from_diagonals);
  for (int half = 0; half < key_halves(); half++)
    subkeys[half][0] = look_up_pieces(entering.entries, 4, key[half][0]);
  mark_subkeys(DIAGONALS, subkeys);
}

INLINE word two_rounds(word x, int round) {
  const word a = w_look_up(column_0[key_halves() - 1], ENTRIES, w_shr(x, 48));
  const word b = w_look_up(column_1[round / 2], ENTRIES, w_mask(w_shr(x, 32), 0xffff));
  const word c = w_look_up(columns_2_3[0], ENTRIES, w_mask(w_shr(x, 16), 0xffff));
  const word d = w_look_up(columns_2_3[1], ENTRIES, w_mask(x, 0xffff));
  return w_xor(w_xor(a, b), w_xor(c, d));
}

static void encrypt(void) {
  word x = state;
  for (int round = 0;; round += 2) {
    if (round % 4 == 0) {
      x = w_xor(x, subkeys[half_for(round)][0]);
      mark_state(round, "key", DIAGONALS, &x);
      if (round == rounds()) break;
    }
    x = w_xor(x, w_constant(constants[round / 2]));
    mark_state(round, "constants", DIAGONALS, &x);
    x = two_rounds(x, round);
    mark_state(round + 1, "sbox+shift+mix+constants+sbox+shift+mix", DIAGONALS, &x);
  }
  state = x;
}

static void pack(const uint8_t *block) {
  state = look_up_pieces(entering.entries, 4, load_block(block));
  mark_stage(DIAGONALS, &state);
}

static void unpack(uint8_t *block) {
  store_block(block, look_up_pieces(leaving.entries, 4, state));
}

KERNEL(supersbox) = {1, pack_keys, expand_keys, pack, encrypt, NULL, unpack};
