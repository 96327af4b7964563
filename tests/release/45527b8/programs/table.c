// PRESENT-80, kernel table-4: one portable C file, written out by Bitslice Lab.
//
// S-box and permutation in 16 look-ups a round, in 2 KiB of tables. It is NOT constant in time:
// addresses or branches depend on key and data.
//
//     void lab_set_key(const uint8_t *key);  10 bytes
//     void lab_encrypt(uint8_t *blocks);     1 block of 8 bytes, in place
//     void lab_decrypt(uint8_t *blocks);
//     const int lab_lanes;
//
// It needs gcc 12 or later, or clang, and a 64-bit processor or Wasm (-msimd128). On x86, byte
// shuffles are slow without -mssse3 or more. To build and test it:
//
//     cc -O2 -march=native present-80-table-4.c -o present-80-table-4
//     ./present-80-table-4            checks the published vectors
//     ./present-80-table-4 --speed    and then prints nanoseconds per byte
//
// This is for teaching, and not for protecting real data. Copyright (c) 2026 The Bitslice Lab
// authors. SPDX-License-Identifier: MIT

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LAB_TITLE       "present-80 table-4"
#define LAB_KEY_BYTES   10
#define LAB_BLOCK_BYTES 8

static struct {
  bool decrypting;
} job;

// ==== portable/compiler.h ========================================================================
// What gcc and clang are asked for, beyond standard C.

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "The layouts are those of a little-endian processor."
#endif

// Inlining and unrolling turn arrays of registers into registers. -DCOMPACT builds sooner.
#if defined(COMPACT) || !defined(__OPTIMIZE__)
#define INLINE static __attribute__((unused))
#define UNROLL
#elif defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed" // a loop that stays a loop is only slower
#define INLINE static inline __attribute__((always_inline, unused))
#define UNROLL _Pragma("clang loop unroll(full)")
#else
#define INLINE static inline __attribute__((always_inline, unused))
#define UNROLL _Pragma("GCC unroll 64")
#endif

// ==== core/base.h ================================================================================
// What every file of the core starts from.

#define OUTLINE static __attribute__((noinline, unused))

// ==== portable/ops.h =============================================================================
// The operations that the kernel is written in, for any processor that gcc or clang knows.

// ---- Words: w_… on 64 bits, w32_… on 32 ----

typedef uint64_t word;

// The byte order of a word in memory.
enum { LOW_BYTE_FIRST, HIGH_BYTE_FIRST };

INLINE word w_constant(word bits) { return bits; }
INLINE word w_xor(word a, word b) { return a ^ b; }
INLINE word w_or(word a, word b) { return a | b; }
INLINE word w_mask(word a, word mask) { return a & mask; }
INLINE word w_shl(word a, int n) { return a << n; }
INLINE word w_shr(word a, int n) { return a >> n; }
/* The address depends on the index: this is the operation that a cache can give away. */
INLINE word w_look_up(const word *table, int entries, word index) {
  return (void)entries, table[index];
}
INLINE word w_load(const uint8_t *from, bool big_endian) {
  word a;
  __builtin_memcpy(&a, from, sizeof a);
  return big_endian ? __builtin_bswap64(a) : a;
}
INLINE void w_store(uint8_t *to, word a, bool big_endian) {
  if (big_endian) a = __builtin_bswap64(a);
  __builtin_memcpy(to, &a, sizeof a);
}

// ==== core/tables.h ==============================================================================
// A layer of 4-bit S-boxes and the linear layer after it, as look-ups (Benadjila et al., 2013).
// Cut the block into pieces of m bits. As the second layer is linear, the result is the XOR of
// what each piece would give alone, and that is a table.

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
  return x;
}

INLINE void store_block(uint8_t *block, word x) {
  w_store(block, x, HIGH_BYTE_FIRST);
}

// ==== present/sbox.h =============================================================================
// The S-box of PRESENT (Bogdanov et al., 2007), which LED shares.

static const uint8_t SBOX[16] = {0xc, 0x5, 0x6, 0xb, 0x9, 0x0, 0xa, 0xd,
                                 0x3, 0xe, 0xf, 0x8, 0x4, 0x7, 0x1, 0x2};
static const uint8_t SBOX_INVERSE[16] = {0x5, 0xe, 0xf, 0x8, 0xc, 0x1, 0x2, 0xd,
                                         0xb, 0x4, 0x6, 0x3, 0x0, 0x7, 0x9, 0xa};

// ==== present/present.h ==========================================================================
// PRESENT as its specification defines it. A block is a big-endian integer: bit 0 is the bottom
// bit of the last byte, and nibble 0 is the last hex digit.

// Rounds count from 1. Round key 32 follows the last round.
enum { ROUNDS = 31, LAST_KEY = 32 };

