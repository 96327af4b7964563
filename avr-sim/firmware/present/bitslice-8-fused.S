; PRESENT-80, bitsliced, with two S-box layers for each trip through SRAM.
;
; The idea: bitslice-8 spends a third of its time loading and storing slices. But the 16 outputs
; of four neighbouring S-boxes (a group) feed just four S-boxes of the next round, and 16 slices
; fit into the registers. So load a group, take it through two rounds, and only then store it.
; The permutation between the two rounds is no more than a choice of registers.
;
; Layout in SRAM: block[3] bit[6] -> byte[6] position[3]. Bit k of slice i is bit i of block k.
; Between rounds, slices 48-63 are inverted.
;
; The key stays in registers too. Its rotation by 61 places is taken as one place, which is
; executed, and 60, which are a choice of the bits that a round reads.

#include "../include/program.inc"
#include "../include/transpose.inc"
#include "../include/present-sbox.inc"
#include "../include/present-key.inc"

#define RING 16                     /* r16-r25: the 80 bits of the key register, lowest first */
#define SPARE 26                    /* r26 and r27 */

; r0-r15 hold a group. These are the registers of each S-box's input, from the top bit down.
; They are dealt out so that most copies are of an even register and its neighbour.
#define ODD_0   9,  4,  8, 0
#define ODD_1  11,  5, 10, 1
#define ODD_2  13,  6, 12, 2
#define ODD_3  15,  7, 14, 3

; S-box b of the even round takes output bit b of those four: it is a column of the table above.
#define EVEN_0  7,  6,  5, 4
#define EVEN_1  3,  2,  1, 0
#define EVEN_2 14, 12, 10, 8
#define EVEN_3 15, 13, 11, 9

; Two copies, which take one cycle where the registers allow it.
.macro copy_both to, from, other_to, other_from
    .if \to % 2 == 0 && \from % 2 == 0 && \other_to == \to + 1 && \other_from == \from + 1
        movw \to, \from
    .else
        mov \to, \from
        mov \other_to, \other_from
    .endif
.endm

; The S-box is present_sbox without its NOT. It takes x3, x1 and x0 inverted, and leaves
;
;     ~y3 in x3,   y2 in x1,   y1 in x0,   y0 in x2.
;
; The letters are those of present_sbox. Each half begins with a copy that its caller has made.
.macro sbox_first_half x3, x2, x1, t
    eor \t,  \x1                    ; ~a, from a copy of x2
    and \x1, \x2
    eor \x2, \x1                    ; b
    eor \x1, \x3                    ; ~c
    or  \x3, \t
    eor \x3, \x2                    ; ~d
.endm

.macro sbox_second_half x3, x2, x1, x0, t
    eor \x2, \x1                    ; y0, from a copy of ~x0
    eor \t,  \x2                    ; ~e
    eor \x0, \x3                    ; f
    or  \x3, \x0
    eor \x3, \t                     ; ~y3
    and \t,  \x0
    eor \x1, \t                     ; y2
    eor \x0, \x3                    ; y1
.endm

; Two S-boxes side by side, so that they can share their copies: 30 cycles if they do, or 32.
.macro two_sboxes p3, p2, p1, p0, q3, q2, q1, q0
    copy_both SPARE, \p2, (SPARE + 1), \q2
    sbox_first_half \p3, \p2, \p1, SPARE
    sbox_first_half \q3, \q2, \q1, (SPARE + 1)
    copy_both \p2, \p0, \q2, \q0
    sbox_second_half \p3, \p2, \p1, \p0, SPARE
    sbox_second_half \q3, \q2, \q1, \q0, (SPARE + 1)
.endm

; A NOT is free beside a key bit: the slice is flipped where the bit is 0, not where it is 1.
; These are the bits of a nibble that are wanted inverted.
#define FOR_SBOX 0b1011
#define FOR_OUTPUT 0b0000

; Where in the ring each round of a trip finds bit 0 of its key.
#define ODD_KEY 17
#define EVEN_KEY 36

.macro add_key_nibble round_key, wanted, nibble, x3, x2, x1, x0
    .set .Lbit, 0
    .irp slice, \x0, \x1, \x2, \x3
        .set .Lplace, (\round_key + 4 * \nibble + .Lbit) % 80
        .set .Lflip, (\wanted >> .Lbit) & 1
        .if \nibble >= 12           ; the permutation brings every ~y3 here
            .set .Lflip, 1 - .Lflip
        .endif
        .if .Lflip
            sbrs RING + .Lplace / 8, .Lplace % 8
            com \slice
        .else
            add_key_bit \slice, (RING + .Lplace / 8), (.Lplace % 8)
        .endif
        .set .Lbit, .Lbit + 1
    .endr
.endm

; Loads a nibble from the buffer at Z, and adds the odd round's key.
.macro load_nibble nibble, x3, x2, x1, x0
    ldd \x0, Z + 4 * \nibble + 0
    ldd \x1, Z + 4 * \nibble + 1
    ldd \x2, Z + 4 * \nibble + 2
    ldd \x3, Z + 4 * \nibble + 3
    add_key_nibble ODD_KEY, FOR_SBOX, \nibble, \x3, \x2, \x1, \x0
.endm

; Stores an S-box's output: bit b of nibble n goes to place 16 b + n of the buffer at Y.
.macro store_permuted nibble, x3, x2, x1, x0
    std Y + 16 * 0 + \nibble, \x2
    std Y + 16 * 1 + \nibble, \x0
    std Y + 16 * 2 + \nibble, \x1
    std Y + 16 * 3 + \nibble, \x3
