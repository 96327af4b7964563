// Ascon on 128 states, tuned for speed. Read bitslice128.c first: the layout is the same.
//
// There each layer loads and stores the whole state. Here one round's linear layer goes straight
// into the next round's S-boxes, so the state is stored half as often.
#include "circuits/ascon-sbox-without-andnots.h"

#define CIRCUIT ascon_sbox_without_andnots
#include "slices.h"

#include "messages.h"

// A block of each message is sliced where it lies, and unsliced to where it belongs.
OUTLINE void exchange_word(vec x[64], const uint8_t *in, uint8_t *out, const batch *b) {
  vec given[64], made[64];
  slice_128(given, in, in_stride(b), 8);
  if (b->opening) {
    UNROLL
    for (int j = 0; j < 64; j++) made[j] = v_xor(x[j], given[j]), x[j] = given[j];
  } else {
    UNROLL
    for (int j = 0; j < 64; j++) made[j] = x[j] = v_xor(x[j], given[j]);
  }
  unslice_128(out, made, out_stride(b), 8);
}

INLINE void exchange_in_place(state *s, const batch *b, int at) {
  for (int i = 0; i < 2; i++) exchange_word(s->x[i], b->in + at + 8 * i, b->out + at + 8 * i, b);
}

#define OWN_EXCHANGE exchange_in_place
#define OWN_PERMUTE
#include "aead.h"

// From after the S-boxes of the round before to after those of this one.
OUTLINE void diffuse_and_substitute(state *to, const state *from, int round) {
  UNROLL
  for (int j = 0; j < 64; j++) {
    vec column[WORDS];
    UNROLL
    for (int i = 0; i < WORDS; i++) column[WORDS - 1 - i] = diffused(from->x[i], i, j, 0);
    if (j < 8) column[2] = v_xor(column[2], v_fill(round_constant(round) >> j));
    CIRCUIT(column, column);
    UNROLL
    for (int i = 0; i < WORDS; i++) to->x[i][slice_of(j)] = column[WORDS - 1 - i];
  }
  mark_words(round, "linear+constant+sbox", to);
}

// The last linear layer looks for its input in `other`.
OUTLINE void run_rounds(state *s, int rounds) {
  static state spare;
  int round = ROUNDS - rounds;
  add_round_constant(s, round);
  substitute_columns(&spare, s, false);
  mark_words(round, "sbox", &spare);
  while (++round < ROUNDS)
    diffuse_and_substitute(round % 2 ? &other : &spare, round % 2 ? &spare : &other, round);
  diffuse(s, ROUNDS - 1, false);
}

INLINE void permute(state *s, int rounds) { run_rounds(s, rounds); }

ASCON_KERNEL(bitslice_128_tuned);