// Where the permutation sends bit i.
INLINE int destination(int i) { return 16 * (i % 4) + i / 4; }

INLINE uint64_t permute(uint64_t x) {
  uint64_t moved = 0;
  for (int i = 0; i < 64; i++) moved |= (x >> i & 1) << destination(i);
  return moved;
}

INLINE uint64_t unpermute(uint64_t x) {
  uint64_t moved = 0;
  for (int i = 0; i < 64; i++) moved |= (x >> destination(i) & 1) << i;
  return moved;
}

// The key register is rotated left by 61; then its top nibbles go through the S-box, and the
// round's number is XORed in. The two key sizes differ only in these:
INLINE int key_bits(void) { return 8 * LAB_KEY_BYTES; }
INLINE int key_sboxes(void) { return key_bits() == 80 ? 1 : 2; }
INLINE int counter_shift(void) { return key_bits() == 80 ? 15 : 62; }

INLINE uint64_t counter_in_first(int round) { return round >> (key_bits() - 64 - counter_shift()); }
INLINE uint64_t counter_in_last(int round) { return (uint64_t)round << counter_shift(); }

// ==== present/table.c ============================================================================
// PRESENT by tables (Benadjila et al., 2013, section 2.3): one block in one word.
//
//     bit[6] -> position[6]
//
// The S-box layer and the permutation are one look-up for every m bits of the block. A larger m
// means fewer look-ups in larger tables: 2 KiB for m = 4, then 16 KiB, 160 KiB and 2 MiB.
// The addresses depend on key and data, so this is not constant-time.

static word key[2], round_keys[LAST_KEY + 1], state;
// Single layers, with m = 4: for the key schedule, and for the two ends of decryption.
static tables sbox_only = TABLES(4), unsbox_only = TABLES(4), unpermute_only = TABLES(4);

static void pack_keys(const uint8_t *keys) {
  key[0] = w_load(keys, HIGH_BYTE_FIRST);
  key[1] = w_load(keys + LAB_KEY_BYTES - 8, HIGH_BYTE_FIRST);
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
  }
}

INLINE void encrypt(tables *round_tables, int m) {
  need_tables(round_tables, SBOX, permute);
  const uint64_t *entries = round_tables->entries;
  word x = state;
  for (int round = 1; round <= ROUNDS; round++) {
    x = w_xor(x, round_keys[round]);
    x = look_up_pieces(entries, m, x);
  }
  state = w_xor(x, round_keys[LAST_KEY]);
}

// The tables join each round's inverse S-box to the inverse permutation of the round before it.
INLINE void decrypt(tables *round_tables, int m) {
  need_tables(round_tables, SBOX_INVERSE, unpermute);
  const uint64_t *entries = round_tables->entries;
  word x = w_xor(state, round_keys[LAST_KEY]);
  x = look_up_pieces(unpermute_only.entries, 4, x);
  for (int round = ROUNDS; round > 1; round--) {
    x = look_up_pieces(entries, m, x);
    x = w_xor(x, round_keys[round]);
  }
  x = look_up_pieces(unsbox_only.entries, 4, x);
  state = w_xor(x, round_keys[1]);
}

static void pack(const uint8_t *block) { state = load_block(block); }
static void unpack(uint8_t *block) { store_block(block, state); }

static tables forwards_4 = TABLES(4), backwards_4 = TABLES(4);
static void encrypt_4(void) { encrypt(&forwards_4, 4); }
static void decrypt_4(void) { decrypt(&backwards_4, 4); }

// ==== The interface ==============================================================================
// The functions to call. Key and state are static: one key at a time, on one thread.

enum { LAB_LANES = 1, LAB_BATCH_BYTES = LAB_LANES * LAB_BLOCK_BYTES };

// How many blocks, end to end, each call works on in place.
const int lab_lanes = LAB_LANES;

// The kernel may read 16 bytes past what it is given, so it is given a copy with room after it.
static void lab_pack(const uint8_t *blocks) {
  static _Alignas(16) uint8_t copy[LAB_BATCH_BYTES + 16];
  __builtin_memcpy(copy, blocks, LAB_BATCH_BYTES);
  pack(copy);
}

// The kernel takes a key for each lane. Here they are all the same.
static uint8_t lab_keys[LAB_LANES * LAB_KEY_BYTES + 16];

static void lab_schedule(void) {
  pack_keys(lab_keys);
  expand_keys();
}

void lab_set_key(const uint8_t *key) {
  for (int lane = 0; lane < LAB_LANES; lane++)
    __builtin_memcpy(lab_keys + lane * LAB_KEY_BYTES, key, LAB_KEY_BYTES);
  job.decrypting = false;
  lab_schedule();
}

