// Serpent on 8 blocks: bitslice4.c twice over.
//
//     block[3] word[2] byte[2] bit[3] -> register(block2 word) position(block1 block0 byte bit)
//
// The operations for each byte are the same. The two sets do not wait for each other, so the
// processor runs them side by side.
#include "serpent.h"

#define BLOCKS "block[3] ~word[2] ~byte[2] bit[3] -> "
LAYOUT LOADED = {BLOCKS "register(block) position(word byte bit)",
                 "As in memory: a block in each register."};
LAYOUT WORDS = {BLOCKS "register(block2 word) position(block1 block0 byte bit)",
                "Two sets of four registers, each with the same word of four blocks."};

enum { SETS = 2 };
#include "lanes.h"

KERNEL(bitslice_8) = {8, pack_keys, expand_keys, pack, encrypt, decrypt, unpack};
