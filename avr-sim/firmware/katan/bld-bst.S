; KATAN64, one block, one step at a time: the baseline.
;
; The idea: do what the specification says. A step reads 11 single bits, each of which `bst` and
; `bld` carry through the T flag to bit 0 of a register. There the gates work on one useful bit
; in eight (Papagiannopoulos, 2013, section 3.3.2).
;
; Layout: byte[3] bit[3] -> register[3] position[3]. The block as it is, lowest byte in r2.

#include "../include/program.inc"
#include "../include/katan.inc"

#define STATE 2                     /* r2-r9 */

; Bits 7-1 of the register keep whatever they held: nothing reads them.
.macro fetch_bit register, place
    bst STATE + \place / 8, \place % 8
    bld \register, 0
.endm

; L1 begins where L2 ends. So fb takes the place of the bit that is about to leave L2, and one
; shift of the whole block moves both registers.
.macro step
    feedback fetch_bit
    bst fb, 0
    bld STATE + L2(38) / 8, L2(38) % 8
    lsr fa                          ; into the carry, and from there into L2[0]
    .irp byte, 0, 1, 2, 3, 4, 5, 6, 7
        rol STATE + \byte
    .endr
.endm

    program 10, 8, 1                ; bytes in the key, bytes in a block, blocks
    load_number STATE, data, 8
    checkpoint packed

    phase key_schedule
    expand_key

    phase rounds
    before_rounds
round:
    begin_round
    step
    step
    step
    checkpoint shifted
    end_round round

    phase unpack
    store_number data, STATE, 8
    finish
