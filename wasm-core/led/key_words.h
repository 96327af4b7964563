// The key, for the kernels that hold a block in one word.
#pragma once
#include "../core/tables.h"
#include "led.h"

LAYOUT KEY = {"~half[1] bit[6] -> register(half) position(bit)", KEY_HALVES};

static word key[2][1];

static void pack_keys(const uint8_t *keys) {
  for (int half = 0; half < key_halves(); half++)
    key[half][0] = w_load(keys + 8 * half, HIGH_BYTE_FIRST);
  mark_key(KEY, key[0]);
}
