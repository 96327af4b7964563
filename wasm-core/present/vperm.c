// PRESENT by vector permutes (Benadjila et al., 2013, section 3.4): two blocks in one register.
//
//     block[1] nibble[4] bit[2] -> position(nibble block bit)
//
// A 4-bit S-box is a table of 16 bytes, which fits in a register: a swizzle is 16 look-ups that
// never touch memory. The price is the permutation, which has to move single bits.
#include "../core/nibble_pairs.h"
#include "key_bytes.h"

LAYOUT KEY = {"block[1] half[1] nibble[4] bit[2] -> register(~half) position(~nibble block bit)",
              BOTH_ENDS, both_ends};

static vec key[2], round_keys[LAST_KEY + 1], state;

static void pack_keys(const uint8_t *keys) {
  const uint8_t *second = keys + job.key_bytes;
  key[0] = pack_pair(keys, second);
  key[1] = pack_pair(second - 8, second + job.key_bytes - 8);
  mark_key(KEY, key);
}

// The top three bits of each nibble from the bottom three of a, and its bottom bit from b's top.
INLINE vec shift_one_bit(vec a, vec b) {
  const vec bottom = v_splat8(0x11);
  return v_or(v_andnot(v_shl16(a, 1), bottom), v_and(v_shr16(b, 3), bottom));
}

INLINE vec add_nibble(vec x, int byte, int nibble) {
  return v_xor(x, v_and(v_splat8(0x11 * nibble), only_byte(byte)));
}

static void expand_keys(void) {
  const pair_table sbox = load_pair_table(SBOX);
  key_ends k = {key[0], key[1]};
  for (int round = 1;; round++) {
    round_keys[round] = k.first;
    mark_round_key(round, NIBBLE_PAIRS, &k.first);
    if (round == LAST_KEY) break;
    const key_ends a = rotate_15_nibbles(k), b = rotate_16_nibbles(k);
    k = (key_ends){shift_one_bit(a.first, b.first), shift_one_bit(a.last, b.last)};
    k.first = with_substituted(k.first, look_up_pairs(&sbox, k.first));
    k.first = add_nibble(k.first, 15, (int)counter_in_first(round));
    k.last = add_nibble(k.last, counter_byte(), counter_nibble(round));
  }
}

// The permutation is two transposes of 4 x 4, each its own inverse: one of the bits in every four
// nibbles, and one of the 16 nibbles.
typedef struct {
  vec far, near, nibbles;
} transposes;

INLINE transposes load_transposes(void) {
  // Nibbles count from the left and bits from the right, so the bits that move up are those where
  // both numbers have a 0: bits 0 and 1 of the first two nibbles, bits 0 and 2 of every other one.
  return (transposes){v_splat32(0x00003333), v_splat16(0x0055), v_constant(NIBBLES_TRANSPOSED)};
}

INLINE vec transpose_bits(const transposes *t, vec x) {
  x = swap_within(x, t->far, 16 + 2);    // nibble1 <-> bit1
  return swap_within(x, t->near, 8 + 1); // nibble0 <-> bit0
}

static void encrypt(void) {
  const pair_table sbox = load_pair_table(SBOX);
  const transposes t = load_transposes();
  vec x = state;
  for (int round = 1; round <= ROUNDS; round++) {
    x = v_xor(x, round_keys[round]);
    mark_state(round, "key", NIBBLE_PAIRS, &x);
    x = look_up_pairs(&sbox, x);
    mark_state(round, "sbox", NIBBLE_PAIRS, &x);
    x = v_permute(transpose_bits(&t, x), t.nibbles);
    mark_state(round, "permutation", NIBBLE_PAIRS, &x);
  }
  state = v_xor(x, round_keys[LAST_KEY]);
  mark_state(LAST_KEY, "key", NIBBLE_PAIRS, &state);
}

static void decrypt(void) {
  const pair_table sbox_inverse = load_pair_table(SBOX_INVERSE);
  const transposes t = load_transposes();
  vec x = v_xor(state, round_keys[LAST_KEY]);
  mark_state(LAST_KEY, "key", NIBBLE_PAIRS, &x);
  for (int round = ROUNDS; round >= 1; round--) {
    x = transpose_bits(&t, v_permute(x, t.nibbles));
    mark_state(round, "permutation", NIBBLE_PAIRS, &x);
    x = look_up_pairs(&sbox_inverse, x);
    mark_state(round, "sbox", NIBBLE_PAIRS, &x);
    x = v_xor(x, round_keys[round]);
    mark_state(round, "key", NIBBLE_PAIRS, &x);
  }
  state = x;
}

static void pack(const uint8_t *blocks) { state = pack_pair(blocks, blocks + 8); }
static void unpack(uint8_t *blocks) { unpack_pair(blocks, state); }

KERNEL(vperm_2) = {2, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
