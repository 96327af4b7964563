// LED on 128 blocks, one register for each bit of the state.
//
//     block[7] bit[6] -> register(bit) position(block)
//
// ShiftRows is only a choice of which slices to load, and a round is nothing but gates: for each
// column, four S-boxes and the XORs of the matrix.
#include "circuits/led-mix-inverse.h"
#include "circuits/led-mix.h"
#include "circuits/present-sbox-inverse.h"
#include "circuits/present-sbox.h"
#include "key_slices.h"

static vec state[64], other[64];
static uint64_t constants[MOST_ROUNDS];

static void expand_keys(void) {
  static int made_for;
  if (needs_remaking(&made_for))
    for (int round = 0; round < rounds(); round++) constants[round] = round_constant(round);
  mark_subkeys(SLICES, key);
}

// One nibble of AddConstants. Only these bits of the grid are ever set.
INLINE void add_constant(vec x[4], uint64_t constant, int low) {
  const uint64_t used = 0xc700d70027003700;
  UNROLL
  for (int bit = 0; bit < 4; bit++)
    if (used >> (low + bit) & 1) x[bit] = v_xor(x[bit], v_fill(constant >> (low + bit)));
}

OUTLINE void encrypt_round(vec to[64], const vec from[64], int round) {
  const uint64_t constant = constants[round];
  UNROLL
  for (int column = 0; column < 4; column++) {
    vec c[16]; // the column as a number: row 0 on top
    UNROLL
    for (int row = 0; row < 4; row++) {
      const int cell = 4 * row + column, low = nibble_slice(SHIFT[cell]);
      vec *x = c + 12 - 4 * row;
      copy_registers(x, from + low, 4);
      add_constant(x, constant, low);
      mark_state(round, "constants", SLICES, x, .count = 4, .first = low);
      present_sbox(x, x);
      mark_state(round, "sbox", SLICES, x, .count = 4, .first = low);
      mark_state(round, "shift", SLICES, x, .count = 4, .first = nibble_slice(cell));
    }
    led_mix(c, c);
    UNROLL
    for (int row = 0; row < 4; row++) {
      const int low = nibble_slice(4 * row + column);
      copy_registers(to + low, c + 12 - 4 * row, 4);
      mark_state(round, "mix", SLICES, to + low, .count = 4, .first = low);
    }
  }
}

OUTLINE void decrypt_round(vec to[64], const vec from[64], int round) {
  const uint64_t constant = constants[round];
  UNROLL
  for (int column = 0; column < 4; column++) {
    vec c[16];
    UNROLL
    for (int row = 0; row < 4; row++)
      copy_registers(c + 12 - 4 * row, from + nibble_slice(4 * row + column), 4);
    led_mix_inverse(c, c);
    UNROLL
    for (int row = 0; row < 4; row++) {
      const int cell = 4 * row + column, low = nibble_slice(SHIFT[cell]);
      vec *x = c + 12 - 4 * row;
      mark_state(round, "mix", SLICES, x, .count = 4, .first = nibble_slice(cell));
      mark_state(round, "shift", SLICES, x, .count = 4, .first = low);
      present_sbox_inverse(x, x);
      mark_state(round, "sbox", SLICES, x, .count = 4, .first = low);
      add_constant(x, constant, low);
      copy_registers(to + low, x, 4);
      mark_state(round, "constants", SLICES, x, .count = 4, .first = low);
    }
  }
}

OUTLINE void add_key(int round) {
  add_round_key(state, key[half_for(round)], 64);
  mark_state(round, "key", SLICES, state);
}

static void encrypt(void) {
  for (int round = 0; round < rounds(); round += 2) {
    if (round % 4 == 0) add_key(round);
    encrypt_round(other, state, round);
    encrypt_round(state, other, round + 1);
  }
  add_key(rounds());
}

static void decrypt(void) {
  add_key(rounds());
  for (int round = rounds() - 2; round >= 0; round -= 2) {
    decrypt_round(other, state, round + 1);
    decrypt_round(state, other, round);
    if (round % 4 == 0) add_key(round);
  }
}

static void pack(const uint8_t *blocks) { slice_128(state, blocks, 8, 8); }
static void unpack(uint8_t *blocks) { unslice_128(blocks, state, 8, 8); }

KERNEL(bitslice_128) = {128, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
