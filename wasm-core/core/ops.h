// The operations that kernels are written in. In the fast build each is its Wasm instruction; in
// the traced build it is logged too. Constants are not operations, and neither is reading an
// array of registers.
#pragma once
#include "registers.h"

// ---- Vectors: 16 bytes, byte 0 the lowest ----

#define V1(opcode, bits, a, ...) vec_result(pinned(bits), a, a, (operation){opcode, 1, __VA_ARGS__})
#define V2(opcode, bits, a, b, ...)                                                                \
  vec_result(pinned(bits), a, b, (operation){opcode, 2, __VA_ARGS__})

INLINE vec v_constant(const uint8_t bytes[16]) {
  return vec_constant(wasm_v128_load(opaque(bytes)));
}
INLINE vec v_splat8(uint8_t byte) { return vec_constant(pinned(wasm_u8x16_splat(byte))); }
INLINE vec v_splat16(uint16_t half) { return vec_constant(pinned(wasm_u16x8_splat(half))); }
INLINE vec v_splat32(uint32_t bits) { return vec_constant(pinned(wasm_u32x4_splat(bits))); }

INLINE vec v_xor(vec a, vec b) { return V2("xor", wasm_v128_xor(BITS(a), BITS(b)), a, b); }
INLINE vec v_and(vec a, vec b) { return V2("and", wasm_v128_and(BITS(a), BITS(b)), a, b); }
INLINE vec v_or(vec a, vec b) { return V2("or", wasm_v128_or(BITS(a), BITS(b)), a, b); }
INLINE vec v_not(vec a) { return V1("not", wasm_v128_not(BITS(a)), a); }
// a & ~b
INLINE vec v_andnot(vec a, vec b) { return V2("andnot", wasm_v128_andnot(BITS(a), BITS(b)), a, b); }

// v_shl16 … v_shr64 shift each lane of that width. There is no v_shl8: x86 lacks it.
#define VECTOR_SHIFTS(width, shape)                                                                \
  INLINE vec v_shl##width(vec a, int n) {                                                          \
    return V1("shift-left", wasm_i##shape##_shl(BITS(a), n), a, n, width);                         \
  }                                                                                                \
  INLINE vec v_shr##width(vec a, int n) {                                                          \
    return V1("shift-right", wasm_u##shape##_shr(BITS(a), n), a, n, width);                        \
  }
VECTOR_SHIFTS(16, 16x8)
VECTOR_SHIFTS(32, 32x4)
VECTOR_SHIFTS(64, 64x2)

// Sixteen look-ups at once: byte i becomes table[indices[i]], or 0 if that index is above 15.
INLINE vec v_swizzle(vec table, vec indices) {
  return V2("swizzle", wasm_i8x16_swizzle(BITS(table), BITS(indices)), table, indices);
}

// The same instruction with its roles exchanged: byte i becomes a[pattern[i]], for a constant
// pattern. This is the quick way to any shuffle that v_shuffle is slow at.
INLINE vec v_permute(vec a, vec pattern) {
  uint8_t bytes[16];
  wasm_v128_store(
      bytes, wasm_v128_or(BITS(pattern), wasm_u8x16_gt(BITS(pattern), wasm_u8x16_const_splat(15))));
  return V1("shuffle", wasm_i8x16_swizzle(BITS(a), BITS(pattern)), a, .pattern = bytes);
}

// Sixteen bytes chosen from a (0-15) and b (16-31) by literal numbers. V8 makes one instruction of
// the patterns below; for most others it rebuilds a mask at each use, at three to six cycles.
#define SHUFFLE(opcode, width, a, b, ...)                                                          \
  V2(opcode, wasm_i8x16_shuffle(BITS(a), BITS(b), __VA_ARGS__), a, b, .lane_bits = (width),        \
     .pattern = (const uint8_t[16]){__VA_ARGS__})
#define RUN2(i) (i), (i) + 1
#define RUN4(i) RUN2(i), RUN2((i) + 2)
#define RUN8(i) RUN4(i), RUN4((i) + 4)

// The 32-bit lanes i, j, k and l of a.
#define v_shuffle32(a, i, j, k, l)                                                                 \
  v_shuffle(a, a, RUN4(4 * (i)), RUN4(4 * (j)), RUN4(4 * (k)), RUN4(4 * (l)))
// Bytes n to n + 15 of a followed by b.
#define v_window(a, b, n) v_shuffle(a, b, RUN8(n), RUN8((n) + 8))
#define v_shuffle(first, second, ...)                                                              \
  ({                                                                                               \
    const vec a_ = (first), b_ = (second);                                                         \
    SHUFFLE("shuffle", 8, a_, b_, __VA_ARGS__);                                                    \
  })

// Pieces of `width` bits from a and b in turn, out of their low or their high halves.
#define INTERLEAVE(name, h)                                                                        \
  INLINE vec name(vec a, vec b, int width) {                                                       \
    if (width == 8)                                                                                \
      return SHUFFLE("interleave", 8, a, b, (h), (h) + 16, (h) + 1, (h) + 17, (h) + 2, (h) + 18,   \
                     (h) + 3, (h) + 19, (h) + 4, (h) + 20, (h) + 5, (h) + 21, (h) + 6, (h) + 22,   \
                     (h) + 7, (h) + 23);                                                           \
    if (width == 16)                                                                               \
      return SHUFFLE("interleave", 16, a, b, RUN2(h), RUN2((h) + 16), RUN2((h) + 2),               \
                     RUN2((h) + 18), RUN2((h) + 4), RUN2((h) + 20), RUN2((h) + 6),                 \
                     RUN2((h) + 22));                                                              \
    if (width == 32)                                                                               \
      return SHUFFLE("interleave", 32, a, b, RUN4(h), RUN4((h) + 16), RUN4((h) + 4),               \
                     RUN4((h) + 20));                                                              \
    return SHUFFLE("interleave", 64, a, b, RUN8(h), RUN8((h) + 16));                               \
  }
