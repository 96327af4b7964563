// Piccolo on 16 blocks, with its round permutation removed (Matsuda and Moriai, 2012, section 4.3).
//
//     block[4] pair[1] side[1] nibble[2] bit[2] -> register(side bit) position(pair' nibble block)
//
// The two sides only exchange names, and their bytes are left lying in the wrong halves: pair'
// differs from pair in a way that repeats every four rounds. The S-box does not care, the round
// keys are laid out to match, and the matrix, which shuffles anyway, uses other shuffles in odd
// rounds.
#include "planes16.h"

LAYOUT DRIFTED[4] = {
    SIDES("pair", "Every fourth round, all bytes are where the specification has them."),
    SIDES(
        "pair^nibble1^side",
        "No permutation was done: the low bytes of X0 and X2, and the high bytes of X1 and X3, lie in the other half."),
    SIDES("~pair", "Two permutations were left out: every word lies in the other half."),
    SIDES(
        "~pair^nibble1^side",
        "Three permutations were left out: the high bytes of X0 and X2, and the low bytes of X1 and X3, lie in the other half.")};
static const order EVEN_SIDE[4] = {TRUE_ORDER, LOW_SWAPPED, WORDS_SWAPPED, HIGH_SWAPPED};
static const order ODD_SIDE[4] = {TRUE_ORDER, HIGH_SWAPPED, WORDS_SWAPPED, LOW_SWAPPED};

// Undo the swap of one side, rotate each word by a nibble, and do the swap of the other side.
static const uint8_t NEXT_NIBBLE_CROSSING[16] = NIBBLES(5, 2, 7, 0, 1, 6, 3, 4);

static void expand_keys(void) { schedule(ODD_SIDE); }

INLINE void drifted_feistel(vec r[8], int round, vec next_nibble, bool odd) {
  feistel(r, round, &DRIFTED[round % 4], EVEN_SIDE[round % 4], ODD_SIDE[round % 4], next_nibble,
          odd);
}

INLINE void rename_sides(vec r[8], int round, bool inverse) {
  vec old[8];
  copy_registers(old, r, 8);
  UNROLL
  for (int i = 0; i < 8; i++) r[i] = old[i ^ 4];
  mark_state(round - inverse, "permutation", DRIFTED[(inverse ? round - 1 : round + 1) % 4], r);
}

INLINE void run(bool inverse) {
  const vec next_nibble = v_constant(NEXT_NIBBLE), crossing = v_constant(NEXT_NIBBLE_CROSSING);
  const int step = inverse ? -1 : 1, first = round_at(inverse), final = round_at(!inverse);
  vec r[8];
  copy_registers(r, state, 8);
  whiten(r, inverse, &DRIFTED[first % 4]);
  for (int round = first;; round += 2 * step) {
    drifted_feistel(r, round, next_nibble, false);
    if (round == final) break;
    rename_sides(r, round, inverse);
    drifted_feistel(r, round + step, crossing, true);
    rename_sides(r, round + step, inverse);
  }
  whiten(r, !inverse, &DRIFTED[final % 4]);
  copy_registers(state, r, 8);
}

static void encrypt(void) { run(false); }
static void decrypt(void) { run(true); }

// Piccolo-128 has 30 permutations, so its ciphertext lies with the words swapped.
INLINE bool ciphertext_drifted(void) { return last_round() % 4 != 0; }

static void pack(const uint8_t *blocks) {
  pack_sides(blocks);
  if (!job.decrypting || !ciphertext_drifted()) return;
  UNROLL
  for (int i = 0; i < 8; i++) state[i] = swap_words(state[i]);
  mark_stage(DRIFTED[2], state);
}

static void unpack(uint8_t *blocks) {
  if (!job.decrypting && ciphertext_drifted()) {
    UNROLL
    for (int i = 0; i < 8; i++) state[i] = swap_words(state[i]);
    mark_stage(IN_ORDER, state);
  }
  unpack_sides(blocks);
}

KERNEL(bitslice_16) = {16, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
