// LED by vector permutes (Benadjila et al., 2013, section 3.3): two blocks in one register.
//
//     block[1] row[2] column[2] bit[2] -> position(block row1 column0 column1 row0 bit)
//
// This is the table kernel, with tables small enough for registers. A nibble of row k gives 16 bits
// to its column, through the S-box and column k of the matrix: two swizzles, one for the upper two
// rows and one for the lower. The shuffle that fetches row k does ShiftRows on the way.
#include "../core/transpose.h"
#include "led.h"

#define GRIDS(key, registers, positions)                                                           \
  "block[1] " key "~row[2] ~column[2] bit[2] -> register(" registers                               \
  ") position(block row1 " positions " bit)"
#define STACKED "column0 column1 ~row0"

static uint128_t unmixed(uint128_t value, int round) {
  (void)round;
  return unmix_columns((uint64_t)value);
}

LAYOUT LOADED = {GRIDS("", "", "row0 column1 ~column0"),
                 "As in memory: one block in each half of the register."};
LAYOUT PAIRS = {GRIDS("", "", STACKED),
                "A byte holds two nibbles of one column, as a table of the matrix gives them."};
LAYOUT AHEAD = {
    GRIDS("", "", STACKED),
    "A table can only put the matrix after the S-box, so it is undone early, on constants and key too.",
    unmixed};
LAYOUT KEY = {GRIDS("~half[1] ", "half", STACKED), KEY_HALVES};

// A 4-bit function, and then a matrix on each column, with the rows first rotated.
typedef struct {
  vec fetch_row[4], upper[4], lower[4];
} layers;

static layers forwards, backwards, unmix_only, unsbox_only;
static vec key[2][1], key_ahead[2], constants[MOST_ROUNDS], constants_ahead[MOST_ROUNDS], state;

INLINE int byte_of(int block, int row, int column) {
  return 8 * block + 4 * (row / 2) + 2 * (column % 2) + column / 2;
}

OUTLINE void make_layers(layers *made, int rotation, const uint8_t sbox[16],
                         const uint8_t matrix[4][4]) {
  for (int k = 0; k < 4; k++) {
    uint8_t fetch[16] = {0}, upper[16], lower[16];
    for (int block = 0; block < 2; block++)
      for (int column = 0; column < 4; column++)
        fetch[4 * block + byte_of(0, 0, column)] = byte_of(block, k, (column + rotation * k) & 3);
    for (int value = 0; value < 16; value++) {
      const uint16_t alone = (uint16_t)((sbox ? sbox[value] : value) << (12 - 4 * k));
      const uint16_t column = matrix ? gf16_mix(matrix, alone) : alone;
      upper[value] = column >> 8, lower[value] = column & 0xff;
    }
    made->fetch_row[k] = v_constant(fetch), made->upper[k] = v_constant(upper),
    made->lower[k] = v_constant(lower);
  }
}

INLINE vec apply_layers(const layers *l, vec x) {
  const vec mask = lower_positions(4);
  const vec rows[2] = {v_and(v_shr16(x, 4), mask), v_and(x, mask)}; // even rows, odd rows
  vec upper[4], lower[4];
  UNROLL
  for (int k = 0; k < 4; k++) {
    const vec row = v_permute(rows[k % 2], l->fetch_row[k]);
    upper[k] = v_swizzle(l->upper[k], row);
    lower[k] = v_swizzle(l->lower[k], row);
  }
  return v_interleave_low(v_xor(v_xor(upper[0], upper[2]), v_xor(upper[1], upper[3])),
                          v_xor(v_xor(lower[0], lower[2]), v_xor(lower[1], lower[3])), 32);
}

// Between LOADED and PAIRS: row0 <-> column0.
INLINE vec stack_rows(vec x) { return swap_within(x, v_splat32(0x00000f0f), 16 + 4); }

OUTLINE vec in_both_blocks(uint64_t grid) {
  uint8_t bytes[16] = {0};
  for (int i = 0; i < 32; i++)
    bytes[byte_of(i / 16, i / 4 % 4, i % 4)] |= nibble_at(grid, i % 16) << (i / 4 % 2 ? 0 : 4);
  return v_constant(bytes);
}

static void pack_keys(const uint8_t *keys) {
  for (int half = 0; half < key_halves(); half++, keys += 8)
    key[half][0] = stack_rows(load_two(keys, job.key_bytes));
  mark_key(KEY, key[0]);
}

static void expand_keys(void) {
  static int made_for;
  if (needs_remaking(&made_for)) {
    make_layers(&forwards, 1, SBOX, MIX);
    make_layers(&backwards, -1, SBOX_INVERSE, MIX_INVERSE);
    make_layers(&unmix_only, 0, NULL, MIX_INVERSE);
    make_layers(&unsbox_only, -1, SBOX_INVERSE, NULL);
    for (int round = 0; round < rounds(); round++) {
      constants[round] = in_both_blocks(round_constant(round));
      constants_ahead[round] = in_both_blocks(unmix_columns(round_constant(round)));
    }
  }
  mark_subkeys(PAIRS, key);
  for (int half = 0; half < key_halves() && job.decrypting; half++) {
    key_ahead[half] = apply_layers(&unmix_only, key[half][0]);
    mark_round_key(4 * half, AHEAD, &key_ahead[half]);
  }
}

static void encrypt(void) {
  vec x = state;
  for (int round = 0;; round++) {
    if (round % 4 == 0) {
      x = v_xor(x, key[half_for(round)][0]);
      mark_state(round, "key", PAIRS, &x);
      if (round == rounds()) break;
    }
    x = v_xor(x, constants[round]);
    mark_state(round, "constants", PAIRS, &x);
    x = apply_layers(&forwards, x);
    mark_state(round, "sbox+shift+mix", PAIRS, &x);
  }
  state = x;
}

static void decrypt(void) {
  vec x = v_xor(state, key[half_for(rounds())][0]);
  mark_state(rounds(), "key", PAIRS, &x);
  x = apply_layers(&unmix_only, x);
  for (int round = rounds() - 1;; round--) {
    mark_state(round, "mix", PAIRS, &x);
    if (round == 0) break;
    x = apply_layers(&backwards, x);
    mark_state(round, "shift+sbox", AHEAD, &x);
    x = v_xor(x, constants_ahead[round]);
    mark_state(round, "constants", AHEAD, &x);
    if (round % 4 != 0) continue;
    x = v_xor(x, key_ahead[half_for(round)]);
    mark_state(round, "key", AHEAD, &x);
  }
  x = apply_layers(&unsbox_only, x);
  mark_state(0, "shift+sbox", PAIRS, &x);
  state = v_xor(v_xor(x, constants[0]), key[0][0]);
  mark_state(0, "constants+key", PAIRS, &state);
}

static void pack(const uint8_t *blocks) {
  const vec x = v_load(blocks);
  mark_stage(LOADED, &x);
  state = stack_rows(x);
  mark_stage(PAIRS, &state);
}

static void unpack(uint8_t *blocks) {
  const vec x = stack_rows(state);
  v_store(blocks, x);
  mark_stage(LOADED, &x);
}

KERNEL(vperm_2) = {2, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
