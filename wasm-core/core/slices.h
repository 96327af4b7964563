// Packing 128 blocks as Biham (1997) does: a register, a *slice*, holds the same bit of every
// block. That is a transpose of a 128 x 64 bit matrix, done eight registers at a time so that
// nothing spills. Whole bytes move by interleaves, at one operation a register; only the last three
// stages need SWAPMOVE, at three.
#pragma once
#include "transpose.h"

// The layouts on the way. A block of more than 64 bits is sliced a word of 64 at a time.
typedef struct {
  layout unsliced, bytes[4], bits[2], sliced, returning[3];
} slicing;

#define SLICE_STAGE(words, word, registers, positions, about)                                      \
  {"block[7] " words "~byte[3] bit[3] -> register(" word registers ") position(" positions ")",    \
   about}
#define LOW_BLOCK          "block2 block1 block0"
#define ONE_BIT_A_REGISTER "A register holds the same bit of all 128 blocks."

// `words` is the field that numbers a block's words, and `word` its term in a register's number.
#define SLICING(words, word, piece)                                                                \
  {                                                                                                \
    SLICE_STAGE(words, word, "block", "0 byte bit",                                                \
                "As in memory: a " piece " in the low half of each register."),                    \
        {SLICE_STAGE(words, word, "block5 block4 block3 " LOW_BLOCK, "byte block6 bit",            \
                     "The bytes of two blocks alternate."),                                        \
         SLICE_STAGE(words, word, "byte2 block4 block3 " LOW_BLOCK,                                \
                     "byte1 byte0 block6 block5 bit",                                              \
                     "A register holds four bytes of four blocks."),                               \
         SLICE_STAGE(words, word, "byte2 byte1 block3 " LOW_BLOCK,                                 \
                     "byte0 block6 block5 block4 bit",                                             \
                     "A register holds two bytes of eight blocks."),                               \
         SLICE_STAGE(words, word, "byte " LOW_BLOCK, "block6 block5 block4 block3 bit",            \
                     "A register holds the same byte of 16 blocks.")},                             \
        {SLICE_STAGE(words, word, "~byte bit2 block1 block0",                                      \
                     "block6 block5 block4 block3 block2 bit1 bit0",                               \
                     "A register holds the same nibble of 32 blocks."),                            \
         SLICE_STAGE(words, word, "~byte bit2 bit1 block0",                                        \
                     "block6 block5 block4 block3 block2 block1 bit0",                             \
                     "A register holds the same two bits of 64 blocks.")},                         \
        SLICE_STAGE(words, word, "~byte bit", "block", ONE_BIT_A_REGISTER), {                      \
      SLICE_STAGE(words, word, "block6 byte1 byte0 " LOW_BLOCK, "block5 block4 block3 byte2 bit",  \
                  "A register holds two bytes of eight blocks."),                                  \
          SLICE_STAGE(words, word, "block6 block5 byte0 " LOW_BLOCK,                               \
                      "block4 block3 byte2 byte1 bit",                                             \
                      "A register holds four bytes of four blocks."),                              \
          SLICE_STAGE(words, word, "block6 block5 block4 " LOW_BLOCK, "block3 byte bit",           \
                      "Two whole " piece "s to a register, ready to be stored.")                   \
    }                                                                                              \
  }

static const slicing ONE_WORD_EACH = SLICING("", "", "block");
// Slice i holds bit i of a 64-bit block. A shorter block keeps to the left: it ends at slice 63.
#define SLICES ONE_WORD_EACH.sliced
// For a value of any width, with its bit 0 in the first register.
LAYOUT SLICES_FROM_0 = {"block[7] bit[7] -> register(bit) position(block)", ONE_BIT_A_REGISTER};

// Slices the first `bytes` bytes (at most 8) of 128 values that lie `stride` bytes apart.
// slices[0] receives the last bit of those bytes, and slices[8 * bytes - 1] the first. For the
// markers, they are word number `word` of the layouts `as`.
INLINE void slice_word(vec slices[], const uint8_t *from, int stride, int bytes, const slicing *as,
                       int word) {
  for (int low = 0; low < 8; low++) { // the blocks whose numbers end in these three bits
    const uint8_t *first = opaque(from + low * stride);
    vec r[8];
    UNROLL
    for (unsigned i = 0; i < 8; i++) {
      const vec two[2] = {v_load64(first + 8 * i * stride),
                          v_load64(first + (8 * i + 64) * stride)};
      mark_stage(as->unsliced, two, .count = 2, .first = 128 * word + 8 * i + low, .stride = 64);
      r[i] = v_interleave_low(two[0], two[1], 8); // block6 in
      mark_stage(as->bytes[0], &r[i], .count = 1, .first = 64 * word + 8 * i + low);
    }
    UNROLL
    for (int stage = 1; stage < 4; stage++) { // block5, 4, 3 in; byte2, 1, 0 out
      interleave_bytes(r, 8 >> stage);
      mark_stage(as->bytes[stage], r, .count = 8, .first = 64 * word + low, .stride = 8);
    }
    vec *every_eighth = opaque_slices(slices + low);
    UNROLL
    for (int byte = 0; byte < 8; byte++)
      if (byte < bytes) every_eighth[8 * (bytes - 1 - byte)] = r[byte];
  }
  for (int byte = 0; byte < bytes; byte++) { // an 8 x 8 transpose of bits within every byte
    vec r[8], *eight = opaque_slices(slices + 8 * (bytes - 1 - byte));
    copy_registers(r, eight, 8);
    swap_index_bits(r, 8, 4, 4); // block2 <-> bit2
    mark_stage(as->bits[0], r, .count = 8, .first = 64 * word + 56 - 8 * byte);
    swap_index_bits(r, 8, 2, 2); // block1 <-> bit1
    mark_stage(as->bits[1], r, .count = 8, .first = 64 * word + 56 - 8 * byte);
    swap_index_bits(r, 8, 1, 1); // block0 <-> bit0
    mark_stage(as->sliced, r, .count = 8, .first = 64 * word + 56 - 8 * byte);
    copy_registers(eight, r, 8);
  }
}

