// TWINE by vector permutes, as its designers propose (Suzaki et al., 2012): two blocks in two
// registers.
//
//     block[1] pair[3] side[1] bit[2] -> register(side) position(pair block 0 bit)
//
// The cipher was made for this. Even nibbles go into F and odd ones take its result, and those are
// the high and low halves of the bytes. A round is two XORs, one swizzle and two shuffles.
#include "key_bytes.h"

#define NIBBLES(registers, positions, about)                                                       \
  {"block[1] ~pair[3] ~side[1] bit[2] -> register(" registers ") position(" positions " bit)",     \
   about}
LAYOUT LOADED =
    NIBBLES("", "block pair ~side", "As in memory: one block in each half of the register.");
LAYOUT BYTES = NIBBLES("", "pair block ~side", "The bytes of the two blocks alternate.");
LAYOUT SIDES =
    NIBBLES("side", "pair block 0",
            "Even nibbles in one register and odd ones in the other, each with a byte of its own.");
LAYOUT HALF = {"block[1] ~pair[3] bit[2] -> register() position(pair block 0 bit)",
               "Eight nibbles of both blocks, lined up with the even ones."};
LAYOUT KEY = {
    "block[1] ~nibble[5] bit[2] -> register(nibble) position(0 0 0 block 0 bit)",
    "A register for each nibble of the key, so that the key register's rotation is a renaming."};

static vec round_keys[ROUNDS + 1], state[2];

static void pack_keys(const uint8_t *keys) {
  for (int byte = 0; byte < job.key_bytes; byte++)
    split_nibbles(key + 2 * byte, v_interleave_low(v_load64(keys + byte),
                                                   v_load64(keys + job.key_bytes + byte), 8));
  mark_key(KEY, key);
}

static void expand_keys(void) {
  const uint8_t *taps = round_key_taps();
  vec *w = key;
  for (int round = 1, constant = 1;; round++, constant = next_constant(constant), w += 4) {
    vec two[4];
    UNROLL
    for (int i = 0; i < 4; i++) two[i] = v_interleave_low(w[taps[2 * i]], w[taps[2 * i + 1]], 16);
    round_keys[round] = v_interleave_low(v_interleave_low(two[0], two[1], 32),
                                         v_interleave_low(two[2], two[3], 32), 64);
    mark_round_key(round, HALF, &round_keys[round]);
    if (round == ROUNDS) break;
    update_key(w, constant);
  }
}

// The shuffle that fills one side from the other.
INLINE vec shuffle_pattern(int side, bool inverse) {
  uint8_t from[2][16];
  UNROLL
  for (int i = 0; i < 16; i++) {
    const int new = inverse ? SHUFFLE_FROM[i] : i, old = inverse ? i : SHUFFLE_FROM[i];
    UNROLL
    for (int block = 0; block < 2; block++)
      from[new % 2][new / 2 * 2 + block] = old / 2 * 2 + block;
  }
  return v_constant(from[side]);
}

INLINE void run(bool inverse) {
  const vec sbox = v_constant(SBOX), to_even = shuffle_pattern(0, inverse),
            to_odd = shuffle_pattern(1, inverse);
  vec r[2] = {state[0], state[1]};
  for (int round = inverse ? ROUNDS : 1;; round += inverse ? -1 : 1) {
    vec f = v_xor(r[0], round_keys[round]);
    mark_f(round, "key", HALF, &f);
    f = v_swizzle(sbox, f);
    mark_f(round, "sbox", HALF, &f);
    r[1] = v_xor(r[1], f);
    mark_state(round, "feistel", SIDES, r);
    if (round == (inverse ? 1 : ROUNDS)) break;
    const vec even = v_permute(r[1], to_even);
    r[1] = v_permute(r[0], to_odd), r[0] = even;
    mark_state(round - inverse, "permutation", SIDES, r);
  }
  copy_registers(state, r, 2);
}

static void encrypt(void) { run(false); }
static void decrypt(void) { run(true); }

static void pack(const uint8_t *blocks) {
  const vec x = v_interleave_low(v_load64(blocks), v_load64(blocks + 8), 8);
  mark_stage(BYTES, &x);
  split_nibbles(state, x);
  mark_stage(SIDES, state);
}

static void unpack(uint8_t *blocks) {
  vec x = join_nibbles(state);
  mark_stage(BYTES, &x);
  x = v_permute(x, v_constant(EVEN_FIRST[0]));
  v_store(blocks, x);
  mark_stage(LOADED, &x);
}

KERNEL(vperm_2) = {2, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
