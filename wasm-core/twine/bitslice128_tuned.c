// TWINE on 128 blocks, tuned for speed. Read bitslice128.c first: a register is still one bit.
//
// Sixteen pointers would spill, so nibbles are renamed in another way. Three arrays take turns to
// hold the even nibbles of the round before, of this round and of the next; a round's odd nibbles
// are just the even ones before them. The rounds come from tuned.generator.ts.
#include "../core/renaming.h"
#include "generated/twine/tuned.h"
#include "key_slices.h"

MASKED_SLICES(MASKED_KEY, KEY_MASK);

static vec state[64], halves[3][32];

static void expand_keys(void) { schedule(KEY_MASK, &MASKED_KEY); }

INLINE void name_evens(vec *nibble[16], vec half[32]) {
  UNROLL
  for (int i = 0; i < 16; i++) nibble[i] = half + 28 - 4 * (i / 2);
}

// Points to all 16 nibbles, as they are between a round's XORs and its shuffle, or after that. Each
// array is in the order that its nibbles have while they are even.
INLINE void find_nibbles(vec *nibble[16], vec *even, vec *next, bool inverse, bool shuffled) {
  vec *becoming_odd[16];
  name_evens(nibble, shuffled ? next : even);
  name_evens(becoming_odd, shuffled ? even : next);
  rename_pieces(becoming_odd, 16, SHUFFLE_FROM, inverse == shuffled);
  UNROLL
  for (int i = 1; i < 16; i += 2) nibble[i] = becoming_odd[i];
}

INLINE void run(bool inverse) {
  vec *before = halves[0], *even = halves[1], *next = halves[2], *nibble[16];
  find_nibbles(nibble, before, even, inverse, true);
  UNROLL
  for (int i = 0; i < 16; i++) copy_registers(nibble[i], state + nibble_slice(i), 4);
  for (int round = inverse ? ROUNDS : 1;; round += inverse ? -1 : 1) {
    if (inverse)
      decrypt_round(next, even, before, round_keys[round]);
    else
      encrypt_round(next, even, before, round_keys[round]);
    find_nibbles(nibble, even, next, inverse, false);
    mark_pieces(round, "feistel", nibble, 16);
    if (round == (inverse ? 1 : ROUNDS)) break;
    find_nibbles(nibble, even, next, inverse, true);
    mark_pieces(round - inverse, "permutation", nibble, 16);
    vec *const spent = before;
    before = even, even = next, next = spent;
  }
  collect_pieces(state, nibble, 16);
}

static void encrypt(void) { run(false); }
static void decrypt(void) { run(true); }
static void pack(const uint8_t *blocks) { slice_128(state, blocks, 8, 8); }
static void unpack(uint8_t *blocks) { unslice_128(blocks, state, 8, 8); }

KERNEL(bitslice_128_tuned) = {128,     pack_keys, expand_keys, pack,
                              encrypt, decrypt,   unpack,      .slices = state};