INTERLEAVE(v_interleave_low, 0)
INTERLEAVE(v_interleave_high, 8)

INLINE vec loaded(v128_t bits, int bytes) {
  return vec_result(bits, vec_constant(bits), vec_constant(bits), (operation){"load", 0, bytes});
}
INLINE vec v_load(const uint8_t *from) { return loaded(wasm_v128_load(from), 16); }
// Eight bytes into the low half; the high half is zero.
INLINE vec v_load64(const uint8_t *from) { return loaded(wasm_v128_load64_zero(from), 8); }

INLINE void v_store(uint8_t *to, vec a) {
  wasm_v128_store(to, BITS(a));
  vec_result(BITS(a), a, a, (operation){"store", 1, 16});
}
// The first `bytes` bytes (4, 6 or 8) of the low half, or of the high half.
INLINE void v_store_half(uint8_t *to, vec a, bool high, int bytes) {
  if (bytes == 8 && high)
    wasm_v128_store64_lane(to, BITS(a), 1);
  else if (bytes == 8)
    wasm_v128_store64_lane(to, BITS(a), 0);
  else if (high)
    wasm_v128_store32_lane(to, BITS(a), 2);
  else
    wasm_v128_store32_lane(to, BITS(a), 0);
  if (bytes == 6 && high)
    wasm_v128_store16_lane(to + 4, BITS(a), 6);
  else if (bytes == 6)
    wasm_v128_store16_lane(to + 4, BITS(a), 2);
  vec_result(BITS(a), a, a, (operation){"store", 1, bytes});
}

// ---- Words: w_xor … on 64 bits, w32_xor … on 32 ----

#define WORD_LOGIC(w, name, opcode, expression)                                                    \
  INLINE name w##_##opcode(name a, name b) {                                                       \
    return name##_result(expression, a, b, (operation){#opcode, 2, 0, 8 * sizeof BITS(a)});        \
  }
#define WORD_SHIFT(w, name, suffix, opcode, expression)                                            \
  INLINE name w##_##suffix(name a, int n) {                                                        \
    return name##_result(expression, a, a, (operation){opcode, 1, n, 8 * sizeof BITS(a)});         \
  }
#define WORD_OPERATIONS(w, name, width)                                                            \
  INLINE name w##_constant(uint##width##_t bits) { return name##_constant(bits); }                 \
  WORD_LOGIC(w, name, xor, BITS(a) ^ BITS(b))                                                      \
  WORD_LOGIC(w, name, and, BITS(a) & BITS(b))                                                      \
  WORD_LOGIC(w, name, or, BITS(a) | BITS(b))                                                       \
  WORD_LOGIC(w, name, andnot, BITS(a) & ~BITS(b))                                                  \
  WORD_LOGIC(w, name, add, BITS(a) + BITS(b))                                                      \
  WORD_SHIFT(w, name, shl, "shift-left", BITS(a) << n)                                             \
  WORD_SHIFT(w, name, shr, "shift-right", BITS(a) >> n)                                            \
  WORD_SHIFT(w, name, rotl, "rotate-left", __builtin_rotateleft##width(BITS(a), n))                \
  INLINE name w##_not(name a) { return name##_result(~BITS(a), a, a, (operation){"not", 1}); }     \
  INLINE name w##_mask(name a, uint##width##_t mask) { return w##_and(a, w##_constant(mask)); }    \
  /* The address depends on the index: this is the operation that a cache can give away. */        \
  INLINE name w##_look_up(const uint##width##_t *table, int entries, name index) {                 \
    const uint##width##_t *entry = table + BITS(index);                                            \
    return name##_result(*entry, index, index, (operation){"look-up", 1, entries, 0, entry});      \
  }                                                                                                \
  INLINE name w##_load(const uint8_t *from, bool big_endian) {                                     \
    uint##width##_t bits;                                                                          \
    __builtin_memcpy(&bits, from, sizeof bits);                                                    \
    const name a = w##_constant(big_endian ? __builtin_bswap##width(bits) : bits);                 \
    return name##_result(BITS(a), a, a, (operation){"load", 0, sizeof bits});                      \
  }                                                                                                \
  INLINE void w##_store(uint8_t *to, name a, bool big_endian) {                                    \
    const uint##width##_t bits = big_endian ? __builtin_bswap##width(BITS(a)) : BITS(a);           \
    __builtin_memcpy(to, &bits, sizeof bits);                                                      \
    name##_result(BITS(a), a, a, (operation){"store", 1, sizeof bits});                            \
  }
WORD_OPERATIONS(w, word, 64)
WORD_OPERATIONS(w32, word32, 32)

// The byte order of w_load and w_store.
enum { LOW_BYTE_FIRST, HIGH_BYTE_FIRST };
