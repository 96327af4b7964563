// The state in 320 slices, and its layers. The including file names the S-box's CIRCUIT.
#pragma once
#include "../core/slices.h"
#include "ascon.h"
#include "circuits/ascon-sbox-inverse.h"

static const slicing FIVE_WORDS = SLICING("~word[3] ", "word ", "word");

enum { LANES = 128 };
typedef struct {
  vec x[WORDS][64];
} state;

// Between a round's two layers.
static state other;

// Slicing reads a word as big-endian, so bit j of Ascon's is in this slice.
INLINE int slice_of(int j) { return j % 64 ^ 56; }

#define mark_words(round, layer, s)                                                                \
  mark_state(ROUND_IN_RUN(round), layer, FIVE_WORDS.sliced, (s)->x)

INLINE void add_constant(state *s, int i, uint64_t constant) {
  for (; constant; constant &= constant - 1) {
    vec *slice = &s->x[i][slice_of(__builtin_ctzll(constant))];
    *slice = v_not(*slice);
  }
}

INLINE void substitute_columns(state *to, const state *from, bool inverse) {
  for (int j = 0; j < 64; j += 8) { // V8 checks for interrupts on every turn of a loop
    const vec *in = opaque(from->x[0] + j);
    vec *out = opaque_slices(to->x[0] + j);
    UNROLL
    for (int k = 0; k < 8; k++) {
      vec column[WORDS]; // the circuit counts bits from the bottom, and word 0 has the top one
      UNROLL
      for (int i = 0; i < WORDS; i++) column[WORDS - 1 - i] = in[64 * i + k];
      if (inverse)
        ascon_sbox_inverse(column, column);
      else
        CIRCUIT(column, column);
      UNROLL
      for (int i = 0; i < WORDS; i++) out[64 * i + k] = column[WORDS - 1 - i];
    }
  }
}

OUTLINE void substitute(state *s, int round, bool inverse) {
  if (inverse)
    substitute_columns(s, s, true);
  else
    substitute_columns(&other, s, false);
  mark_words(round, "sbox", inverse ? s : &other);
}

INLINE vec diffused(const vec x[64], int i, int j, int doubled) {
  const vec once = v_xor(x[slice_of(j)], x[slice_of(j + rotation(i, 0, doubled))]);
  return v_xor(once, x[slice_of(j + rotation(i, 1, doubled))]);
}

OUTLINE void diffuse(state *s, int round, bool inverse) {
  if (inverse) {
    for (int doubled = 0; doubled < DOUBLINGS; doubled++) {
      other = *s;
      for (int i = 0; i < WORDS; i++)
        for (int j = 0; j < 64; j++) s->x[i][slice_of(j)] = diffused(other.x[i], i, j, doubled);
    }
  } else {
    UNROLL
    for (int i = 0; i < WORDS; i++) {
      const vec *x = opaque(other.x[i]);
      vec *y = opaque_slices(s->x[i]);
      UNROLL
      for (int j = 0; j < 64; j++) y[slice_of(j)] = diffused(x, i, j, 0);
    }
  }
  mark_words(round, "linear", s);
}

OUTLINE void load(state *s, const uint8_t *from) {
  for (int i = 0; i < WORDS; i++) slice_word(s->x[i], from + 8 * i, STATE_BYTES, 8, &FIVE_WORDS, i);
}

OUTLINE void store(uint8_t *to, state *s) {
  for (int i = 0; i < WORDS; i++) unslice_word(to + 8 * i, s->x[i], STATE_BYTES, 8, &FIVE_WORDS, i);
}

OUTLINE void add_word(state *s, int i, const uint8_t *from) {
  vec slices[64];
  slice_128(slices, from, RATE, 8);
  xor_registers(opaque_slices(s->x[i]), slices, 64);
}

OUTLINE void read_word(uint8_t *to, const state *s, int i) {
  vec slices[64];
  copy_registers(slices, opaque(s->x[i]), 64);
  unslice_128(to, slices, RATE, 8);
}
