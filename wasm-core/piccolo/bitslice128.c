// Piccolo on 128 blocks, one register for each bit of the state.
//
//     block[7] bit[6] -> register(bit) position(block)
//
// The round permutation renames bytes, and F is one circuit: four S-boxes, the XORs of the matrix,
// and four S-boxes again. The key schedule picks slices of the key, and inverts some.
#include "../core/renaming.h"
#include "circuits/piccolo-mix.h"
#include "circuits/piccolo-sbox.h"
#include "piccolo.h"

static vec key[128], round_keys[MOST_ROUNDS][32], whitening_keys[2][32], input[64], output[64];

static void pack_keys(const uint8_t *keys) {
  slice_keys(key, keys);
  mark_key(SLICES_FROM_0, key);
}

INLINE const vec *key_word(int i) { return key + 16 * (key_words() - 1 - i); }

static void expand_keys(void) {
  for (int end = 0; end < 2; end++) {
    const vec *left = key_word(whitening_left(end)), *right = key_word(whitening_right(end));
    const vec *bytes[4] = {left, right + 8, right, left + 8}; // from the last
    for (int i = 0; i < 4; i++) copy_registers(whitening_keys[end] + 8 * i, bytes[i], 8);
    mark_whitening_key(end, SLICES_FROM_0, whitening_keys[end]);
  }
  const recipe *r = recipes();
  for (int round = 0; round <= last_round(); round++, r++) {
    const vec *words[2] = {key_word(r->right), key_word(r->left)};
    const uint32_t constant = r->constant;
    UNROLL
    for (int i = 0; i < 32; i++)
      round_keys[round][i] = v_xor(words[i / 16][i % 16], v_fill(constant >> i));
    mark_round_key(round, SLICES_FROM_0, round_keys[round]);
  }
}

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

INLINE void whiten(vec slices[64], int end) {
  add_round_key(slices + 48, whitening_keys[end] + 16, 16);
  add_round_key(slices + 16, whitening_keys[end], 16);
  mark_state(round_at(end), "whitening", SLICES, slices);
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
