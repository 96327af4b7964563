// Serpent's rounds and key schedule, as its designers slice them: the S-box is a circuit on four
// 32-bit words, and does a block's 32 nibbles at once. The same code serves a word that holds one
// block's X0 and a vector that holds four blocks'. The including file says which, with
//
//     slice              the type of a register       SETS     how many groups of four it keeps
//     s_xor, s_shl, s_rotl, s_constant                WORDS    their layout
//     CIRCUIT(name)      the version of a circuit for that type
#pragma once
#include "sboxes.h"

static slice key[SETS][4], round_keys[ROUNDS + 1][SETS][4], state[SETS][4];

INLINE void transform(slice x[4]) {
  x[0] = s_rotl(x[0], 13);
  x[2] = s_rotl(x[2], 3);
  x[1] = s_rotl(s_xor(s_xor(x[1], x[2]), x[0]), 1);
  x[3] = s_rotl(s_xor(s_xor(x[3], x[2]), s_shl(x[0], 3)), 7);
  x[0] = s_rotl(s_xor(s_xor(x[0], x[1]), x[3]), 5);
  x[2] = s_rotl(s_xor(s_xor(x[2], s_shl(x[1], 7)), x[3]), 22);
}

INLINE void transform_inverse(slice x[4]) {
  x[2] = s_xor(s_rotl(x[2], 32 - 22), s_xor(x[3], s_shl(x[1], 7)));
  x[0] = s_xor(s_rotl(x[0], 32 - 5), s_xor(x[1], x[3]));
  x[3] = s_xor(s_xor(s_rotl(x[3], 32 - 7), x[2]), s_shl(x[0], 3));
  x[1] = s_xor(s_xor(s_rotl(x[1], 32 - 1), x[0]), x[2]);
  x[2] = s_rotl(x[2], 32 - 3);
  x[0] = s_rotl(x[0], 32 - 13);
}

static void expand_keys(void) {
  slice padded[SETS][8 + 4 * (ROUNDS + 1)];
  for (int set = 0; set < SETS; set++)
    for (int i = 0; i < 8; i++) padded[set][i] = i < 4 ? key[set][i] : s_constant(i == 4);
  for (int round = 0; round <= ROUNDS; round++) {
    for (int set = 0; set < SETS; set++) {
      slice *w = padded[set] + 8 + 4 * round;
      UNROLL
      for (int i = 0; i < 4; i++) {
        const slice older = s_xor(s_xor(w[i - 8], w[i - 5]),
                                  s_xor(w[i - 3], s_constant(GOLDEN_RATIO ^ (4 * round + i))));
        w[i] = s_rotl(s_xor(older, w[i - 1]), 11);
      }
      sbox(round_keys[round][set], w, key_sbox(round), false);
    }
    mark_round_key(round, WORDS, round_keys[round][0]);
  }
}

#define EACH_SET                                                                                   \
  UNROLL                                                                                           \
  for (int set = 0; set < SETS; set++)

INLINE void add_key(slice to[SETS][4], slice x[SETS][4], int round) {
  EACH_SET {
    UNROLL
    for (int i = 0; i < 4; i++) to[set][i] = s_xor(x[set][i], round_keys[round][set][i]);
  }
  mark_state(round, "key", WORDS, to[0]);
}

// Eight rounds are unrolled, one for each S-box.
static void encrypt(void) {
  slice x[SETS][4];
  add_key(x, state, 0);
  for (int first = 0; first < ROUNDS; first += 8) {
    UNROLL
    for (int number = 0; number < 8; number++) {
      const int round = first + number;
      EACH_SET { sbox(x[set], x[set], number, false); }
      mark_state(round, "sbox", WORDS, x[0]);
      if (round == ROUNDS - 1) break;
      EACH_SET { transform(x[set]); }
      mark_state(round, "linear", WORDS, x[0]);
      add_key(x, x, round + 1);
    }
  }
  add_key(state, x, ROUNDS);
}

static void decrypt(void) {
  slice x[SETS][4];
  add_key(x, state, ROUNDS);
  for (int first = ROUNDS - 8; first >= 0; first -= 8) {
    UNROLL
    for (int number = 7; number >= 0; number--) {
      const int round = first + number;
      EACH_SET { sbox(x[set], x[set], number, true); }
      mark_state(round, "sbox", WORDS, x[0]);
      if (round == 0) break;
      add_key(x, x, round);
      EACH_SET { transform_inverse(x[set]); }
      mark_state(round - 1, "linear", WORDS, x[0]);
    }
  }
  add_key(state, x, 0);
}
