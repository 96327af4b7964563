// The permutation, for any kernel that has defined `state`, its LANES, and these on a state:
//
//     load, store    all of it, from or to STATE_BYTES a lane
//     add_constant   XORs a constant into one word of every lane
//     substitute     the S-box layer of a round, or its inverse
//     diffuse        the linear layer of a round, or its inverse
//     mark_words     its marker
#pragma once

INLINE void add_round_constant(state *s, int round) {
  add_constant(s, 2, round_constant(round));
  mark_words(round, "constant", s);
}

INLINE void run_round(state *s, int round) {
  add_round_constant(s, round);
  substitute(s, round, false);
  diffuse(s, round, false);
}

// The last so many rounds: p12 or p8. A tuned kernel has a way of its own.
INLINE void permute(state *s, int rounds);
#ifndef OWN_PERMUTE
INLINE void permute(state *s, int rounds) {
  for (int round = ROUNDS - rounds; round < ROUNDS; round++) run_round(s, round);
}
#endif

// Between calls. Within one, the state is a local variable, which can live in registers.
static state kept;

static void encrypt(void) {
  state s = kept;
  permute(&s, ROUNDS);
  kept = s;
}

// Ascon's modes never run the permutation backwards, and it is not made to be quick that way.
static void decrypt(void) {
  for (int round = ROUNDS - 1; round >= 0; round--) {
    diffuse(&kept, round, true);
    substitute(&kept, round, true);
    add_round_constant(&kept, round);
  }
}

static void pack(const uint8_t *blocks) { load(&kept, blocks); }
static void unpack(uint8_t *blocks) { store(blocks, &kept); }

static void pack_keys(const uint8_t *keys) { (void)keys; }
static void expand_keys(void) {}
