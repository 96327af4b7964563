// A state of 64 slices whose pieces (bytes or nibbles) stay where they are in memory, while a list
// of pointers says which is which. A permutation of the pieces then moves only pointers, and a
// Feistel round stores only the half that it changes.
#pragma once
#include "slices.h"

// at[i] points to the lowest slice of piece i, counting from the left.
INLINE void name_pieces(vec *at[], int pieces, vec slices[64]) {
  UNROLL
  for (int i = 0; i < pieces; i++) at[i] = slices + 64 / pieces * (pieces - 1 - i);
}

// The new piece i is the old piece from[i]; or, if `inverse`, the other way round.
INLINE void rename_pieces(vec *at[], int pieces, const uint8_t from[], bool inverse) {
  vec *old[16];
  UNROLL
  for (int i = 0; i < pieces; i++) old[i] = at[i];
  UNROLL
  for (int i = 0; i < pieces; i++) {
    if (inverse)
      at[from[i]] = old[i];
    else
      at[i] = old[from[i]];
  }
}

// Copies the pieces into their true order, for unpacking.
INLINE void collect_pieces(vec slices[64], vec *const at[], int pieces) {
  UNROLL
  for (int i = 0; i < pieces; i++)
    copy_registers(slices + 64 / pieces * (pieces - 1 - i), at[i], 64 / pieces);
}

#define mark_piece(round, layers, at, pieces, i)                                                   \
  mark_state(round, layers, SLICES, (at)[i], .count = 64 / (pieces),                               \
             .first = 64 / (pieces) * ((pieces) - 1 - (i)))
#define mark_pieces(round, layers, at, pieces)                                                     \
  for (int piece = 0; piece < (pieces); piece++) mark_piece(round, layers, at, pieces, piece)
