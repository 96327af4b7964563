// PRESENT on 128 blocks, tuned for speed. Read bitslice128.c first: the layout is the same.
//
// The rounds come from tuned.generator.ts, two at a time. The key schedule stores no round keys:
// rotating left by 61 is rotating right by 19 (or 67), so the key register is a window that moves
// along an array, and each round appends only the slices that come round. For an 80-bit key that is
// 10 KiB in place of 32, and it stays in the first-level cache.
#include "../core/slices.h"
#include "circuits/present-sbox.h"
#include "generated/present/tuned.h"
#include "present.h"

MASKED_SLICES(MASKED, STATE_MASK);
MASKED_SLICES(MASKED_LAST, LAST_MASK);

static vec key_array[128 + 67 * ROUNDS], low_nibbles[LAST_KEY + 1][4], state[64], other[64];

INLINE int stride(void) { return key_bits() - 61; }
INLINE const vec *round_key(int round) {
  return key_array + stride() * (round - 1) + key_bits() - 64;
}

static void pack_keys(const uint8_t *keys) {
  slice_keys(key_array, keys);
  mark_key(SLICES_FROM_0, key_array);
}

INLINE void add_counter(vec to[], const vec from[], int counter, int bits) {
  UNROLL
  for (int bit = 0; bit < bits; bit++) to[bit] = v_xor(from[bit], v_fill(counter >> bit));
}

// An 80-bit key's counter goes into bits 19..15, which earlier round keys still need as they were.
// So the array gets it late, when those bits come round, and the round key's lowest nibble (bits
// 19..16) has a copy of its own.
INLINE void expand(int bits) {
  const bool late = bits == 80;
  vec *w = opaque_slices(key_array);
  for (int round = 1;; round++) {
    add_counter(low_nibbles[round], w + bits - 64, late ? (round - 1) >> 1 : 0, 4);
    mark_round_key(round, SLICES, w + bits - 60, .count = 60, .first = 4);
    mark_round_key(round, SLICES, low_nibbles[round], .count = 4);
    if (round == LAST_KEY) break;
    copy_registers(w + bits, w, bits - 61);
    if (late) {
      add_counter(w + 80 + 15, w + 15, round - 1, 4);
      add_counter(w + 80, w, round - 2 >= 16, 1);
    }
    w = opaque_slices(w + bits - 61);
    present_sbox(w + bits - 4, w + bits - 4);
    if (late) continue;
    present_sbox(w + bits - 8, w + bits - 8);
    add_counter(w + 62, w + 62, round, 5);
  }
}

// The first and the last round key get copies that carry a mask, to put it on and take it off.
static vec first_key[64], last_key[64];

INLINE void copy_key(vec to[64], int round, uint64_t mask, const layout *masked) {
  copy_registers(to, low_nibbles[round], 4);
  copy_registers(to + 4, (const vec *)opaque(round_key(round)) + 4, 60);
  invert_slices(to, mask, 64);
  mark_round_key(round, *masked, to);
}

static void expand_keys(void) {
  if (key_bits() == 80)
    expand(80);
  else
    expand(128);
  copy_key(opaque_slices(first_key), 1, STATE_MASK, &MASKED);
  copy_key(opaque_slices(last_key), LAST_KEY, LAST_MASK, &MASKED_LAST);
}

// A round's key as the generated functions take it.
#define KEY_OF(round)                                                                              \
  (round) == 1 ? first_key : round_key(round), (round) == 1 ? first_key : low_nibbles[round]

// The two arrays take turns to hold the state before an odd round.
INLINE vec *before(int round) { return round / 2 % 2 ? other : state; }

static void encrypt(void) {
  for (int round = 1; round < ROUNDS; round += 2) {
    encrypt_two(before(round + 2), before(round), KEY_OF(round), KEY_OF(round + 1));
    mark_state(round + 1, "key+sbox+permutation+key+sbox+permutation", MASKED, before(round + 2));
  }
  encrypt_last(state, other, KEY_OF(ROUNDS), last_key);
  mark_state(LAST_KEY, "key+sbox+permutation+key", SLICES, state);
}

static void decrypt(void) {
  decrypt_last(other, state, KEY_OF(ROUNDS), last_key);
  mark_state(ROUNDS, "key+permutation+sbox+key", MASKED, other);
  for (int round = ROUNDS - 2; round >= 1; round -= 2) {
    decrypt_two(before(round), before(round + 2), KEY_OF(round), KEY_OF(round + 1));
    mark_state(round, "permutation+sbox+key+permutation+sbox+key", *(round > 1 ? &MASKED : &SLICES),
               before(round));
  }
}

static void pack(const uint8_t *blocks) { slice_128(state, blocks, 8, 8); }
static void unpack(uint8_t *blocks) { unslice_128(blocks, state, 8, 8); }

KERNEL(bitslice_128_tuned) = {128,     pack_keys, expand_keys, pack,
                              encrypt, decrypt,   unpack,      .slices = state};
