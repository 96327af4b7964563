// KATAN on 128 blocks, one register for each bit of the state.
//
//     block[7] bit[6] -> register(bit) position(block)
//
// A shift register in slices does not shift. Each is a window on a long array, and a step writes
// one new slice just below the window and moves the window down onto it. The key register is the
// same. What is left of a step is its eleven gates, which are in sliced.h.
#include "sliced.h"

INLINE void run_variant(variant v, bool inverse) {
  const bool *irregular = irregular_bits();
  const int start = inverse ? 0 : v.steps * ROUNDS, move = inverse ? v.steps : -v.steps;
  vec *l1 = l1_array + start, *l2 = l2_array + start;
  open_windows(v, l1, l2);
  for (int done = 0; done < ROUNDS; done++) {
    const int round = inverse ? ROUNDS - 1 - done : done;
    if (irregular[round])
      steps(v, l1, l2, round, true, inverse);
    else
      steps(v, l1, l2, round, false, inverse);
    l1 += move, l2 += move;
    mark_windows(round, v, l1, l2);
  }
  close_windows(v, l1, l2);
}

// Compiled once for each size, so that the taps are constant offsets.
INLINE void run(bool inverse) {
  if (job.block_bytes == 4)
    run_variant(KATAN32, inverse);
  else if (job.block_bytes == 6)
    run_variant(KATAN48, inverse);
  else
    run_variant(KATAN64, inverse);
}

static void encrypt(void) { run(false); }
static void decrypt(void) { run(true); }

KERNEL(bitslice_128) = {128, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
