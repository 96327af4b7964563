// Piccolo on 128 blocks, one register for each bit of the state.
//
//     block[7] bit[6] -> register(bit) position(block)
//
// The round permutation renames bytes, and F is one circuit: four S-boxes, the XORs of the matrix,
// and four S-boxes again.
#include "../core/renaming.h"
#include "circuits/piccolo-mix.h"
#include "circuits/piccolo-sbox.h"
#include "key_slices.h"

static vec input[64], output[64];

static void expand_keys(void) { schedule(0, &SLICES_FROM_0); }

// Half a round, on the bytes of X0 and X1 (pair 1) or of X2 and X3 (pair 0).
OUTLINE void feistel(const vec *high, const vec *low, vec *other_high, vec *other_low, int round,
                     int pair) {
  const vec *k = round_keys[round] + 16 * pair;
  mark_state(round, "key", SLICES, high, .count = 8, .first = 32 * pair + 24);
  mark_state(round, "key", SLICES, low, .count = 8, .first = 32 * pair + 16);
  vec f[16];
  UNROLL
  for (int i = 0; i < 16; i += 4) {
    copy_registers(f + i, (i < 8 ? low : high) + i % 8, 4);
    piccolo_sbox(f + i, f + i);
  }
  mark_f(round, "sbox", SLICES_FROM_0, f, .count = 16, .first = 16 * pair);
  piccolo_mix(f, f);
  mark_f(round, "mix", SLICES_FROM_0, f, .count = 16, .first = 16 * pair);
  UNROLL
  for (int i = 0; i < 16; i += 4) {
    vec x[4], *other = (i < 8 ? other_low : other_high) + i % 8;
    piccolo_sbox(f + i, f + i);
    mark_f(round, "sbox-again", SLICES_FROM_0, f + i, .count = 4, .first = 16 * pair + i);
    UNROLL
    for (int bit = 0; bit < 4; bit++) x[bit] = v_xor(other[bit], k[i + bit]);
    mark_state(round, "key", SLICES, x, .count = 4, .first = 32 * pair + i);
    UNROLL
    for (int bit = 0; bit < 4; bit++) other[bit] = v_xor(x[bit], f[i + bit]);
    mark_state(round, "feistel", SLICES, other, .count = 4, .first = 32 * pair + i);
  }
}

INLINE void run(bool inverse) {
  vec *byte[8];
  whiten(input, inverse);
  name_pieces(byte, 8, input);
  for (int round = round_at(inverse), final = round_at(!inverse);; round += inverse ? -1 : 1) {
    feistel(byte[0], byte[1], byte[2], byte[3], round, 1);
    feistel(byte[4], byte[5], byte[6], byte[7], round, 0);
    mark_pieces(round, "feistel", byte, 8);
    if (round == final) break;
    rename_pieces(byte, 8, PERMUTATION, inverse);
    mark_pieces(round - inverse, "permutation", byte, 8);
  }
  collect_pieces(output, byte, 8);
  whiten(output, !inverse);
}

static void encrypt(void) { run(false); }
static void decrypt(void) { run(true); }
static void pack(const uint8_t *blocks) { slice_128(input, blocks, 8, 8); }
static void unpack(uint8_t *blocks) { unslice_128(blocks, output, 8, 8); }

KERNEL(bitslice_128) = {128, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
