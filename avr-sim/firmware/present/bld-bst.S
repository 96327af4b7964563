; PRESENT-80, one block, with the permutation done one bit at a time: the baseline.
;
; The idea: do what the specification says. A table puts two nibbles through the S-box in one
; look-up, but no instruction permutes bits. `bst` copies a bit into the T flag and `bld` copies
; it out again, so the permutation takes 128 cycles, three times as long as key and S-boxes
; (Papagiannopoulos, 2013, section 2.2).
;
; Layout: byte[3] bit[3] -> register[3] position[3]. The block as it is, lowest byte in r16.

#include "../include/program.inc"
#include "../include/present-sbox.inc"
#include "../include/present-key.inc"

#define STATE 16                    /* r16-r23 */
#define EVERY_BYTE 0, 1, 2, 3, 4, 5, 6, 7

; The S-box layer's 8 bytes need a second home, and the only free registers lie apart.
#define LOW_HALF 12                 /* r12-r15 */
#define HIGH_HALF 26                /* r26-r29 */

.macro add_round_key
    .irp byte, EVERY_BYTE
        eor STATE + \byte, ROUND_KEY + \byte
    .endr
.endm

.macro sbox_layer
    ldi ZH, hi8(two_sboxes)
    .irp byte, 0, 1, 2, 3
        mov ZL, STATE + \byte
        lpm LOW_HALF + \byte, Z
        mov ZL, STATE + 4 + \byte
        lpm HIGH_HALF + \byte, Z
    .endr
.endm

.macro move_bit from, to
    .if \from < 32
        bst LOW_HALF + \from / 8, \from % 8
    .else
        bst HIGH_HALF + (\from - 32) / 8, \from % 8
    .endif
    bld STATE + \to / 8, \to % 8
.endm

; Bit b of nibble n moves to place 16 b + n.
.macro permutation
    .irp nibble, EVERY_NIBBLE
        .irp bit, 0, 1, 2, 3
            move_bit (4 * \nibble + \bit), (16 * \bit + \nibble)
        .endr
    .endr
.endm

    program 10, 8, 1                ; bytes in the key, bytes in a block, blocks
    load_number STATE, data, 8
    checkpoint packed

    phase key_schedule
    load_key

    phase rounds
round:
    checkpoint round_key
    add_round_key
    checkpoint keyed
    sbox_layer
    checkpoint substituted
    permutation
    checkpoint permuted

    phase key_schedule
    update_key

    phase rounds
    breq last_key
    rjmp round

last_key:
    checkpoint round_key
    add_round_key
    checkpoint keyed

    phase unpack
    store_number data, STATE, 8
    finish

    key_schedule_table

    .balign 256
two_sboxes:                         ; both nibbles of a byte through the S-box
    .irp high, PRESENT_SBOX
        .irp low, PRESENT_SBOX
            .byte (\high << 4) | \low
        .endr
    .endr
