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

// A register remembers the operation that made it (0: none). As it is a struct, a bare `a ^ b`,
// which the trace would miss, does not compile.
#define REGISTER(name, type)                                                                       \
  typedef struct {                                                                                 \
    type bits;                                                                                     \
    int made_by;                                                                                   \
  } name;                                                                                          \
  INLINE name name##_constant(type bits) { return (name){bits, 0}; }                               \
  INLINE name name##_result(type bits, name a, name b, operation what) {                           \
    return (name){bits, trace_operation(&what, sizeof bits, &a, &b, &bits)};                       \
  }
#define BITS(x) ((x).bits)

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
