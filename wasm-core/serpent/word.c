// Serpent as its designers meant it to be written: one block in four 32-bit words.
//
//     word[2] byte[2] bit[3] -> register(word) position(byte bit)
//
// The cipher is defined in sliced form, so there is nothing to transpose: a word already holds the
// same bit of all 32 nibbles. The lanes are the S-boxes of one block, not many blocks.
#include "circuits/serpent-s0-inverse.word32.h"
#include "circuits/serpent-s0.word32.h"
#include "circuits/serpent-s1-inverse.word32.h"
#include "circuits/serpent-s1.word32.h"
#include "circuits/serpent-s2-inverse.word32.h"
#include "circuits/serpent-s2.word32.h"
#include "circuits/serpent-s3-inverse.word32.h"
#include "circuits/serpent-s3.word32.h"
#include "circuits/serpent-s4-inverse.word32.h"
#include "circuits/serpent-s4.word32.h"
#include "circuits/serpent-s5-inverse.word32.h"
#include "circuits/serpent-s5.word32.h"
#include "circuits/serpent-s6-inverse.word32.h"
#include "circuits/serpent-s6.word32.h"
#include "circuits/serpent-s7-inverse.word32.h"
#include "circuits/serpent-s7.word32.h"
#include "serpent.h"

LAYOUT WORDS = {"~word[2] ~byte[2] bit[3] -> register(word) position(byte bit)",
                "Four little-endian words, as in memory: bit j of each is one S-box's input."};

enum { SETS = 1 };
typedef word32 slice;
#define s_xor         w32_xor
#define s_shl         w32_shl
#define s_rotl        w32_rotl
#define s_constant    w32_constant
#define CIRCUIT(name) name##_word32
#include "rounds.h"

static void pack_keys(const uint8_t *keys) {
  UNROLL
  for (int i = 0; i < 4; i++) key[0][i] = w32_load(keys + 4 * i, LOW_BYTE_FIRST);
  mark_key(WORDS, key[0]);
}

static void pack(const uint8_t *block) {
  UNROLL
  for (int i = 0; i < 4; i++) state[0][i] = w32_load(block + 4 * i, LOW_BYTE_FIRST);
  mark_stage(WORDS, state[0]);
}

static void unpack(uint8_t *block) {
  UNROLL
  for (int i = 0; i < 4; i++) w32_store(block + 4 * i, state[0][i], LOW_BYTE_FIRST);
  mark_stage(WORDS, state[0]);
}

KERNEL(word) = {1, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
