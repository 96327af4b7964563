// TWINE on 128 blocks, one register for each bit of the state.
//
//     block[7] bit[6] -> register(bit) position(block)
//
// The shuffle renames nibbles, and so does the key schedule's rotation. Compare vperm16.c, which
// has the same shape with a look-up in place of the circuit.
#include "../core/renaming.h"
#include "key_slices.h"

static vec input[64], output[64];

static void expand_keys(void) { schedule(0, &SLICES_FROM_0); }

INLINE void feistel(vec *const nibble[16], int round) {
  UNROLL
  for (int j = 0; j < 8; j++) {
    const int low = 28 - 4 * j;
    vec f[4];
    UNROLL
    for (int bit = 0; bit < 4; bit++)
      f[bit] = v_xor(nibble[2 * j][bit], round_keys[round][low + bit]);
    mark_f(round, "key", SLICES_FROM_0, f, .count = 4, .first = low);
    twine_sbox(f, f);
    mark_f(round, "sbox", SLICES_FROM_0, f, .count = 4, .first = low);
    xor_registers(nibble[2 * j + 1], f, 4);
    mark_piece(round, "feistel", nibble, 16, 2 * j);
    mark_piece(round, "feistel", nibble, 16, 2 * j + 1);
  }
}

INLINE void run(bool inverse) {
  vec *nibble[16];
  name_pieces(nibble, 16, input);
  for (int round = inverse ? ROUNDS : 1;; round += inverse ? -1 : 1) {
    feistel(nibble, round);
    if (round == (inverse ? 1 : ROUNDS)) break;
    rename_pieces(nibble, 16, SHUFFLE_FROM, inverse);
    mark_pieces(round - inverse, "permutation", nibble, 16);
  }
  collect_pieces(output, nibble, 16);
}

static void encrypt(void) { run(false); }
static void decrypt(void) { run(true); }
static void pack(const uint8_t *blocks) { slice_128(input, blocks, 8, 8); }
static void unpack(uint8_t *blocks) { unslice_128(blocks, output, 8, 8); }

KERNEL(bitslice_128) = {128, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
