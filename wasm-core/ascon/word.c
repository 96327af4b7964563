// Ascon as its designers drew it: one state in five 64-bit words.
//
//     word[3] byte[3] bit[3] -> register(word) position(byte bit)
//
// The state is sliced by definition, so there is nothing to transpose: bit j of the five words is
// one S-box's input, and 17 gates are all 64 S-boxes. The linear layer stays within each word.
// The layers are in words.h.
#include "circuits/ascon-sbox.word.h"

#define CIRCUIT ascon_sbox_word
#include "words.h"

#include "aead.h"
ASCON_KERNEL(word);
