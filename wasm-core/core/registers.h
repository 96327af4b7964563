// The three kinds of register, and what becomes of an operation on them in each build.
#pragma once
#include "base.h"

// What the trace keeps of an operation beside its operands and result.
typedef struct {
  const char *opcode;
  int operands, amount, lane_bits;
  const void *address;
  const uint8_t *pattern;
} operation;

#ifdef TRACED

// A register points to its bits and to the operation that made them (0: none). As it is a struct, a
// bare `a ^ b`, which the trace would miss, does not compile; as the struct holds only a pointer,
// it is passed as cheaply as an int, and the module stays small.
#define REGISTER(name, type)                                                                       \
  typedef struct {                                                                                 \
    const type *bits;                                                                              \
  } name;                                                                                          \
  OUTLINE name name##_constant(type bits) { return (name){keep_value(&bits, sizeof bits, 0)}; }    \
  OUTLINE name name##_result(type bits, name a, name b, operation what) {                          \
    const int number = trace_operation(&what, sizeof bits, a.bits, b.bits, &bits);                 \
    return (name){keep_value(&bits, sizeof bits, number)};                                         \
  }
#define BITS(x) (*(x).bits)

// A lasting copy of the bits, with `made_by` 16 bytes after their start.
const void *keep_value(const void *bits, int bytes, int made_by);

IMPORT("operation")
int trace_operation(const operation *what, int bytes, const void *a, const void *b,
                    const void *result);

#else

#define REGISTER(name, type)                                                                       \
  typedef type name;                                                                               \
  INLINE name name##_constant(type bits) { return bits; }                                          \
  INLINE name name##_result(type bits, name a, name b, operation what) {                           \
    (void)a, (void)b, (void)what;                                                                  \
    return bits;                                                                                   \
  }
#define BITS(x) (x)

#endif

REGISTER(vec, v128_t)
REGISTER(word, uint64_t)
REGISTER(word32, uint32_t)

// Hides a value from the optimiser, and holds its place among loads and stores. Otherwise LLVM
// merges gates into `bitselect`, which costs x86 three instructions, and reorders them until the
// registers spill.
INLINE v128_t pinned(v128_t bits) {
#ifndef TRACED
  __asm__ volatile("" : "+r"(bits)::"memory");
#endif
  return bits;
}

// Hides where a pointer points. V8 rebuilds a vector constant from two 64-bit halves, but loads
// one in a single instruction, and LLVM would turn a load that it can see through into a constant.
INLINE const void *opaque(const void *pointer) {
  __asm__("" : "+r"(pointer));
  return pointer;
}

// The same keeps an array's address in one register. Otherwise LLVM may add each constant index to
// it with an instruction of its own, where a load could carry that as its offset.
INLINE vec *opaque_slices(vec *slices) { return (vec *)opaque(slices); }
