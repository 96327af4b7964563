// Ascon in five 64-bit words, tuned for speed. Read word.c first: the layout is the same.
//
// Wasm has no andnot on words, and V8 does not make one of an AND and a NOT. So the S-box here is
// another circuit, with one NOT in place of six (10 % faster). And the rounds are unrolled (8 %).
#include "circuits/ascon-sbox-without-andnots.word.h"

#define CIRCUIT ascon_sbox_without_andnots_word
#include "words.h"

#define OWN_PERMUTE
#include "aead.h"

INLINE void permute(state *s, int rounds) {
  UNROLL
  for (int round = ROUNDS - rounds; round < ROUNDS; round++) run_round(s, round);
}

ASCON_KERNEL(word_tuned);
