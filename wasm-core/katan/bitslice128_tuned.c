// KATAN64 on 128 blocks, tuned for speed. Read bitslice128.c first: the layout is the same, and
// three rounds at a time come from tuned.generator.ts.
#include "generated/katan/tuned.h"
#include "sliced.h"

// The last two rounds are left over, and are done one at a time.
enum { IN_THREES = ROUNDS / 3 * 3 };

static const vec *irregular_slices(void) {
  static vec slices[ROUNDS];
  static bool ready;
  for (int round = 0; round < ROUNDS && !ready; round++)
    slices[round] = v_fill(irregular_bits()[round]);
  ready = true;
  return slices;
}

// The windows go over the same stretch of their arrays three times, as the whole way would not fit
// in the first-level cache beside the keys. These are their places `done` rounds into a stretch.
enum { STRETCH = IN_THREES / 3 };
INLINE vec *l1_at(int done) { return l1_array + 3 * (STRETCH + 2 - done); }
INLINE vec *l2_at(int done) { return l2_array + 3 * (STRETCH + 2 - done); }
#define mark_round(round, done) mark_windows(round, KATAN64, l1_at(done), l2_at(done))

INLINE void move_windows(int to, int from) {
  copy_registers(l1_at(to), l1_at(from), KATAN64.x1 + 1);
  copy_registers(l2_at(to), l2_at(from), KATAN64.y1 + 1);
}

static void encrypt(void) {
  const vec *irregular = irregular_slices();
  open_windows(KATAN64, l1_at(0), l2_at(0));
  for (int start = 0; start < IN_THREES; start += STRETCH) {
    if (start > 0) move_windows(0, STRETCH);
    for (int done = 0; done < STRETCH; done += 3) {
      const int first = start + done;
      encrypt_three(l1_at(done + 3), l2_at(done + 3), k + 2 * first, irregular + first);
      for (int i = 0; i < 3; i++) mark_round(first + i, done + i + 1);
    }
  }
  for (int round = IN_THREES, done = STRETCH; round < ROUNDS; round++, done++) {
    steps(KATAN64, l1_at(done), l2_at(done), round, irregular_bits()[round], false);
    mark_round(round, done + 1);
  }
  close_windows(KATAN64, l1_at(STRETCH + 2), l2_at(STRETCH + 2));
}

static void decrypt(void) {
  const vec *irregular = irregular_slices();
  open_windows(KATAN64, l1_at(STRETCH + 2), l2_at(STRETCH + 2));
  for (int round = ROUNDS - 1, done = STRETCH + 1; round >= IN_THREES; round--, done--) {
    steps(KATAN64, l1_at(done + 1), l2_at(done + 1), round, irregular_bits()[round], true);
    mark_round(round, done);
  }
  for (int start = IN_THREES - STRETCH; start >= 0; start -= STRETCH) {
    for (int done = STRETCH - 3; done >= 0; done -= 3) {
      const int first = start + done;
      decrypt_three(l1_at(done + 3), l2_at(done + 3), k + 2 * first, irregular + first);
      for (int i = 2; i >= 0; i--) mark_round(first + i, done + i);
    }
    if (start > 0) move_windows(STRETCH, 0);
  }
  close_windows(KATAN64, l1_at(0), l2_at(0));
}

static void pack(const uint8_t *blocks) { slice_128(state, blocks, 8, 8); }
static void unpack(uint8_t *blocks) { unslice_128(blocks, state, 8, 8); }

KERNEL(bitslice_128_tuned) = {128, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