// The inverse, for 4, 6 or 8 bytes. It uses `slices` up.
INLINE void unslice_word(uint8_t *to, vec slices[], int stride, int bytes, const slicing *as,
                         int word) {
  for (int byte = 0; byte < bytes; byte++) {
    vec r[8], *eight = opaque_slices(slices + 8 * (bytes - 1 - byte));
    copy_registers(r, eight, 8);
    swap_index_bits(r, 8, 1, 1); // bit0 <-> block0
    mark_stage(as->bits[1], r, .count = 8, .first = 64 * word + 56 - 8 * byte);
    swap_index_bits(r, 8, 2, 2); // bit1 <-> block1
    mark_stage(as->bits[0], r, .count = 8, .first = 64 * word + 56 - 8 * byte);
    swap_index_bits(r, 8, 4, 4); // bit2 <-> block2
    mark_stage(as->bytes[3], r, .count = 8, .first = 64 * word + 8 * byte);
    copy_registers(eight, r, 8);
  }
  for (int low = 0; low < 8; low++) {
    const vec *every_eighth = opaque(slices + low);
    vec r[8];
    UNROLL
    for (int byte = 0; byte < 8; byte++) // bytes past the block's end are never stored
      r[byte] = every_eighth[byte < bytes ? 8 * (bytes - 1 - byte) : 0];
    UNROLL
    for (int stage = 0; stage < 2; stage++) { // byte2, 1 in; block6, 5 out
      interleave_bytes(r, 4 >> stage);
      mark_stage(as->returning[stage], r, .count = 8, .first = 64 * word + low, .stride = 8);
    }
    interleave_bytes(r, 1); // byte0 in, block4 out
    UNROLL
    for (int i = 0; i < 16; i++) v_store_half(to + (8 * i + low) * stride, r[i / 2], i % 2, bytes);
    mark_stage(as->returning[2], r, .count = 8, .first = 64 * word + low, .stride = 8);
  }
}

#define slice_128(...)   slice_word(__VA_ARGS__, &ONE_WORD_EACH, 0)
#define unslice_128(...) unslice_word(__VA_ARGS__, &ONE_WORD_EACH, 0)

static const slicing TWO_WORDS = SLICING("~word[1] ", "~word ", "half block");

// The same for blocks of 128 bits.
INLINE void slice_wide(vec slices[128], const uint8_t *blocks) {
  for (int i = 0; i < 2; i++) slice_word(slices + 64 * i, blocks + 8 - 8 * i, 16, 8, &TWO_WORDS, i);
}

INLINE void unslice_wide(uint8_t *blocks, vec slices[128]) {
  for (int i = 0; i < 2; i++)
    unslice_word(blocks + 8 - 8 * i, slices + 64 * i, 16, 8, &TWO_WORDS, i);
}

OUTLINE void xor_wide(vec to[128], const vec a[128], const vec b[128]) {
  for (int low = 0; low < 128; low += 32) {
    const vec *x = opaque(a + low), *y = opaque(b + low);
    vec *sum = opaque_slices(to + low);
    UNROLL
    for (int i = 0; i < 32; i++) sum[i] = v_xor(x[i], y[i]);
  }
}

// Slices 128 keys, with bit 0 in the first slice.
INLINE void slice_keys(vec slices[], const uint8_t *keys) {
  for (int done = 0; done < job.key_bytes; done += 8) {
    const int left = job.key_bytes - done, bytes = left < 8 ? left : 8;
    slice_128(slices + 8 * (left - bytes), keys + done, job.key_bytes, bytes);
  }
}

// The lowest slice of a 64-bit block's nibble i, counting from the left.
INLINE unsigned nibble_slice(unsigned i) { return 60 - 4 * i; }

// For tuned kernels: slices, of which those in a constant mask are inverted.
#define MASKED_SLICES(name, mask)                                                                  \
  static uint128_t name##_holds(uint128_t value, int round) {                                      \
    return (void)round, value ^ (mask);                                                            \
  }                                                                                                \
  LAYOUT name = {                                                                                  \
      "block[7] bit[6] -> register(bit) position(block)",                                          \
      "A register for each bit. Some are kept inverted, which saves the circuits their NOTs.",     \
      name##_holds}
