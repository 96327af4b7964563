// TWINE by vector permutes on 16 blocks, a register for each nibble.
//
//     block[4] nibble[4] bit[2] -> register(nibble) position(block 0 bit)
//
// This is bitslicing with nibbles for bits. The shuffle becomes a renaming, as it does there, while
// the S-box stays one swizzle where a circuit needs many gates.
#include "key_bytes.h"

#define BYTES(registers, positions, about)                                                         \
  {"block[4] ~byte[3] bit[3] -> register(" registers ") position(" positions " bit)", about}
LAYOUT ENTERING[] = {
    BYTES("block2 block1 block0", "byte block3", "The bytes of two blocks alternate."),
    BYTES("byte2 block1 block0", "byte1 byte0 block3 block2",
          "A register holds four bytes of four blocks."),
    BYTES("byte2 byte1 block0", "byte0 block3 block2 block1",
          "A register holds two bytes of eight blocks."),
    BYTES("byte", "block", "A register holds the same byte of all 16 blocks.")};
LAYOUT LEAVING[] = {
    BYTES("block3 byte1 byte0", "block2 block1 block0 byte2",
          "A register holds two bytes of eight blocks."),
    BYTES("block3 block2 byte0", "block1 block0 byte2 byte1",
          "A register holds four bytes of four blocks."),
    BYTES("block3 block2 block1", "block0 byte", "As in memory: two blocks to a register.")};
#define NIBBLES(bits)                                                                              \
  {"block[4] ~nibble[" #bits "] bit[2] -> register(nibble) position(block 0 bit)",                 \
   "A register holds the same nibble of all 16 blocks, one in each byte."}
LAYOUT HALF = NIBBLES(3), STATE = NIBBLES(4), KEY = NIBBLES(5);

static vec round_keys[ROUNDS + 1][8], state[16];

// Eight bytes of 16 values that lie `stride` bytes apart.
INLINE void spread_nibbles(vec nibbles[16], const uint8_t *from, int stride) {
  vec r[8];
  UNROLL
  for (int i = 0; i < 8; i++)
    r[i] = v_interleave_low(v_load64(from + i * stride), v_load64(from + (i + 8) * stride), 8);
  mark_stage(ENTERING[0], r);
  UNROLL
  for (int stage = 1; stage < 4; stage++) {
    interleave_bytes(r, 8 >> stage);
    mark_stage(ENTERING[stage], r);
  }
  UNROLL
  for (int byte = 0; byte < 8; byte++) split_nibbles(nibbles + 2 * byte, r[byte]);
  mark_stage(STATE, nibbles);
}

static void pack_keys(const uint8_t *keys) {
  for (int half = 0; half < 2; half++)
    spread_nibbles(key + 16 * half, keys + 8 * half, job.key_bytes);
  mark_key(KEY, key);
}

static void expand_keys(void) {
  const uint8_t *taps = round_key_taps();
  vec *w = key;
  for (int round = 1, constant = 1;; round++, constant = next_constant(constant), w += 4) {
    UNROLL
    for (int j = 0; j < 8; j++) round_keys[round][j] = w[taps[j]];
    mark_round_key(round, HALF, round_keys[round]);
    if (round == ROUNDS) break;
    update_key(w, constant);
  }
}

INLINE void feistel(vec r[16], vec sbox, int round) {
  UNROLL
  for (int j = 0; j < 8; j++) {
    vec f = v_xor(r[2 * j], round_keys[round][j]);
    mark_f(round, "key", HALF, &f, .count = 1, .first = j);
    f = v_swizzle(sbox, f);
    mark_f(round, "sbox", HALF, &f, .count = 1, .first = j);
    r[2 * j + 1] = v_xor(r[2 * j + 1], f);
    mark_state(round, "feistel", STATE, r + 2 * j, .count = 2, .first = 2 * j);
  }
}

INLINE void rename_nibbles(vec r[16], bool inverse) {
  vec old[16];
  copy_registers(old, r, 16);
  UNROLL
  for (int i = 0; i < 16; i++)
    r[inverse ? SHUFFLE_FROM[i] : i] = old[inverse ? i : SHUFFLE_FROM[i]];
}

// A renaming is free only in straight-line code, so all the rounds are unrolled.
INLINE void run(bool inverse) {
  const vec sbox = v_constant(SBOX);
  vec r[16];
  copy_registers(r, state, 16);
  UNROLL
  for (int done = 0; done < ROUNDS; done++) {
    const int round = inverse ? ROUNDS - done : 1 + done;
    feistel(r, sbox, round);
    if (done == ROUNDS - 1) break;
    rename_nibbles(r, inverse);
    mark_state(round - inverse, "permutation", STATE, r);
  }
  copy_registers(state, r, 16);
}

static void encrypt(void) { run(false); }
static void decrypt(void) { run(true); }
static void pack(const uint8_t *blocks) { spread_nibbles(state, blocks, 8); }

static void unpack(uint8_t *blocks) {
  vec r[8];
  UNROLL
  for (int byte = 0; byte < 8; byte++) r[byte] = join_nibbles(state + 2 * byte);
  mark_stage(ENTERING[3], r);
  UNROLL
  for (int stage = 0; stage < 3; stage++) {
    interleave_bytes(r, 4 >> stage);
    mark_stage(LEAVING[stage], r);
  }
  UNROLL
  for (int i = 0; i < 8; i++) v_store(blocks + 16 * i, r[i]);
}

KERNEL(vperm_16) = {16, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
