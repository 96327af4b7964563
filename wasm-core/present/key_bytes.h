// The key register for kernels that give each nibble a byte: byte j of `first` belongs to nibble j
// of the key, from the left, and `last` holds the key's last 16 nibbles likewise.
#pragma once
#include "present.h"

typedef struct {
  vec first, last;
} key_ends;

// Rotating by 61 bits is rotating by 15 nibbles and one bit: a nibble's top three bits come from
// the register rotated by 15 nibbles, and its bottom bit from the register rotated by 16.
INLINE key_ends rotate_16_nibbles(key_ends k) {
  return (key_ends){key_bits() == 80 ? v_window(k.last, k.first, 12) : k.last, k.first};
}

INLINE key_ends rotate_15_nibbles(key_ends k) {
  return (key_ends){v_window(k.first, rotate_16_nibbles(k).first, 15),
                    v_window(k.last, k.first, 15)};
}

// Ones in the first `count` bytes.
INLINE vec leading_bytes(int count) {
  static const uint8_t RAMP[18] = {0xff, 0xff};
  return v_constant(RAMP + 2 - count);
}

// Ones in byte j alone.
INLINE vec only_byte(int j) {
  static const uint8_t PULSE[31] = {[15] = 0xff};
  return v_constant(PULSE + 15 - j);
}

// `old`, but with the bytes of `new` that the key schedule passes through the S-box.
INLINE vec with_substituted(vec old, vec new) {
  return v_xor(old, v_and(v_xor(old, new), leading_bytes(key_sboxes())));
}

// The round counter straddles two nibbles: the last of `first`, and this one of `last`.
INLINE int counter_byte(void) { return 15 - counter_shift() / 4; }
INLINE int counter_nibble(int round) { return (round << counter_shift() % 4) & 15; }