// The round keys differ with the direction, so they are made anew when it changes.
static void lab_turn(bool decrypting) {
  if (job.decrypting == decrypting) return;
  job.decrypting = decrypting;
  lab_schedule();
}

void lab_encrypt(uint8_t *blocks) {
  lab_turn(false);
  lab_pack(blocks);
  encrypt_4();
  unpack(blocks);
}

void lab_decrypt(uint8_t *blocks) {
  lab_turn(true);
  lab_pack(blocks);
  decrypt_4();
  unpack(blocks);
}

// ==== The self-test ==============================================================================
// Known answers in every lane, and a stopwatch. Build with -DLAB_NO_MAIN to leave them out.
#ifndef LAB_NO_MAIN
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const struct {
  const char *key;
  const char *plaintext, *ciphertext;
} LAB_ANSWERS[] = {
    // Bogdanov et al., CHES 2007 (as quoted in lightweight-crypto-lib and cryptol-specs)
    {"00000000000000000000", "0000000000000000", "5579c1387b228445"},
    {"ffffffffffffffffffff", "0000000000000000", "e72c46c0f5945049"},
    {"00000000000000000000", "ffffffffffffffff", "a112ffc72f68417b"},
    {"ffffffffffffffffffff", "ffffffffffffffff", "3333dcd3213210d2"},
    // ISO/IEC 29192-2 example (as quoted and attributed in public test suites)
    {"0123456789abcdef0123", "0123456789abcdef", "f8dd50531d973bde"},
};
enum { LAB_ANSWER_COUNT = sizeof LAB_ANSWERS / sizeof *LAB_ANSWERS };

static void lab_read_hex(uint8_t *to, const char *hex) {
  for (; *hex; hex += 2) *to++ = (uint8_t)strtol((char[]){hex[0], hex[1], 0}, NULL, 16);
}

// The other lanes hold noise, so that a mix-up of lanes shows. Gives what went wrong, or null.
static const char *lab_test_lane(int answer, int lane) {
  uint8_t given[LAB_BATCH_BYTES], blocks[LAB_BATCH_BYTES], expected[LAB_BLOCK_BYTES];
  for (int i = 0; i < LAB_BATCH_BYTES; i++) given[i] = (uint8_t)rand();
  lab_read_hex(given + lane * LAB_BLOCK_BYTES, LAB_ANSWERS[answer].plaintext);
  lab_read_hex(expected, LAB_ANSWERS[answer].ciphertext);
  memcpy(blocks, given, sizeof blocks);
  lab_encrypt(blocks);
  if (memcmp(blocks + lane * LAB_BLOCK_BYTES, expected, sizeof expected)) return "encryption";
  lab_decrypt(blocks);
  if (memcmp(blocks, given, sizeof blocks)) return "decryption";
  return NULL;
}

static bool lab_self_test(void) {
  for (int answer = 0; answer < LAB_ANSWER_COUNT; answer++) {
    uint8_t key[LAB_KEY_BYTES];
    lab_read_hex(key, LAB_ANSWERS[answer].key);
    lab_set_key(key);
    for (int lane = 0; lane < LAB_LANES; lane++) {
      const char *wrong = lab_test_lane(answer, lane);
      if (!wrong) continue;
      printf("%s: FAILED: %s of vector %d, in lane %d\n", LAB_TITLE, wrong, answer + 1, lane);
      return false;
    }
  }
  printf("%s: ok (vectors: %d, lanes: %d)\n", LAB_TITLE, LAB_ANSWER_COUNT, LAB_LANES);
  return true;
}

// Encrypts 16 KiB, or the whole batches that fit, and keeps the best of the samples of a second.
static void lab_print_speed(void) {
  static uint8_t message[16384 / LAB_BATCH_BYTES][LAB_BATCH_BYTES];
  double best = 1e30;
  int passes = 1;
  for (const clock_t began = clock(); clock() - began < CLOCKS_PER_SEC || best == 1e30;) {
    const clock_t before = clock();
    for (int pass = 0; pass < passes; pass++)
      for (size_t i = 0; i < sizeof message / sizeof *message; i++) lab_encrypt(message[i]);
    const double ns = 1e9 * (double)(clock() - before) / CLOCKS_PER_SEC;
    if (ns < 1e6)
      passes *= 2; // too short for the clock
    else if (ns / passes < best)
      best = ns / passes;
  }
  printf("%.3f ns per byte, encrypting 16 KiB under one key, packing included\n",
         best / sizeof message);
}

int main(int count, char **arguments) {
  const bool timed = count == 2 && strcmp(arguments[1], "--speed") == 0;
  if (count > 1 && !timed) {
    fprintf(stderr, "usage: %s [--speed]\n", arguments[0]);
    return 2;
  }
  if (!lab_self_test()) return 1;
  if (timed) lab_print_speed();
  return 0;
}
#endif
