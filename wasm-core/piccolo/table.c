// Piccolo by tables (Benadjila et al., 2013, section 2.4): one block in one word.
//
//     bit[6] -> position[6]
//
// F has two S-box layers, so it takes two look-ups in a row for each byte: one for S-box and
// matrix, and one for the second S-box, which also puts the byte where it is XORed in. The
// addresses depend on key and data, so this is not constant-time.
#include "../core/tables.h"
#include "piccolo.h"

#define PAIR(side, about) {"~pair[1] bit[4] -> register() position(~pair " side " bit)", about}
LAYOUT AT_X0_X2 = PAIR("1", "The two words stand where X0 and X2 do.");
LAYOUT AT_X1_X3 = PAIR("0", "The two words stand where X1 and X3 do, ready to be XORed in.");
LAYOUT KEY = {"~word[3] bit[4] -> register(word) position(0 0 bit)",
              "A word of the key in each register: the key schedule only picks among them."};

// Where the four bytes of X1 and X3 are.
static const int BYTE_SHIFTS[4] = {40, 32, 8, 0};

static uint64_t sbox_and_mix[4][256], sbox_again[4][256];
static word key[8], round_keys[MOST_ROUNDS], whitening_keys[2], state;

OUTLINE void fill_f_tables(void) {
  for (int i = 0; i < 4; i++) {
    for (int byte = 0; byte < 256; byte++) {
      const int both = SBOX[byte >> 4] << 4 | SBOX[byte & 15], shift = BYTE_SHIFTS[i];
      sbox_and_mix[i][byte] = (uint64_t)gf16_mix(MIX, (uint16_t)(both << shift % 16))
                              << (shift - shift % 16);
      sbox_again[i][byte] = (uint64_t)both << shift;
    }
  }
}

static void pack_keys(const uint8_t *keys) {
  for (int i = 0; i < key_words(); i += 4) {
    const word four = w_load(keys + 2 * i, HIGH_BYTE_FIRST);
    UNROLL
    for (int j = 0; j < 4; j++) key[i + j] = w_mask(w_shr(four, 48 - 16 * j), 0xffff);
  }
  mark_key(KEY, key);
}

INLINE word two_key_words(int left, int right) { return w_or(w_shl(key[left], 32), key[right]); }

static void expand_keys(void) {
  static bool ready;
  if (!ready) fill_f_tables();
  ready = true;
  for (int end = 0; end < 2; end++) {
    const word pair = w_shl(two_key_words(whitening_left(end), whitening_right(end)), 16);
    whitening_keys[end] =
        w_or(w_mask(pair, 0xff000000ff000000), w_rotl(w_mask(pair, 0x00ff000000ff0000), 32));
    mark_whitening_key(end, AT_X0_X2, &whitening_keys[end]);
  }
  const recipe *r = recipes();
  for (int round = 0; round <= last_round(); round++, r++) {
    const uint64_t constant = (uint64_t)(r->constant >> 16) << 32 | (r->constant & 0xffff);
    round_keys[round] = w_xor(two_key_words(r->left, r->right), w_constant(constant));
    mark_round_key(round, AT_X1_X3, &round_keys[round]);
  }
}

// Looks up the four bytes of x that have these numbers, counting from the left.
INLINE word look_up_bytes(uint64_t tables[4][256], word x, const int bytes[4]) {
  word parts[4];
  UNROLL
  for (int i = 0; i < 4; i++) {
    const int shift = 56 - 8 * bytes[i];
    parts[i] = w_look_up(tables[i], 256, w_mask(shift ? w_shr(x, shift) : x, 0xff));
  }
  return w_xor(w_xor(parts[0], parts[1]), w_xor(parts[2], parts[3]));
}

// X0 and X2; X1 and X3; and the bytes that the permutation, or its inverse, makes X0 and X2.
static const int EVEN[4] = {0, 1, 4, 5}, ODD[4] = {2, 3, 6, 7};
static const int BECOMING_EVEN[2][4] = {{2, 7, 6, 3}, {6, 3, 2, 7}};

// F takes its input from the state before the permutation, so that it need not wait for that.
INLINE word feistel(word x, int round, word source, const int bytes[4]) {
  const word keyed = w_xor(x, round_keys[round]);
  mark_state(round, "key", ONE_WORD, &keyed);
  word f = look_up_bytes(sbox_and_mix, source, bytes);
  mark_f(round, "sbox+mix", AT_X1_X3, &f);
  f = look_up_bytes(sbox_again, f, ODD);
  mark_f(round, "sbox-again", AT_X1_X3, &f);
  x = w_xor(keyed, f);
  mark_state(round, "feistel", ONE_WORD, &x);
  return x;
}

// The high byte of every word moves one word to the left, and the low byte one to the right.
INLINE word permute(word x, int round, int left) {
  x = w_or(w_rotl(w_mask(x, 0xff00ff00ff00ff00), left),
           w_rotl(w_mask(x, 0x00ff00ff00ff00ff), 64 - left));
  mark_state(round, "permutation", ONE_WORD, &x);
  return x;
}

INLINE word whiten(word x, int end) {
  x = w_xor(x, whitening_keys[end]);
  mark_state(round_at(end), "whitening", ONE_WORD, &x);
  return x;
}

static void encrypt(void) {
  word x = whiten(state, 0);
  x = feistel(x, 0, x, EVEN);
  for (int round = 1, last = last_round(); round <= last; round++)
    x = feistel(permute(x, round - 1, 16), round, x, BECOMING_EVEN[0]);
  state = whiten(x, 1);
}

static void decrypt(void) {
  word x = whiten(state, 1);
  x = feistel(x, last_round(), x, EVEN);
  for (int round = last_round() - 1; round >= 0; round--)
    x = feistel(permute(x, round, 48), round, x, BECOMING_EVEN[1]);
  state = whiten(x, 0);
}

static void pack(const uint8_t *block) { state = load_block(block); }
static void unpack(uint8_t *block) { store_block(block, state); }

KERNEL(table_8) = {1, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
