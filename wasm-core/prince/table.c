// PRINCE by tables: one block in one word.
//
//     bit[6] -> position[6]
//
// A forward round is S-box, M' and ShiftRows in eight look-ups. In the mirrored half the linear
// layers come before the S-box, where no table can have them, so each joins the S-box of the round
// before, and the key between the two goes through them as well. It is not constant-time.
#include "../core/tables.h"
#include "prince.h"

static uint64_t forward_linear(uint64_t x) { return gather_nibbles(mix(x), SHIFT); }
static uint64_t backward_linear(uint64_t x) { return mix(scatter_nibbles(x, SHIFT)); }

static uint128_t moved_on(uint128_t value, int round) {
  (void)round;
  return backward_linear((uint64_t)value);
}
LAYOUT AHEAD = {
    WHOLE_WORD,
    "A table can only put the linear layers after the S-box, so they are done early, on the key too.",
    moved_on};
LAYOUT KEY = {"~half[1] bit[6] -> register(half) position(bit)",
              "k0 in one word, and k1 in another."};

// Layers that run once a block get small tables, and leave the cache to the two large ones.
static tables forwards = TABLES(8), backwards = TABLES(8);
static tables middle = TABLES(4), unsbox_only = TABLES(4), linear_only = TABLES(4);
static word key[2], round_keys[LAST + 1], state; // round keys in the order of their use

static void pack_keys(const uint8_t *keys) {
  for (int half = 0; half < 2; half++) key[half] = w_load(keys + 8 * half, HIGH_BYTE_FIRST);
  mark_key(KEY, key);
}

static void expand_keys(void) {
  static uint64_t constants_ahead[LAST + 1];
  for (int round = 0; round <= LAST && !linear_only.ready; round++)
    constants_ahead[round] = backward_linear(CONSTANTS[round]);
  need_tables(&linear_only, NULL, backward_linear);
  need_tables(&forwards, SBOX, forward_linear);
  need_tables(&middle, SBOX, mix);
  need_tables(&backwards, SBOX_INVERSE, backward_linear);
  need_tables(&unsbox_only, SBOX_INVERSE, NULL);

  const word k1_ahead = look_up_pieces(linear_only.entries, 4, key[1]);
  for (int n = 0; n <= LAST; n++) {
    const int round = nth_round(n);
    const bool ahead = n > LAST_FORWARD && n < LAST;
    word k = w_xor(ahead ? k1_ahead : key[1],
                   w_constant(ahead ? constants_ahead[round] : CONSTANTS[round]));
    if (round == 0) k = w_xor(k, key[0]);
    if (round == LAST) k = w_xor(k, w_xor(w_rotl(key[0], 63), w_shr(key[0], 63)));
    round_keys[n] = k;
    mark_round_key(round, *(ahead ? &AHEAD : &ONE_WORD), &k);
  }
}

static void run(void) {
  word x = state;
  for (int n = 0;; n++) {
    x = w_xor(x, round_keys[n]);
    mark_state(nth_round(n), "key", ONE_WORD, &x);
    if (n == LAST_FORWARD) break;
    x = look_up_pieces(forwards.entries, 8, x);
    mark_state(nth_round(n + 1), "sbox+mix+shift", ONE_WORD, &x);
  }
  x = look_up_pieces(middle.entries, 4, x);
  mark_state(MIDDLE, job.decrypting ? "middle-inverse+middle-mix" : "middle-sbox+middle-mix",
             ONE_WORD, &x);
  for (int n = LAST_FORWARD + 1; n < LAST; n++) {
    x = look_up_pieces(backwards.entries, 8, x);
    if (n == LAST_FORWARD + 1)
      mark_state(MIDDLE, MIDDLE_LAST, AHEAD, &x);
    else
      mark_state(nth_round(n - 1), "sbox", AHEAD, &x);
    x = w_xor(x, round_keys[n]);
    mark_state(nth_round(n), "key+shift+mix", ONE_WORD, &x);
  }
  x = look_up_pieces(unsbox_only.entries, 4, x);
  mark_state(nth_round(LAST - 1), "sbox", ONE_WORD, &x);
  state = w_xor(x, round_keys[LAST]);
  mark_state(nth_round(LAST), "key", ONE_WORD, &state);
}

static void pack(const uint8_t *block) { state = load_block(block); }
static void unpack(uint8_t *block) { store_block(block, state); }

KERNEL(table_8) = {1, pack_keys, expand_keys, pack, run, run, unpack};
