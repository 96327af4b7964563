// Ascon-AEAD128 (NIST SP 800-232), with a message in each lane. Beside what rounds.h asks for, the
// kernel defines two functions on one word of the state, whose lanes lie RATE bytes apart in
// memory:
//
//     add_word       XORs bytes in
//     read_word      copies them out
//
// Sealing and opening both absorb the plaintext, so the state goes the same way in both.
#pragma once
#include "messages.h"
#include "rounds.h"

// The rounds between two blocks, and the first word, which names the scheme and its parameters.
enum { FEWER_ROUNDS = 8 };
static const uint64_t INITIAL_VALUE = 0x00001000808c0001;

INLINE void absorb(state *s, int word, const block blocks[LANES]) {
  add_word(s, word, blocks->bytes);
  add_word(s, word + 1, blocks->bytes + 8);
}

INLINE void squeeze(block blocks[LANES], state *s, int word) {
  read_word(blocks->bytes, s, word);
  read_word(blocks->bytes + 8, s, word + 1);
}

INLINE void start(state *s, const block keys[LANES], const block *nonces, int messages) {
  uint64_t words[LANES + 1][WORDS]; // a kernel may read a little past its blocks
  for (int m = 0; m < LANES; m++) {
    const block nonce = nonces[m < messages ? m : 0];
    words[m][0] = INITIAL_VALUE;
    words[m][1] = keys[m].words[0], words[m][2] = keys[m].words[1];
    words[m][3] = nonce.words[0], words[m][4] = nonce.words[1];
  }
  part = 0;
  load(s, (const uint8_t *)words);
  mark_words(0, "start", s);
  permute(s, ROUNDS);
  absorb(s, 3, keys);
  mark_words(ROUNDS - 1, "key", s);
  part++;
}

// A whole block, or the 0 to 15 bytes at the end, which are padded.
INLINE void associate(state *s, block blocks[LANES], const batch *b, int at, int bytes) {
  for (int m = 0; m < b->messages; m++)
    blocks[m] = padded(take(b->associated + m * b->associated_length + at), bytes);
  absorb(s, 0, blocks);
  mark_words(0, "associated", s);
  permute(s, FEWER_ROUNDS);
  part++;
}

// The first two words are the key stream. With the plaintext in them, they are the ciphertext.
INLINE void exchange(state *s, block blocks[LANES], const batch *b, int at, int bytes) {
#ifdef OWN_EXCHANGE // for whole blocks of a full batch
  if (bytes == RATE && b->messages == LANES) return OWN_EXCHANGE(s, b, at);
#endif
  squeeze(blocks, s, 0);
  for (int m = 0; m < b->messages; m++) {
    const block given = take(b->in + m * in_stride(b) + at), made = sum(given, blocks[m]);
    give(b->out + m * out_stride(b) + at, made, bytes);
    blocks[m] = padded(b->opening ? made : given, bytes);
  }
  absorb(s, 0, blocks);
}

INLINE void crypt(state *s, block blocks[LANES], const batch *b, int at, int bytes) {
  exchange(s, blocks, b, at, bytes);
  mark_words(0, "message", s);
  if (bytes == RATE) permute(s, FEWER_ROUNDS);
  part++;
}

INLINE void finish(state *s, block tags[LANES], const block keys[LANES], const batch *b) {
  absorb(s, 2, keys);
  mark_words(0, "final-key", s);
  permute(s, ROUNDS);
  absorb(s, 3, keys);
  squeeze(tags, s, 3);
  mark_words(ROUNDS - 1, "tag", s);
  for (int m = 0; m < b->messages; m++) {
    if (b->opening)
      b->forged[m] = differs(tags[m], take(b->in + m * in_stride(b) + b->length));
    else
      give(b->out + m * out_stride(b) + b->length, tags[m], RATE);
  }
}

INLINE void run_batch(const batch *b) {
  block keys[LANES], blocks[LANES]; // spare lanes have the first key, and blocks that no one reads
  for (int m = 0; m < LANES; m++) blocks[m] = keys[m] = b->keys[m < b->messages ? m : 0];
  state s;
  if (b->steps & START)
    start(&s, keys, b->nonces, b->messages);
  else
    s = kept;

  int at = 0;
  for (; at + RATE <= b->associated_length; at += RATE) associate(&s, blocks, b, at, RATE);
  if (b->steps & PAD_ASSOCIATED) associate(&s, blocks, b, at, b->associated_length - at);
  if (b->steps & SEPARATE) {
    add_constant(&s, 4, (uint64_t)1 << 63);
    mark_words(0, "domain", &s);
  }

  for (at = 0; at + RATE <= b->length; at += RATE) crypt(&s, blocks, b, at, RATE);
  if (b->steps & FINISH) {
    crypt(&s, blocks, b, at, b->length - at);
    finish(&s, blocks, keys, b);
  } else {
    kept = s;
  }
}

// Publishes the permutation as the kernel `id`, and beside it the mode.
#define ASCON_KERNEL(id)                                                                           \
  EXPORT("aead_" #id) void aead_##id(const batch *all) {                                           \
    for (int first = 0; first < all->messages; first += LANES) {                                   \
      const batch some = some_of(all, first, LANES);                                               \
      run_batch(&some);                                                                            \
    }                                                                                              \
  }                                                                                                \
  KERNEL(id) = {LANES, pack_keys, expand_keys, pack, encrypt, decrypt, unpack}
