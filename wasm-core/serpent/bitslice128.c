// Serpent on 128 blocks, one register for each bit of the state.
//
//     block[7] bit[7] -> register(bit) position(block)
//
// Serpent is sliced already, and a gate does 128 S-boxes here just as it does in bitslice4.c. But
// there a rotation is three operations, and the rotations are half of a round. Here they only
// choose a slice, and what is left of the linear transformation is its XORs.
#include "slices.h"

static void expand_keys(void) { schedule(0, &SLICES_FROM_0); }

// Slice j of a word.
#define X(words, word, j) (words)[word_at(word) + slice_of(j)]

// The specification's ten steps, with its rotations moved into the indices: bit j of X <<< n is bit
// j - n of X. Words 1 and 3 come first, as the other two take them in.
OUTLINE void transform(vec y[128], const vec x[128]) {
  UNROLL
  for (int j = 0; j < 32; j++) {
    const vec x2 = X(x, 2, j - 3), x3 = v_xor(X(x, 3, j), x2);
    X(y, 1, j + 1) = v_xor(v_xor(X(x, 1, j), x2), X(x, 0, j - 13));
    X(y, 3, j + 7) = j < 3 ? x3 : v_xor(x3, X(x, 0, j - 13 - 3));
  }
  UNROLL
  for (int j = 0; j < 32; j++) {
    const vec y3 = X(y, 3, j), x2 = v_xor(X(x, 2, j - 3), y3);
    X(y, 0, j + 5) = v_xor(v_xor(X(x, 0, j - 13), y3), X(y, 1, j));
    X(y, 2, j + 22) = j < 7 ? x2 : v_xor(x2, X(y, 1, j - 7));
  }
}

OUTLINE void transform_inverse(vec x[128], const vec y[128]) {
  UNROLL
  for (int j = 0; j < 32; j++) {
    const vec y3 = X(y, 3, j), y2 = v_xor(X(y, 2, j + 22), y3);
    X(x, 0, j - 13) = v_xor(v_xor(X(y, 0, j + 5), y3), X(y, 1, j));
    X(x, 2, j - 3) = j < 7 ? y2 : v_xor(y2, X(y, 1, j - 7));
  }
  UNROLL
  for (int j = 0; j < 32; j++) {
    const vec x2 = X(x, 2, j - 3), y3 = v_xor(X(y, 3, j + 7), x2);
    X(x, 1, j) = v_xor(v_xor(X(y, 1, j + 1), x2), X(x, 0, j - 13));
    X(x, 3, j) = j < 3 ? y3 : v_xor(y3, X(x, 0, j - 13 - 3));
  }
}

INLINE void add_key(vec to[128], const vec from[128], int round) {
  xor_wide(to, from, round_keys[round]);
  mark_state(round, "key", SLICES_FROM_0, to);
}

INLINE void substitute(int round, bool inverse) {
  substitute_all(other, other, round % 8, inverse, 0);
  mark_state(round, "sbox", SLICES_FROM_0, other);
}

static void encrypt(void) {
  for (int round = 0;; round++) {
    add_key(other, state, round);
    substitute(round, false);
    if (round == ROUNDS - 1) break;
    transform(state, other);
    mark_state(round, "linear", SLICES_FROM_0, state);
  }
  add_key(state, other, ROUNDS);
}

static void decrypt(void) {
  add_key(other, state, ROUNDS);
  for (int round = ROUNDS - 1;; round--) {
    substitute(round, true);
    add_key(state, other, round);
    if (round == 0) break;
    transform_inverse(other, state);
    mark_state(round - 1, "linear", SLICES_FROM_0, other);
  }
}

KERNEL(bitslice_128) = {128, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
