// CTR on slices. The counters of one batch are those of the batch before plus 128, so only a run's
// first batch need be transposed: an adder makes the rest, in two gates a slice.
#pragma once
#include "arrays.h"

// 128 is 2^7, and a run has fewer than 2^9 batches: what is added lies within the low 16 bits.
enum { BATCH_BIT = 7, COUNTED_BITS = 16 };

// The low 16 bits of the nth batch's counters, from the first's. It gives the carry out of them.
INLINE vec count_low_bits(vec to[], const vec first[], int nth) {
  vec carry = v_fill(0);
  copy_registers(to, first, BATCH_BIT);
  UNROLL
  for (int i = BATCH_BIT; i < COUNTED_BITS; i++) {
    const vec x = first[i], added = v_fill(nth >> (i - BATCH_BIT)), sum = v_xor(x, added);
    to[i] = v_xor(sum, carry);
    carry = v_or(v_and(x, added), v_and(sum, carry));
  }
  return carry;
}

// The other bits, of which there are a multiple of 16. A carry that stopped early would give the
// counter away, so it goes all the way in every lane.
INLINE void count_high_bits(vec to[], const vec first[], vec carry, int bits) {
  for (int low = COUNTED_BITS; low < bits; low += 16) {
    const vec *x = opaque(first + low);
    vec *y = opaque_slices(to + low);
    UNROLL
    for (int i = 0; i < 16; i++) {
      const vec bit = x[i];
      y[i] = v_xor(bit, carry);
      carry = v_and(bit, carry);
    }
  }
}
