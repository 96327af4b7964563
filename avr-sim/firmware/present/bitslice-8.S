; PRESENT-80, bitsliced: 8 blocks at once, after Papagiannopoulos (2013), section 2.5.
;
; The idea: give each of the 64 bits of the state a byte of its own, a slice, with one block in
; each of its 8 lanes. The S-box becomes 17 instructions for all 8 blocks, and the bit
; permutation costs nothing: it is only the address at which a slice is stored.
;
; Layout: block[3] bit[6] -> byte[6] position[3]. Bit k of slice i is bit i of block k.
;
; 64 slices do not fit into 32 registers, so a round reads them from one buffer in SRAM and
; writes them to another. Once it is packed, `data` is free to be the second buffer.

#include "../include/program.inc"
#include "../include/transpose.inc"
#include "../include/present-sbox.inc"
#include "../include/present-key.inc"

#define x0 r16                      /* the four slices of one nibble */
#define x1 r17
#define x2 r18
#define x3 r19
#define spare r20

; Loads slice i from the buffer at Y and adds bit i of the round key.
.macro load_slice slice, i
    ldd \slice, Y + \i
    add_key_bit \slice, (ROUND_KEY + \i / 8), (\i % 8)
.endm

.macro load_with_key nibble
    load_slice x0, (4 * \nibble + 0)
    load_slice x1, (4 * \nibble + 1)
    load_slice x2, (4 * \nibble + 2)
    load_slice x3, (4 * \nibble + 3)
.endm

; The permutation sends bit b of nibble n to place 16 b + n of the buffer at Z.
.macro store_permuted nibble, y3, y2, y1, y0
    std Z + 16 * 0 + \nibble, \y0
    std Z + 16 * 1 + \nibble, \y1
    std Z + 16 * 2 + \nibble, \y2
    std Z + 16 * 3 + \nibble, \y3
.endm

    program 10, 8, 8                ; bytes in the key, bytes in a block, blocks
    reserve slices, 64

    pack_slices slices, data
    checkpoint packed

    phase key_schedule
    load_key

    phase rounds
    point Y, slices                 ; Y is the buffer that holds the state
    point X, data                   ; X is the other one
round:
    checkpoint round_key
    movw ZL, XL
    .irp nibble, EVERY_NIBBLE
        load_with_key \nibble
        checkpoint keyed
        present_sbox x3, x2, x1, x0, spare
        checkpoint substituted
        store_permuted \nibble, x0, x2, x3, x1
    .endr
    movw XL, YL                     ; the buffers change roles
    movw YL, ZL
    checkpoint permuted

    phase key_schedule
    update_key

    phase rounds
    breq last_key
    rjmp round

last_key:                           ; after 31 changes of role the state is in `data`
    checkpoint round_key
    .irp nibble, EVERY_NIBBLE
        load_with_key \nibble
        .irp slice, x0, x1, x2, x3
            st X+, \slice
        .endr
    .endr
    checkpoint whitened

    phase unpack
    unpack_slices data, slices
    finish

    key_schedule_table
