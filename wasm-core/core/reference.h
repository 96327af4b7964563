// What every reference kernel of up to 64 bits has: one key and one block, as plain integers.
#pragma once
#include "kernel.h"
#include "nibbles.h"

static uint128_t key;
static uint64_t state;

static void pack_keys(const uint8_t *keys) {
  key = read_big_endian(keys, job.key_bytes);
  spec_key(key);
}

static void pack(const uint8_t *block) {
  state = (uint64_t)read_big_endian(block, job.block_bytes);
  spec_stage(state);
}

static void unpack(uint8_t *block) {
  write_big_endian(block, job.block_bytes, state);
  spec_stage(state);
}
