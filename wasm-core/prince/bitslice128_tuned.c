// PRINCE on 128 blocks, tuned for speed. Read bitslice128.c first: the layout is the same, and the
// rounds come from tuned.generator.ts.
//
// Here a round takes in the key that lies next to its S-boxes: the one before it on the way in, and
// the one after it on the way out. So the first and the last key need no pass of their own.
#include "generated/prince/tuned.h"
#include "slices.h"

MASKED_SLICES(MASKED_KEY, KEY_MASK);

static void expand_keys(void) {
  for (int round = 0; round <= LAST; round++) make_round_key(round, KEY_MASK, &MASKED_KEY);
}

INLINE const vec *nth_key(int n) { return round_keys[nth_round(n)]; }

static void run(void) {
  vec *const turn[2] = {state, other};
  for (int n = 1; n <= LAST_FORWARD; n++) {
    forward_round(turn[n % 2], turn[1 - n % 2], nth_key(n - 1));
    mark_state(nth_round(n), "key+sbox+mix+shift", SLICES, turn[n % 2]);
  }
  middle(other, other, nth_key(LAST_FORWARD), nth_key(MIDDLE));
  mark_state(nth_round(MIDDLE),
             job.decrypting ? "key+middle-inverse+middle-mix+middle-sbox+key"
                            : "key+middle-sbox+middle-mix+middle-inverse+key",
             SLICES, other);
  for (int n = MIDDLE + 1; n <= LAST; n++) {
    backward_round(turn[1 - n % 2], turn[n % 2], nth_key(n));
    mark_state(nth_round(n), "shift+mix+sbox+key", SLICES, turn[1 - n % 2]);
  }
}

KERNEL(bitslice_128_tuned) = {128, pack_keys, expand_keys, pack, run, run, unpack, .slices = state};
