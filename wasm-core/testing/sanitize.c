// Drives kernels under AddressSanitizer and UBSan. The test defines CASES, a call of CASE for each
// kernel of each cipher. Every buffer that a kernel is given here is as small as its contract
// allows.
#include "../core/kernel.h"
#ifdef SEALS
#include "../ascon/messages.h"
#endif
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OVER_READ = 16, ECB = 0, CTR = 2 };

uint8_t *key_buffer(void), *iv_buffer(void), *data_buffer(void);
int data_capacity(void), message_capacity(void);
void run(const kernel *k, int mode, int messages, int length, int together, bool keyed);

static void scramble(uint8_t *bytes, int length) {
  static uint32_t state = 1;
  for (int i = 0; i < length; i++) bytes[i] = (uint8_t)((state = state * 69069 + 1) >> 24);
}

static void one_batch(const kernel *k) {
  const int key_length = k->lanes * job.key_bytes, length = k->lanes * job.block_bytes;
  uint8_t *keys = malloc(key_length + OVER_READ), *in = malloc(length + OVER_READ),
          *out = malloc(length);
  scramble(keys, key_length + OVER_READ);
  scramble(in, length + OVER_READ);
  k->pack_keys(keys);
  k->expand_keys();
  k->pack(in);
  (job.decrypting ? k->decrypt : k->encrypt)();
  k->unpack(out);
  free(keys), free(in), free(out);
}

static void exercise(const kernel *k, int key_bytes, int size) {
  scramble(key_buffer(), message_capacity() * key_bytes);
  scramble(iv_buffer(), message_capacity() * size);
  for (int decrypting = 0; decrypting <= (k->decrypt != NULL); decrypting++) {
    job = (struct job){key_bytes, size, decrypting};
    one_batch(k);
    for (int mode = ECB; mode <= CTR - decrypting; mode++) {
      const int odd = mode == CTR ? 3 : 0;
      run(k, mode, 1, (k->lanes + 1) * size - odd, 1, false);
      run(k, mode, k->lanes + 3, 2 * size - odd, k->lanes, false);
      if (k->lanes < 128) continue; // the buffers' very ends, where that is quick
      run(k, mode, 1, 5 * k->lanes * size - odd, 1, false); // counted on slices, in CTR
      run(k, mode, message_capacity() - 1, size, k->lanes, false);
      run(k, mode, k->lanes, data_capacity() / k->lanes / size * size, k->lanes, false);
    }
  }
}

#ifdef SEALS
static uint8_t *scrambled(int length) {
  uint8_t *bytes = malloc(length);
  scramble(bytes, length);
  return bytes;
}

// The inputs may be read a block too far. Nothing may be written past the output.
static void exercise_aead(void (*aead)(const batch *), int messages) {
  for (int length = 0; length <= 2 * RATE + 1; length += 3) {
    for (int opening = 0; opening < 2; opening++) {
      const int steps = START | (length ? PAD_ASSOCIATED : 0) | SEPARATE | FINISH;
      batch b = {messages, length, length, steps, opening};
      uint8_t *all[] = {
          scrambled(messages * RATE),          scrambled(messages * RATE),
          scrambled(messages * length + RATE), scrambled(messages * in_stride(&b) + RATE),
          malloc(messages * out_stride(&b)),   malloc(messages)};
      b.keys = (block *)all[0], b.nonces = (block *)all[1];
      b.associated = all[2], b.in = all[3], b.out = all[4], b.forged = all[5];
      aead(&b);
      for (int i = 0; i < 6; i++) free(all[i]);
    }
  }
}
#define SEAL(id)                                                                                   \
  {                                                                                                \
    void aead_##id(const batch *);                                                                 \
    exercise_aead(aead_##id, kernel_##id()->lanes + 1);                                            \
  }
#else
#define SEAL(id)
#endif

int main(int argc, char **argv) {
  int done = 0;
#define CASE(id, key_bytes, block_bytes)                                                           \
  {                                                                                                \
    const kernel *kernel_##id(void);                                                               \
    exercise(kernel_##id(), key_bytes, block_bytes);                                               \
    SEAL(id)                                                                                       \
    done++;                                                                                        \
  }
  CASES
  // Shows that the sanitizers are really there: a batch of keys that is far too short.
  if (argc > 1 && strcmp(argv[1], "overrun") == 0) {
    const kernel *kernel_reference(void);
    kernel_reference()->pack_keys(malloc(1));
  }
  printf("%d kernels\n", done);
}
