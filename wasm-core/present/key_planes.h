// The key schedule in planes, for eight keys at once (Benadjila et al., 2013, section 4.3). Keys
// are packed once, and every round key comes out sliced. The 16- and 32-block kernels run two and
// four such groups, and join their round keys.
#pragma once
#include "../core/planes.h"
#include "circuits/present-sbox.h"
#include "key_bytes.h"

// A group is eight registers: four planes of the keys' first 64 bits, then four of their last 64.
#define KEY_PLANES(blocks, group)                                                                  \
  {"block[" #blocks "] half[1] nibble[4] bit[2] -> register(" group                                \
   " ~half bit) position(~nibble block2 block1 block0)",                                           \
   BOTH_ENDS, both_ends}

INLINE void pack_key_planes(vec key[], const uint8_t *keys, int groups) {
  for (int g = 0; g < groups; g++, keys += 8 * job.key_bytes) {
    slice_8(key + 8 * g, keys, job.key_bytes);
    slice_8(key + 8 * g + 4, keys + job.key_bytes - 8, job.key_bytes);
  }
}

INLINE void update_key_planes(vec key[8], int round) {
  // The last bit of the rotation is a renaming: each plane becomes the next.
  vec first[4], last[4], substituted[4];
  UNROLL
  for (int bit = 0; bit < 4; bit++) {
    const key_ends below = {key[(bit + 3) % 4], key[4 + (bit + 3) % 4]};
    const key_ends rotated = bit == 0 ? rotate_16_nibbles(below) : rotate_15_nibbles(below);
    first[bit] = rotated.first, last[bit] = rotated.last;
  }
  present_sbox(substituted, first);
  UNROLL
  for (int bit = 0; bit < 4; bit++) {
    key[bit] = with_substituted(first[bit], substituted[bit]);
    key[4 + bit] = last[bit];
    if (counter_in_first(round) >> bit & 1) key[bit] = v_xor(key[bit], only_byte(15));
    if (counter_nibble(round) >> bit & 1)
      key[4 + bit] = v_xor(last[bit], only_byte(counter_byte()));
  }
}

// Moves `groups` key registers on to `round`, and gives their round keys, group after group.
INLINE void next_round_key(vec round_key[], vec key[], int groups, int round) {
  UNROLL
  for (int g = 0; g < groups; g++) {
    if (round > 1) update_key_planes(key + 8 * g, round - 1);
    copy_registers(round_key + 4 * g, key + 8 * g, 4);
  }
}
