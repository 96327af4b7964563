// PRINCE on 128 blocks, one register for each bit of the state.
//
//     block[7] bit[6] -> register(bit) position(block)
//
// ShiftRows is a choice of where to store or load. M' is six XORs for every four slices, and with
// only twelve layers of S-boxes, packing is a large share of the whole.
#include "circuits/prince-sbox-inverse.h"
#include "circuits/prince-sbox.h"
#include "slices.h"

static void expand_keys(void) {
  for (int round = 0; round <= LAST; round++) make_round_key(round, 0, &SLICES);
}

// A group is x[nibble][bit]. Two sums of two serve all four sums of three.
INLINE void mix_group(vec x[4][4], int group) {
  UNROLL
  for (int bit = 0; bit < 4; bit++) {
    const vec old[4] = {x[0][bit], x[1][bit], x[2][bit], x[3][bit]};
    const vec sums[2] = {v_xor(old[0], old[1]), v_xor(old[2], old[3])};
    UNROLL
    for (int row = 0; row < 4; row++) {
      const int out = left_out(group, row, bit);
      x[row][bit] = v_xor(old[out ^ 1], sums[1 - out / 2]);
    }
  }
}

#define mark_nibble(round, layers, x, i)                                                           \
  mark_state(round, layers, SLICES, x, .count = 4, .first = nibble_slice(i))

// Where ShiftRows sends nibble i: it multiplies positions by 13, modulo 16.
INLINE int shifted(int i) { return 13 * i % 16; }

// S-box and M' on one group. The middle has these too, under other names.
INLINE void substitute_and_mix(vec x[4][4], const vec from[64], int group, int round,
                               const char *first, const char *second) {
  UNROLL
  for (int row = 0; row < 4; row++) {
    copy_registers(x[row], from + nibble_slice(4 * group + row), 4);
    prince_sbox(x[row], x[row]);
    mark_nibble(round, first, x[row], 4 * group + row);
  }
  mix_group(x, group);
  for (int row = 0; row < 4; row++) mark_nibble(round, second, x[row], 4 * group + row);
}

INLINE void unsubstitute(vec to[64], vec x[4][4], int group, int round, const char *layer) {
  UNROLL
  for (int row = 0; row < 4; row++) {
    prince_sbox_inverse(to + nibble_slice(4 * group + row), x[row]);
    mark_nibble(round, layer, to + nibble_slice(4 * group + row), 4 * group + row);
  }
}

OUTLINE void forward_round(vec to[64], const vec from[64], int round) {
  const vec *k = opaque(round_keys[round]);
  UNROLL
  for (int group = 0; group < 4; group++) {
    vec x[4][4];
    substitute_and_mix(x, from, group, round, "sbox", "mix");
    UNROLL
    for (int row = 0; row < 4; row++) {
      const int i = shifted(4 * group + row), low = nibble_slice(i);
      mark_nibble(round, "shift", x[row], i);
      UNROLL
      for (int bit = 0; bit < 4; bit++) to[low + bit] = v_xor(x[row][bit], k[low + bit]);
      mark_nibble(round, "key", to + low, i);
    }
  }
}

OUTLINE void middle(vec to[64], const vec from[64]) {
  UNROLL
  for (int group = 0; group < 4; group++) {
    vec x[4][4];
    substitute_and_mix(x, from, group, MIDDLE, MIDDLE_FIRST, "middle-mix");
    unsubstitute(to, x, group, MIDDLE, MIDDLE_LAST);
  }
}

OUTLINE void backward_round(vec to[64], const vec from[64], int round) {
  const vec *k = opaque(round_keys[round]);
  UNROLL
  for (int group = 0; group < 4; group++) {
    vec x[4][4];
    UNROLL
    for (int row = 0; row < 4; row++) {
      const int i = shifted(4 * group + row), low = nibble_slice(i);
      UNROLL
      for (int bit = 0; bit < 4; bit++) x[row][bit] = v_xor(from[low + bit], k[low + bit]);
      mark_nibble(round, "key", x[row], i);
      mark_nibble(round, "shift", x[row], 4 * group + row);
    }
    mix_group(x, group);
    for (int row = 0; row < 4; row++) mark_nibble(round, "mix", x[row], 4 * group + row);
    unsubstitute(to, x, group, round, "sbox");
  }
}

OUTLINE void add_key(vec to[64], const vec from[64], int round) {
  const vec *k = opaque(round_keys[round]);
  UNROLL
  for (int i = 0; i < 64; i++) to[i] = v_xor(from[i], k[i]);
  mark_state(round, "key", SLICES, to);
}

static void run(void) {
  vec *const turn[2] = {state, other};
  add_key(other, state, nth_round(0));
  for (int n = 1; n <= LAST_FORWARD; n++) forward_round(turn[1 - n % 2], turn[n % 2], nth_round(n));
  middle(state, state);
  for (int n = LAST_FORWARD + 1; n < LAST; n++)
    backward_round(turn[1 - n % 2], turn[n % 2], nth_round(n));
  add_key(state, other, nth_round(LAST));
}

KERNEL(bitslice_128) = {128, pack_keys, expand_keys, pack, run, run, unpack};