.endm

.macro odd_round g
    load_nibble (4 * \g + 0), ODD_0
    load_nibble (4 * \g + 1), ODD_1
    load_nibble (4 * \g + 2), ODD_2
    load_nibble (4 * \g + 3), ODD_3
    two_sboxes ODD_0, ODD_1
    two_sboxes ODD_2, ODD_3
    checkpoint odd_permuted
.endm

; Output bit b of the group's four S-boxes makes up nibble 4 b + g of the next round.
.macro even_round g
    add_key_nibble EVEN_KEY, FOR_SBOX, (4 * 0 + \g), EVEN_0
    add_key_nibble EVEN_KEY, FOR_SBOX, (4 * 1 + \g), EVEN_1
    add_key_nibble EVEN_KEY, FOR_SBOX, (4 * 2 + \g), EVEN_2
    add_key_nibble EVEN_KEY, FOR_SBOX, (4 * 3 + \g), EVEN_3
    two_sboxes EVEN_0, EVEN_1
    two_sboxes EVEN_2, EVEN_3
    store_permuted (4 * 0 + \g), EVEN_0
    store_permuted (4 * 1 + \g), EVEN_1
    store_permuted (4 * 2 + \g), EVEN_2
    store_permuted (4 * 3 + \g), EVEN_3
.endm

; Round 31 has no partner: only the last round key follows it.
.macro whiten_nibble nibble, x3, x2, x1, x0
    add_key_nibble EVEN_KEY, FOR_OUTPUT, \nibble, \x3, \x2, \x1, \x0
    std Y + 4 * \nibble + 0, \x0
    std Y + 4 * \nibble + 1, \x1
    std Y + 4 * \nibble + 2, \x2
    std Y + 4 * \nibble + 3, \x3
.endm

.macro whiten g
    whiten_nibble (4 * 0 + \g), EVEN_0
    whiten_nibble (4 * 1 + \g), EVEN_1
    whiten_nibble (4 * 2 + \g), EVEN_2
    whiten_nibble (4 * 3 + \g), EVEN_3
.endm

; Rotates the ring one place to the left.
.macro turn_ring
    mov SPARE, RING + 9
    lsl SPARE
    .irp byte, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
        rol RING + \byte
    .endr
.endm

.macro substitute_top_nibble byte
    movw SPARE, ZL
    ldi ZH, hi8(top_nibble_sbox)
    mov ZL, \byte
    lpm \byte, Z
    movw ZL, SPARE
.endm

; After one turn, the even round's key register begins at bit 20 of the ring. So its top nibble
; is bits 19-16, and the odd round's number, 2 trips + 1, belongs in bits 39-35.
.macro make_even_key
    swap RING + 2
    substitute_top_nibble (RING + 2)
    swap RING + 2
    lds SPARE, trips
    swap SPARE
    ori SPARE, 1 << 3
    eor RING + 4, SPARE
    checkpoint even_key
.endm

; After another turn, the next key register begins at bit 40, and an exchange of halves brings it
; back to bit 0. The even round's number belongs in bits 19-15: that is `trips` in bits 19-16.
; Leaves `trips` in SPARE.
.macro make_odd_key
    turn_ring
    .irp byte, 0, 1, 2, 3, 4
        mov SPARE, RING + \byte
        mov RING + \byte, RING + \byte + 5
        mov RING + \byte + 5, SPARE
    .endr
    substitute_top_nibble (RING + 9)
    lds SPARE, trips
    inc SPARE
    sts trips, SPARE
    eor RING + 2, SPARE
.endm

; Both rounds read the one ring, although their keys differ in nine of its bits. The odd round
; reads those only in groups 0 and 1, and the even round only in groups 0 and 3. So with group 1
; first, there is a moment at which the odd round is done with them and the even has not begun.
.macro trip second_round
    phase key_schedule
    checkpoint odd_key
    turn_ring
    phase rounds
    odd_round 1
    \second_round 1
    odd_round 0
    phase key_schedule
    make_even_key
    phase rounds
    \second_round 0
    .irp g, 2, 3
        odd_round \g
        \second_round \g
    .endr
.endm

    program 10, 8, 8                ; bytes in the key, bytes in a block, blocks
    reserve slices, 64
    reserve trips, 1                ; how many are done; no register is left to count in

    pack_slices slices, data
    checkpoint packed

    phase rounds
    point Z, slices                 ; a trip reads the buffer at Z and writes the one at Y
    point Y, data
    .set .Lslice, 48                ; round 1 must find what any other round finds
    .rept 16
        ldd r0, Z + .Lslice
        com r0
        std Z + .Lslice, r0
        .set .Lslice, .Lslice + 1
    .endr

    phase key_schedule
    load_number RING, key, 10
    clr SPARE
    sts trips, SPARE

two_rounds:
    trip even_round
    checkpoint even_permuted
    movw SPARE, ZL                  ; the buffers change roles
    movw ZL, YL
    movw YL, SPARE
    phase key_schedule
    make_odd_key
    phase rounds
    cpi SPARE, 15
    breq last_round
    rjmp two_rounds

last_round:                         ; from `data` to `slices`
    trip whiten
    checkpoint whitened

    phase unpack
    unpack_slices data, slices
    finish

    key_schedule_table
