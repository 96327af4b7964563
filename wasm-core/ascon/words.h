// The state in five 64-bit words, and its layers. The including file names the S-box's CIRCUIT.
#pragma once
#include "ascon.h"
#include "circuits/ascon-sbox-inverse.word.h"

LAYOUT FIVE_WORDS = {"~word[3] ~byte[3] bit[3] -> register(word) position(byte bit)",
                     "Five little-endian words: bit j of each is one S-box's input."};

enum { LANES = 1 };
typedef struct {
  word x[WORDS];
} state;

#define mark_words(round, layer, s) mark_state(ROUND_IN_RUN(round), layer, FIVE_WORDS, (s)->x)

INLINE void add_constant(state *s, int i, uint64_t constant) {
  s->x[i] = w_xor(s->x[i], w_constant(constant));
}

// The circuit counts bits from the bottom, and word 0 has a column's top bit.
INLINE void substitute(state *s, int round, bool inverse) {
  word column[WORDS] = {s->x[4], s->x[3], s->x[2], s->x[1], s->x[0]};
  if (inverse)
    ascon_sbox_inverse_word(column, column);
  else
    CIRCUIT(column, column);
  *s = (state){{column[4], column[3], column[2], column[1], column[0]}};
  mark_words(round, "sbox", s);
}

INLINE word rotated_right(word x, int by) { return w_rotl(x, -by & 63); }

INLINE void diffuse(state *s, int round, bool inverse) {
  for (int doubled = 0; doubled < (inverse ? DOUBLINGS : 1); doubled++) {
    UNROLL
    for (int i = 0; i < WORDS; i++) {
      const word once = w_xor(s->x[i], rotated_right(s->x[i], rotation(i, 0, doubled)));
      s->x[i] = w_xor(once, rotated_right(s->x[i], rotation(i, 1, doubled)));
    }
  }
  mark_words(round, "linear", s);
}

INLINE void load(state *s, const uint8_t *from) {
  UNROLL
  for (int i = 0; i < WORDS; i++) s->x[i] = w_load(from + 8 * i, LOW_BYTE_FIRST);
  mark_stage(FIVE_WORDS, s->x);
}

INLINE void read_word(uint8_t *to, const state *s, int i) { w_store(to, s->x[i], LOW_BYTE_FIRST); }

INLINE void store(uint8_t *to, const state *s) {
  UNROLL
  for (int i = 0; i < WORDS; i++) read_word(to + 8 * i, s, i);
  mark_stage(FIVE_WORDS, s->x);
}

INLINE void add_word(state *s, int i, const uint8_t *from) {
  s->x[i] = w_xor(s->x[i], w_load(from, LOW_BYTE_FIRST));
}
