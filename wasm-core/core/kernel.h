// What a kernel is. It works on one batch, a block and a key in each of its lanes, and keeps its
// state and round keys in static variables. Modes and partial batches are modes.c's business.
#pragma once
#include "markers.h"
#include "ops.h"

typedef struct {
  int lanes;
  // Keys and blocks come laid end to end, one a lane. A kernel may read 16 bytes past them, but
  // writes nothing outside them.
  void (*pack_keys)(const uint8_t *keys);
  void (*expand_keys)(void);
  void (*pack)(const uint8_t *blocks);
  void (*encrypt)(void);
  void (*decrypt)(void); // null for a kernel that only encrypts
  void (*unpack)(uint8_t *blocks);
  // Optional, for 128 lanes: where `pack` leaves bit i of the blocks in slice i. Long messages in
  // CTR then count there (see counting.h).
  vec *slices;
  // Optional with those: makes the nth batch of counters from the first, and encrypts it.
  void (*encrypt_counters)(const vec first[], int nth);
} kernel;

// Which member of the family is running, and in which direction. Nothing here is secret. A
// primitive with no key has 0 key bytes, and its two functions for keys do nothing.
extern struct job {
  int key_bytes, block_bytes;
  bool decrypting;
} job;

// `KERNEL(bitslice_8) = {…};` publishes a kernel under the id "bitslice-8".
#define KERNEL(id)                                                                                 \
  static const kernel id##_kernel;                                                                 \
  EXPORT("kernel_" #id) const kernel *kernel_##id(void) { return &id##_kernel; }                   \
  static const kernel id##_kernel

// For constants that depend on the cipher's sizes and are worked out on first use: true if they
// were last made for other sizes, or never. `made_for` is the caller's, and starts at 0.
INLINE bool needs_remaking(int *made_for) {
  const int before = *made_for;
  *made_for = job.key_bytes << 8 | job.block_bytes;
  return before != *made_for;
}
