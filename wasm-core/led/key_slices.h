// The key, for the 128-block kernels.
#pragma once
#include "../core/slices.h"
#include "led.h"

LAYOUT KEY = {"block[7] ~half[1] bit[6] -> register(half bit) position(block)", KEY_HALVES};

static vec key[2][64];

static void pack_keys(const uint8_t *keys) {
  for (int half = 0; half < key_halves(); half++)
    slice_128(key[half], keys + 8 * half, job.key_bytes, 8);
  mark_key(KEY, key[0]);
}
