// Ascon on 128 states, one register for each of the 320 bits.
//
//     block[7] word[3] byte[3] bit[3] -> register(word ~byte bit) position(block)
//
// Ascon is sliced already, 64 S-boxes wide, so this gains less than it does for other ciphers: a
// gate serves 128 S-boxes, and a rotation is only a choice of slice. Against that, the state no
// longer fits in registers, and every block that goes in or out must be transposed. The layers
// are in slices.h.
#include "circuits/ascon-sbox.h"

#define CIRCUIT ascon_sbox
#include "slices.h"

#include "aead.h"
ASCON_KERNEL(bitslice_128);
