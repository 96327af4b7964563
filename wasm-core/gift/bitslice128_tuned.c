// GIFT on 128 blocks, tuned for speed. Read bitslice128.c first: the layout is the same.
//
// With an S-box of ten gates, loading and storing the slices is nearly half of a round's work. The
// rounds of tuned.generator.ts come two at a time, which saves most of that in every second one.
#include "generated/gift/tuned.h"
#include "sliced.h"

INLINE uint64_t nibble_mask(int n) { return n == 64 ? NIBBLE_MASK_64 : NIBBLE_MASK_128; }

static uint128_t masked(uint128_t block, int round) {
  return (void)round, block ^ ~(uint128_t)0 / 15 * nibble_mask(block_bits());
}
static uint128_t with_v_inverted(uint128_t halves, int round) {
  return (void)round, halves ^ (((uint128_t)1 << block_bits() / 4) - 1);
}
#define SLICED "block[7] bit[7] -> register(bit) position(block)"
LAYOUT MASKED = {SLICED, "Some slices are kept inverted, which saves the S-box its NOT.", masked};
LAYOUT ROUND_KEY = {SLICED, "V is inverted, which saves the S-box its NOT.", with_v_inverted};
#define HELD_AS(is_last) *((is_last) || nibble_mask(n) == 0 ? &SLICES_FROM_0 : &MASKED)

static void expand_keys(void) { lay_out_keys(true, &ROUND_KEY); }

// GIFT has no key before its first round to carry the mask, so NOTs put it on and take it off.
INLINE void toggle_mask(int n) {
  UNROLL
  for (int low = 0; low < n; low += 64)
    invert_slices(opaque_slices(state + low), UINT64_MAX / 15 * nibble_mask(n), 64);
}

INLINE void run(int n, bool inverse) {
  vec *from = state, *to = other;
  toggle_mask(n);
  for (int done = 0; done < rounds_of(n); done += 2) {
    const int first = inverse ? rounds_of(n) - done - 1 : done + 1;
    key_parts k[2];
    UNROLL
    for (int i = 0; i < 2; i++) {
      UNROLL
      for (int part = 0; part < n / 64; part++)
        k[i][V][part] = key_part(first + i, V, part, n),
        k[i][U][part] = key_part(first + i, U, part, n);
    }
    if (n == 64 && inverse) decrypt_two_64(to, from, constant_of(first + 1), k);
    if (n == 64 && !inverse) encrypt_two_64(to, from, constant_of(first + 1), k);
    if (n == 128 && inverse) decrypt_two_128(to, from, constant_of(first + 1), k);
    if (n == 128 && !inverse) encrypt_two_128(to, from, constant_of(first + 1), k);
    const bool is_last = done + 2 == rounds_of(n); // an even number of turns ends in `state`
    if (is_last) toggle_mask(n);
    if (inverse)
      mark_state(first, "key+permutation+sbox+key+permutation+sbox", HELD_AS(is_last), to);
    else
      mark_state(first + 1, "sbox+permutation+key+sbox+permutation+key", HELD_AS(is_last), to);
    vec *const spent = from;
    from = to, to = spent;
  }
}

INLINE void encrypt_blocks(int n) { run(n, false); }
INLINE void decrypt_blocks(int n) { run(n, true); }
static void encrypt(void) { FOR_THIS_SIZE(encrypt_blocks); }
static void decrypt(void) { FOR_THIS_SIZE(decrypt_blocks); }

KERNEL(bitslice_128_tuned) = {128,     pack_keys, expand_keys, pack,
                              encrypt, decrypt,   unpack,      .slices = state};
