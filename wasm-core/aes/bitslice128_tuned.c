// AES on 128 blocks, tuned for speed. Read bitslice128.c first: the layout is the same, and the
// layers come from tuned.generator.ts.
//
// In CTR most of the first two rounds is the same for one batch as for the next, and is kept.
#include "../core/counting.h"
#include "circuits/aes-sbox-without-nots.h"
#include "generated/aes/tuned.h"
#include "slices.h"

static uint128_t masked(uint128_t block, int round) {
  return (void)round, block ^ ~(uint128_t)0 / 0xff * BYTE_MASK;
}
LAYOUT MASKED = {"block[7] bit[7] -> register(bit) position(block)",
                 "Four slices of each byte are inverted, which saves the S-box its NOTs.", masked};

static void expand_keys(void) {
  schedule();
  for (int round = 1; round <= last_round(); round++) {
    for (int low = 0; low < 128; low += 64)
      invert_slices(opaque_slices(round_keys[round] + low), UINT64_MAX / 0xff * BYTE_MASK, 64);
    mark_round_key(round, MASKED, round_keys[round]);
  }
}

// Where ShiftRows, or its inverse, fetches a byte from.
INLINE int source_of(int row, int column, bool inverse) {
  return byte_at(row, shifted_from(row, column, inverse));
}

// SubBytes and ShiftRows, or their inverses. The columns are filled in the order in which the next
// layer reads them, so it need not wait for the last S-box.
INLINE void substitute(vec to[128], const vec from[128], bool inverse) {
  for (int column = 0; column < 4; column++) {
    UNROLL
    for (int row = 0; row < 4; row += 2)
      (inverse ? unsubstitute_two : substitute_two)(
          to + byte_at(row, column), from + source_of(row, column, inverse),
          to + byte_at(row + 1, column), from + source_of(row + 1, column, inverse));
  }
}

// MixColumns and the round key, from `other` to `state`.
INLINE void finish_column(int column, int round) {
  const int low = byte_at(3, column);
  mix_and_add_key(state + low, other + low, round_keys[round] + low);
}

// From the middle of a round, after its S-boxes, to the middle of a later one.
OUTLINE void run_rounds(int first, int last) {
  for (int round = first; round < last; round++) {
    if (round == 0) {
      add_key(state, state, 0);
      mark_state(0, "key", SLICES_FROM_0, state);
    } else {
      for (int column = 0; column < 4; column++) finish_column(column, round);
      mark_state(round, "sbox+shift+mix+key", SLICES_FROM_0, state);
    }
    substitute(other, state, false);
  }
}

INLINE void encrypt_from(int round) {
  run_rounds(round, last_round());
  add_key(state, other, last_round());
  mark_state(last_round(), "sbox+shift+key", SLICES_FROM_0, state);
}

static void encrypt(void) { encrypt_from(0); }

static void decrypt(void) {
  const int last = last_round();
  add_key(other, state, last);
  for (int round = last;; round--) {
    substitute(state, other, true);
    mark_state(round, round == last ? "key+shift+sbox" : "key+mix+shift+sbox", SLICES_FROM_0,
               state);
    if (round == 1) break;
    for (int low = byte_at(3, 0); low >= 0; low -= 32)
      add_key_and_unmix(other + low, state + low, round_keys[round - 1] + low);
  }
  add_key(state, state, 0);
  mark_state(0, "key", SLICES_FROM_0, state);
}

// ---- Counters ----
//
// From batch to batch, a lane's byte 15 takes two values in turn, byte 14 counts, and the bytes
// before them change at most once, when a carry reaches them. Byte 14 goes to column 1 in the first
// round, so 15 S-boxes of that round and 12 of the next have only four results: for an even or an
// odd batch, before or after the carry. A mask picks among them, as a branch would show the
// counter.
enum { ROW_14 = 2, COLUMN_14 = 1 };

// For each slice: what it is before the carry, and the bits that the carry flips.
typedef struct {
  vec before, flips;
} kept;
static kept first_round[32], second_round[2][128];

OUTLINE void keep(kept to[], const vec from[], int count, bool carried) {
  for (int i = 0; i < count; i++) {
    if (carried)
      to[i].flips = v_xor(to[i].before, from[i]);
    else
      to[i].before = from[i];
  }
}

INLINE void recall_byte(vec to[8], const kept from[8], vec carry) {
  to = opaque_slices(to), from = opaque(from);
  UNROLL
  for (int i = 0; i < 8; i++) to[i] = v_xor(from[i].before, v_and(from[i].flips, carry));
}

OUTLINE void keep_early_rounds(const vec first[128]) {
  for (int odd = 0; odd < 2; odd++) {
    for (int carried = 0; carried < 2; carried++) {
      count_low_bits(state, first, odd);
      count_high_bits(state, first, v_fill(carried), 128);
      run_rounds(0, 1);
      keep(first_round, other + byte_at(3, COLUMN_14), 32, carried);
      run_rounds(1, 2);
      keep(second_round[odd], other, 128, carried);
    }
  }
}

// Where ShiftRows sends a byte.
INLINE int shifted_at(int row, int column) { return source_of(row, column, true); }

static void encrypt_counters(const vec first[128], int nth) {
  if (nth == 0) keep_early_rounds(first);
  const vec carry = count_low_bits(state, first, nth);

  const int byte_14 = byte_at(ROW_14, 3);
  add_round_key(state + byte_14, round_keys[0] + byte_14, 8);
  aes_sbox_without_nots(other + byte_at(ROW_14, COLUMN_14), state + byte_14);
  UNROLL
  for (int row = 0; row < 4; row++)
    if (row != ROW_14)
      recall_byte(other + byte_at(row, COLUMN_14), first_round + byte_at(row, 3), carry);
  finish_column(COLUMN_14, 1);

  UNROLL
  for (int i = 0; i < 16; i++) {
    const int at = shifted_at(i % 4, i / 4);
    if (i / 4 != COLUMN_14) recall_byte(other + at, second_round[nth % 2] + at, carry);
  }
  for (int row = 0; row < 4; row += 2)
    substitute_two(other + shifted_at(row, COLUMN_14), state + byte_at(row, COLUMN_14),
                   other + shifted_at(row + 1, COLUMN_14), state + byte_at(row + 1, COLUMN_14));
  encrypt_from(2);
}

KERNEL(bitslice_128_tuned) = {128,    pack_keys,       expand_keys,
                              pack,   encrypt,         decrypt,
                              unpack, .slices = state, .encrypt_counters = encrypt_counters};
