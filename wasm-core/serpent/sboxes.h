// The eight S-boxes by number. The including file says what a `slice` is, and what CIRCUIT(name) is
// for that type.
#pragma once
#include "serpent.h"

#define SBOX_CASE(n)                                                                               \
  case n:                                                                                          \
    inverse ? CIRCUIT(serpent_s##n##_inverse)(y, x) : CIRCUIT(serpent_s##n)(y, x);                 \
    break;

INLINE void sbox(slice y[4], const slice x[4], int number, bool inverse) {
  switch (number) {
    SBOX_CASE(0)
    SBOX_CASE(1)
    SBOX_CASE(2)
    SBOX_CASE(3)
    SBOX_CASE(4)
    SBOX_CASE(5)
    SBOX_CASE(6)
    SBOX_CASE(7)
  default:
    break;
  }
}
