// Serpent on 4 blocks: word.c in each 32-bit lane of four vectors.
//
//     block[2] word[2] byte[2] bit[3] -> register(word) position(block byte bit)
//
// Packing only transposes lanes. Each operation waits for the one before, so much of the processor
// stands idle: compare bitslice8.c.
#include "serpent.h"

#define BLOCKS "block[2] ~word[2] ~byte[2] bit[3] -> "
LAYOUT LOADED = {BLOCKS "register(block) position(word byte bit)",
                 "As in memory: a block in each register."};
LAYOUT WORDS = {BLOCKS "register(word) position(block byte bit)",
                "A register holds the same word of four blocks: one bit of 128 S-boxes."};

enum { SETS = 1 };
#include "lanes.h"

KERNEL(bitslice_4) = {4, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
