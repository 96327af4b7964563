// Piccolo on 128 blocks, tuned for speed. Read bitslice128.c first: the layout is the same, and F
// comes from tuned.generator.ts.
#include "../core/renaming.h"
#include "generated/piccolo/tuned.h"
#include "key_slices.h"

MASKED_SLICES(MASKED_KEY, KEY_MASK);

static vec input[64 + 32], *output;

static void expand_keys(void) { schedule(KEY_MASK, &MASKED_KEY); }

INLINE void run(bool inverse) {
  vec *byte[8];
  whiten(input, inverse);
  name_pieces(byte, 8, input);
  for (int round = round_at(inverse), final = round_at(!inverse);; round += inverse ? -1 : 1) {
    feistel(byte[0], byte[1], byte[2], byte[3], round_keys[round] + 16);
    feistel(byte[4], byte[5], byte[6], byte[7], round_keys[round]);
    mark_pieces(round, "key+feistel", byte, 8);
    if (round == final) break;
    rename_pieces(byte, 8, PERMUTATION, inverse);
    mark_pieces(round - inverse, "permutation", byte, 8);
  }
  // Piccolo-80's 24 permutations bring every byte back. Piccolo-128's 30 leave the halves
  // exchanged, and a copy of the lower one above the upper puts that right.
  output = last_round() % 4 ? input + 32 : input;
  if (output != input) copy_registers(input + 64, input, 32);
  whiten(output, !inverse);
}

static void encrypt(void) { run(false); }
static void decrypt(void) { run(true); }
static void pack(const uint8_t *blocks) { slice_128(input, blocks, 8, 8); }
static void unpack(uint8_t *blocks) { unslice_128(blocks, output, 8, 8); }

KERNEL(bitslice_128_tuned) = {128,     pack_keys, expand_keys, pack,
                              encrypt, decrypt,   unpack,      .slices = input};
