// AES on 128 blocks, one register for each bit of the state.
//
//     block[7] bit[7] -> register(bit) position(block)
//
// bitslice8.c shuffles bytes for ShiftRows and again for MixColumns. Here a byte is eight whole
// registers, so both only choose which to read: a round is the S-boxes' gates and XORs, and nothing
// else. The price is that the state lives in memory, and that a batch is 2 KiB.
#include "circuits/aes-sbox-inverse.h"
#include "slices.h"

#define mark_byte(round, layer, x, at)                                                             \
  mark_state(round, layer, SLICES_FROM_0, x, .count = 8, .first = (at))

static void expand_keys(void) { schedule(); }

// Each byte goes through the circuit, and is stored where ShiftRows sends it. Or all that
// backwards.
INLINE void substitute_and_shift(vec to[128], const vec from[128], int round, bool inverse) {
  for (int i = 0; i < 16; i++) {
    const int row = i % 4, column = i / 4;
    const int before = byte_at(row, shifted_from(row, column, inverse)), at = byte_at(row, column);
    const vec *x = opaque(from + before);
    vec *y = opaque_slices(to + at);
    if (inverse) {
      mark_byte(round, "shift", x, at);
      aes_sbox_inverse(y, x);
      mark_byte(round, "sbox", y, at);
    } else {
      aes_sbox(y, x);
      mark_byte(round, "sbox", y, before);
      mark_byte(round, "shift", y, at);
    }
  }
}

// Row r of a column's 32 slices, counting round.
INLINE vec *row_of(vec column[32], int r) { return column + byte_at(r % 4, 3); }

// With t[r] = x[r] ^ x[r + 1], row r becomes 2 t[r] ^ x[r + 1] ^ t[r + 2]: 108 XORs.
INLINE void mix(vec y[32], vec x[32]) {
  vec t[32];
  UNROLL
  for (int r = 0; r < 4; r++) {
    copy_registers(row_of(t, r), row_of(x, r), 8);
    xor_registers(row_of(t, r), row_of(x, r + 1), 8);
  }
  UNROLL
  for (int r = 0; r < 4; r++) {
    vec sum[8];
    copy_registers(sum, row_of(t, r), 8);
    double_slices(sum);
    xor_registers(sum, row_of(x, r + 1), 8);
    xor_registers(sum, row_of(t, r + 2), 8);
    copy_registers(row_of(y, r), sum, 8);
  }
}

// The inverse matrix is the matrix itself, after each row has taken in 4 (x[r] ^ x[r + 2]).
INLINE void unmix(vec y[32], vec x[32]) {
  UNROLL
  for (int r = 0; r < 2; r++) {
    vec u[8];
    copy_registers(u, row_of(x, r), 8);
    xor_registers(u, row_of(x, r + 2), 8);
    double_slices(u);
    double_slices(u);
    xor_registers(row_of(x, r), u, 8);
    xor_registers(row_of(x, r + 2), u, 8);
  }
  mix(y, x);
}

INLINE void add_key_to_state(const vec from[128], int round) {
  add_key(state, from, round);
  mark_state(round, "key", SLICES_FROM_0, state);
}

static void encrypt(void) {
  add_key_to_state(state, 0);
  for (int round = 1;; round++) {
    substitute_and_shift(other, state, round, false);
    if (round == last_round()) break;
    for (int low = 0; low < 128; low += 32)
      mix(opaque_slices(state + low), opaque_slices(other + low));
    mark_state(round, "mix", SLICES_FROM_0, state);
    add_key_to_state(state, round);
  }
  add_key_to_state(other, last_round());
}

static void decrypt(void) {
  add_key(other, state, last_round());
  mark_state(last_round(), "key", SLICES_FROM_0, other);
  for (int round = last_round();; round--) {
    substitute_and_shift(state, other, round, true);
    add_key_to_state(state, round - 1);
    if (round == 1) break;
    for (int low = 0; low < 128; low += 32)
      unmix(opaque_slices(other + low), opaque_slices(state + low));
    mark_state(round - 1, "mix", SLICES_FROM_0, other);
  }
}

KERNEL(bitslice_128) = {128, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
