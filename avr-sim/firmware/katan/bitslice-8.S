; KATAN64, bitsliced: 8 blocks at once.
;
; The idea: with a byte for each bit of the block, a tap is one load, the gates of the baseline
; work on 8 useful bits, and nothing is shifted at all. The slices stay where they are in SRAM
; and the pointer Y moves down by one, so that slice i is now found where slice i + 1 should be.
;
; Layout: block[3] bit[6] -> byte[6] position[3]. Bit k of the byte at Y + i is bit i of block k.
;
; 762 steps would take Y through more SRAM than the chip has. So every 64 rounds, at the end of
; its runway, the window of 64 slices is copied back to where it started.

#include "../include/program.inc"
#include "../include/transpose.inc"
#include "../include/katan.inc"

#define ROUNDS_PER_RUN 64

.macro fetch_slice register, place
    ldd \register, Y + \place
.endm

.macro step
    feedback fetch_slice
    std Y + L2(38), fb              ; when Y has moved, this place is L1[0]
    st -Y, fa                       ; and this one is L2[0]
.endm

    program 10, 8, 8                ; bytes in the key, bytes in a block, blocks
    reserve runway, (3 * ROUNDS_PER_RUN)
    reserve slices, 64              ; directly above the runway

    pack_slices slices, data
    checkpoint packed

    phase key_schedule
    expand_key

    phase rounds
    before_rounds
    rjmp start_run

move_back:
    point Z, slices
1:  .rept 8
        ld spare, Y+
        st Z+, spare
    .endr
    cpi ZL, lo8(slices + 64)
    brne 1b
start_run:
    point Y, slices
round:
    cpi YL, lo8(runway)
    breq move_back
    begin_round
    step
    step
    step
    checkpoint shifted
    end_round round

    phase unpack
    unpack_slices data, (slices - 3 * (ROUNDS % ROUNDS_PER_RUN))
    finish
