// PRESENT by tables (Benadjila et al., 2013, section 2.3): one block in one word.
//
//     bit[6] -> position[6]
//
// The S-box layer and the permutation are one look-up for every m bits of the block. A larger m
// means fewer look-ups in larger tables: 2 KiB for m = 4, then 16 KiB, 160 KiB and 2 MiB.
// The addresses depend on key and data, so this is not constant-time.
#include "../core/tables.h"
#include "present.h"

static uint128_t unpermuted(uint128_t value, int round) {
  (void)round;
  return unpermute((uint64_t)value);
}

LAYOUT KEY = {"half[1] bit[6] -> register(~half) position(bit)", BOTH_ENDS, both_ends};
LAYOUT AHEAD = {
    WHOLE_WORD,
    "A table can only put the permutation after the S-box, so it is undone early, on the round key too.",
    unpermuted};

static word key[2], round_keys[LAST_KEY + 1], state;
// Single layers, with m = 4: for the key schedule, and for the two ends of decryption.
static tables sbox_only = TABLES(4), unsbox_only = TABLES(4), unpermute_only = TABLES(4);

static void pack_keys(const uint8_t *keys) {
  key[0] = w_load(keys, HIGH_BYTE_FIRST);
  key[1] = w_load(keys + job.key_bytes - 8, HIGH_BYTE_FIRST);
  mark_key(KEY, key);
}

INLINE void update_key(word *first, word *last, int round) {
  word high = w_shl(*first, 61), low = w_shr(*first, 3);
  if (key_bits() == 80) {
    high = w_or(w_or(high, w_shl(w_mask(*last, 0xffff), 45)), w_shr(*first, 19));
  } else {
    high = w_or(high, w_shr(*last, 3));
    low = w_or(low, w_shl(*last, 61));
  }
  word substituted = w_mask(high, UINT64_MAX >> 4 * key_sboxes());
  for (int nibble = 16 - key_sboxes(); nibble < 16; nibble++) {
    const word index = w_mask(w_shr(high, 4 * nibble), 15);
    substituted = w_or(substituted, w_look_up(sbox_only.entries + 16 * nibble, 16, index));
  }
  *first = w_xor(substituted, w_constant(counter_in_first(round)));
  *last = w_xor(low, w_constant(counter_in_last(round)));
}

static void expand_keys(void) {
  need_tables(&sbox_only, SBOX, NULL);
  if (job.decrypting) {
    need_tables(&unsbox_only, SBOX_INVERSE, NULL);
    need_tables(&unpermute_only, NULL, unpermute);
  }
  word first = key[0], last = key[1];
  for (int round = 1; round <= LAST_KEY; round++) {
    if (round > 1) update_key(&first, &last, round - 1);
    const bool ahead = job.decrypting && round > 1 && round < LAST_KEY;
    round_keys[round] = ahead ? look_up_pieces(unpermute_only.entries, 4, first) : first;
    mark_round_key(round, *(ahead ? &AHEAD : &ONE_WORD), &round_keys[round]);
  }
}

INLINE void encrypt(tables *round_tables, int m) {
  need_tables(round_tables, SBOX, permute);
  const uint64_t *entries = round_tables->entries;
  word x = state;
  for (int round = 1; round <= ROUNDS; round++) {
    x = w_xor(x, round_keys[round]);
    mark_state(round, "key", ONE_WORD, &x);
    x = look_up_pieces(entries, m, x);
    mark_state(round, "sbox+permutation", ONE_WORD, &x);
  }
  state = w_xor(x, round_keys[LAST_KEY]);
  mark_state(LAST_KEY, "key", ONE_WORD, &state);
}

// The tables join each round's inverse S-box to the inverse permutation of the round before it.
INLINE void decrypt(tables *round_tables, int m) {
  need_tables(round_tables, SBOX_INVERSE, unpermute);
  const uint64_t *entries = round_tables->entries;
  word x = w_xor(state, round_keys[LAST_KEY]);
  mark_state(LAST_KEY, "key", ONE_WORD, &x);
  x = look_up_pieces(unpermute_only.entries, 4, x);
  mark_state(ROUNDS, "permutation", ONE_WORD, &x);
  for (int round = ROUNDS; round > 1; round--) {
    x = look_up_pieces(entries, m, x);
    mark_state(round, "sbox", AHEAD, &x);
    x = w_xor(x, round_keys[round]);
    mark_state(round - 1, "key+permutation", ONE_WORD, &x);
  }
  x = look_up_pieces(unsbox_only.entries, 4, x);
  mark_state(1, "sbox", ONE_WORD, &x);
  state = w_xor(x, round_keys[1]);
  mark_state(1, "key", ONE_WORD, &state);
}

static void pack(const uint8_t *block) { state = load_block(block); }
static void unpack(uint8_t *block) { store_block(block, state); }

TABLE_KERNEL(4)
TABLE_KERNEL(8)
TABLE_KERNEL(12)
TABLE_KERNEL(16)
