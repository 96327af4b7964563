// Serpent with a 128-bit key (Anderson, Biham and Knudsen, 1998), in NESSIE's byte order: blocks
// and keys are four little-endian words, X0 first. The designers' own vectors are these bytes
// reversed.
#pragma once
#include "../core/kernel.h"

// Rounds count from 0. The last has round key 32 in place of its linear transformation.
enum { ROUNDS = 32 };

// The key is padded with a 1 and zeros to eight words, and each further word is
//     w[i] = (w[i - 8] ^ w[i - 5] ^ w[i - 3] ^ w[i - 1] ^ GOLDEN_RATIO ^ i) <<< 11.
// Round key j is four of them, through the S-box that this names.
static const uint32_t GOLDEN_RATIO = 0x9e3779b9;
INLINE int key_sbox(int round) { return (35 - round) % 8; }
