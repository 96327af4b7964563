// A layer of 4-bit S-boxes and the linear layer after it, as look-ups (Benadjila et al., 2013).
// Cut the block into pieces of m bits. As the second layer is linear, the result is the XOR of
// what each piece would give alone, and that is a table.
#pragma once
#include "kernel.h"

#define WHOLE_WORD "bit[6] -> register() position(bit)"
LAYOUT ONE_WORD = {WHOLE_WORD,
                   "The block is one 64-bit word, just as the specification writes it."};

// The entries of all the tables for m-bit pieces. With m = 12 the last piece has only 4 bits.
#define TABLE_ENTRIES(m) ((64 / (m) << (m)) + (64 % (m) ? 1 << 64 % (m) : 0))

// Tables that are filled in when they are first needed.
typedef struct {
  int m;
  uint64_t *entries;
  bool ready;
} tables;
#define TABLES(m) {m, (uint64_t[TABLE_ENTRIES(m)]){0}, false}

INLINE int piece_bits(int m, int shift) { return 64 - shift < m ? 64 - shift : m; }

// Either layer may be null, for none.
OUTLINE void fill_tables(tables *t, const uint8_t sbox[16], uint64_t (*linear)(uint64_t)) {
  uint64_t alone[16][16];
  for (int nibble = 0; nibble < 16; nibble++) {
    for (int value = 0; value < 16; value++) {
      const uint64_t placed = (uint64_t)(sbox ? sbox[value] : value) << 4 * nibble;
      alone[nibble][value] = linear ? linear(placed) : placed;
    }
  }
  uint64_t *entry = t->entries;
  for (int shift = 0; shift < 64; shift += t->m) {
    const int bits = piece_bits(t->m, shift);
    for (int index = 0; index < 1 << bits; index++, entry++) {
      *entry = 0;
      for (int at = 0; at < bits; at += 4) *entry ^= alone[(shift + at) / 4][index >> at & 15];
    }
  }
  t->ready = true;
}

INLINE void need_tables(tables *t, const uint8_t sbox[16], uint64_t (*linear)(uint64_t)) {
  if (!t->ready) fill_tables(t, sbox, linear);
}

// Both layers: a shift, a mask and a look-up for each piece. The XORs form a tree, so that the
// next round waits for log n of them and not n.
INLINE word look_up_pieces(const uint64_t *entries, int m, word x) {
  const int pieces = (63 + m) / m;
  word sum[16];
  UNROLL
  for (int i = 0; i < pieces; i++) {
    word index = i == 0 ? x : w_shr(x, m * i);
    if (i < pieces - 1) index = w_mask(index, (1U << m) - 1);
    sum[i] = w_look_up(entries + (i << m), 1 << piece_bits(m, m * i), index);
  }
  UNROLL
  for (int level = 0; level < 4; level++) {
    const int apart = 1 << level;
    UNROLL
    for (int i = 0; i < 16; i++)
      if (i % (2 * apart) == 0 && i + apart < pieces) sum[i] = w_xor(sum[i], sum[i + apart]);
  }
  return sum[0];
}

INLINE word load_block(const uint8_t *block) {
  const word x = w_load(block, HIGH_BYTE_FIRST);
  mark_stage(ONE_WORD, &x);
  return x;
}

INLINE void store_block(uint8_t *block, word x) {
  w_store(block, x, HIGH_BYTE_FIRST);
  mark_stage(ONE_WORD, &x);
}

// The kernel "table-m", from a file's `encrypt(tables, m)` and `decrypt(tables, m)`.
#define TABLE_KERNEL(m)                                                                            \
  static tables forwards_##m = TABLES(m), backwards_##m = TABLES(m);                               \
  static void encrypt_##m(void) { encrypt(&forwards_##m, m); }                                     \
  static void decrypt_##m(void) { decrypt(&backwards_##m, m); }                                    \
  KERNEL(table_##m) = {1, pack_keys, expand_keys, pack, encrypt_##m, decrypt_##m, unpack};
