// KATAN on 128 blocks, tuned for speed. Read bitslice128.c first: the layout is the same, and
// several rounds at a time come from tuned.generator.ts.
#include "generated/katan/tuned.h"
#include "sliced.h"

static const vec *irregular_slices(void) {
  static vec slices[ROUNDS];
  static bool ready;
  for (int round = 0; round < ROUNDS && !ready; round++)
    slices[round] = v_fill(irregular_bits()[round]);
  ready = true;
  return slices;
}

// The windows go over the same stretch of their arrays three times, as the whole way would not fit
// in the first-level cache beside the keys. Two rounds are left over, and are done one at a time.
enum { STRETCH = ROUNDS / 3, IN_STRETCHES = 3 * STRETCH };

// The windows' places, `done` rounds into a stretch.
INLINE int place(variant v, int done) { return v.steps * (STRETCH + 2 - done); }
#define WINDOWS(done) l1_array + place(v, done), l2_array + place(v, done)

#define mark_round(v, round, done)                                                                 \
  mark_windows(round, v, l1_array + place(v, done), l2_array + place(v, done))

INLINE void move_windows(variant v, int to, int from) {
  copy_registers(l1_array + place(v, to), l1_array + place(v, from), v.x1 + 1);
  copy_registers(l2_array + place(v, to), l2_array + place(v, from), v.y1 + 1);
}

// So many rounds at a time, by this function.
typedef void several(vec l1[], vec l2[], const vec k[], const vec irregular[]);

INLINE void encrypt_variant(variant v, int together, several rounds) {
  const vec *irregular = irregular_slices();
  open_windows(v, WINDOWS(0));
  for (int start = 0; start < IN_STRETCHES; start += STRETCH) {
    if (start > 0) move_windows(v, 0, STRETCH);
    for (int done = 0; done < STRETCH; done += together) {
      const int first = start + done;
      rounds(WINDOWS(done + together), k + 2 * first, irregular + first);
      for (int i = 0; i < together; i++) mark_round(v, first + i, done + i + 1);
    }
  }
  for (int round = IN_STRETCHES, done = STRETCH; round < ROUNDS; round++, done++) {
    steps(v, WINDOWS(done), round, irregular_bits()[round], false);
    mark_round(v, round, done + 1);
  }
  close_windows(v, WINDOWS(STRETCH + 2));
}

INLINE void decrypt_variant(variant v, int together, several rounds) {
  const vec *irregular = irregular_slices();
  open_windows(v, WINDOWS(STRETCH + 2));
  for (int round = ROUNDS - 1, done = STRETCH + 1; round >= IN_STRETCHES; round--, done--) {
    steps(v, WINDOWS(done + 1), round, irregular_bits()[round], true);
    mark_round(v, round, done);
  }
  for (int start = IN_STRETCHES - STRETCH; start >= 0; start -= STRETCH) {
    for (int done = STRETCH - together; done >= 0; done -= together) {
      const int first = start + done;
      rounds(WINDOWS(done + together), k + 2 * first, irregular + first);
      for (int i = together - 1; i >= 0; i--) mark_round(v, first + i, done + i);
    }
    if (start > 0) move_windows(v, STRETCH, 0);
  }
  close_windows(v, WINDOWS(0));
}

static void encrypt(void) {
  if (job.block_bytes == 4) encrypt_variant(KATAN32, TOGETHER_32, encrypt_32);
  if (job.block_bytes == 6) encrypt_variant(KATAN48, TOGETHER_48, encrypt_48);
  if (job.block_bytes == 8) encrypt_variant(KATAN64, TOGETHER_64, encrypt_64);
}

static void decrypt(void) {
  if (job.block_bytes == 4) decrypt_variant(KATAN32, TOGETHER_32, decrypt_32);
  if (job.block_bytes == 6) decrypt_variant(KATAN48, TOGETHER_48, decrypt_48);
  if (job.block_bytes == 8) decrypt_variant(KATAN64, TOGETHER_64, decrypt_64);
}

KERNEL(bitslice_128_tuned) = {128,     pack_keys, expand_keys, pack,
                              encrypt, decrypt,   unpack,      .slices = state};
