// Piccolo on 16 blocks, with its round permutation (Matsuda and Moriai, 2012, sections 4.1 to 4.3).
//
//     block[4] pair[1] side[1] nibble[2] bit[2] -> register(side bit) position(pair nibble block)
//
// Only half of the block goes through F in a round, so that half has registers of its own, and both
// F functions run at once. The permutation is a shuffle of each register: compare bitslice16.c.
#include "planes16.h"

static void expand_keys(void) {
  schedule((const order[4]){TRUE_ORDER, TRUE_ORDER, TRUE_ORDER, TRUE_ORDER});
}

INLINE void run(bool inverse) {
  const vec next_nibble = v_constant(NEXT_NIBBLE);
  vec r[8];
  copy_registers(r, state, 8);
  whiten(r, inverse, &IN_ORDER);
  for (int round = round_at(inverse), final = round_at(!inverse);; round += inverse ? -1 : 1) {
    feistel(r, round, &IN_ORDER, TRUE_ORDER, TRUE_ORDER, next_nibble, false);
    if (round == final) break;
    UNROLL
    for (int bit = 0; bit < 4; bit++) permute_pairs(&r[bit], &r[4 + bit], inverse);
    mark_state(round - inverse, "permutation", IN_ORDER, r);
  }
  whiten(r, !inverse, &IN_ORDER);
  copy_registers(state, r, 8);
}

static void encrypt(void) { run(false); }
static void decrypt(void) { run(true); }
static void pack(const uint8_t *blocks) { pack_sides(blocks); }
static void unpack(uint8_t *blocks) { unpack_sides(blocks); }

KERNEL(bitslice_16_rp) = {16, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
