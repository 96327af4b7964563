; PRESENT-80, bitsliced, with two S-box layers for each trip through SRAM.
;
; The idea: bitslice-8 spends a third of its time loading and storing slices. But the 16 outputs
; of four neighbouring S-boxes (a group) feed just four S-boxes of the next round, and 16 slices
; fit into the registers. So load a group, take it through two rounds, and only then store it.
; The permutation between the two rounds is no more than a choice of registers.
;
; Layout in SRAM: block[3] bit[6] -> byte[6] position[3]. Bit k of slice i is bit i of block k.
; In registers, as group g is loaded: r(4 j + b) holds bit b of nibble 4 g + j.
;
; The registers are now too full for the key, so all 32 round keys are computed first.

#include "../include/program.inc"
#include "../include/transpose.inc"
#include "../include/present-sbox.inc"
#include "../include/present-key.inc"

#define spare r16                   /* r0-r15 hold a group */
#define key_byte r17
#define other_buffer r18            /* and r19 */
#define trips_left r20

; Adds the low or the high half of key_byte to a nibble's slices.
.macro add_key_nibble nibble, x3, x2, x1, x0
    add_key_bit \x0, key_byte, (4 * (\nibble % 2) + 0)
    add_key_bit \x1, key_byte, (4 * (\nibble % 2) + 1)
    add_key_bit \x2, key_byte, (4 * (\nibble % 2) + 2)
    add_key_bit \x3, key_byte, (4 * (\nibble % 2) + 3)
.endm

; An odd round for one nibble: loads it from X and adds the round key at Z.
.macro odd_nibble nibble, x3, x2, x1, x0
    .irp slice, \x0, \x1, \x2, \x3
        ld \slice, X+
    .endr
    .if \nibble % 2 == 0            ; an odd nibble finds its neighbour's byte still there
        ldd key_byte, Z + \nibble / 2
    .endif
    add_key_nibble \nibble, \x3, \x2, \x1, \x0
    present_sbox \x3, \x2, \x1, \x0, spare
.endm

; An even round for one nibble: bit b of nibble n goes to place 16 b + n of the buffer at Y.
.macro even_nibble nibble, x3, x2, x1, x0
    ldd key_byte, Z + 8 + \nibble / 2
    add_key_nibble \nibble, \x3, \x2, \x1, \x0
    present_sbox \x3, \x2, \x1, \x0, spare
    std Y + 16 * 0 + \nibble, \x1
    std Y + 16 * 1 + \nibble, \x3
    std Y + 16 * 2 + \nibble, \x2
    std Y + 16 * 3 + \nibble, \x0
.endm

; Round 31 has no partner: only the last round key follows it.
.macro last_nibble nibble, x3, x2, x1, x0
    ldd key_byte, Z + 8 + \nibble / 2
    add_key_nibble \nibble, \x3, \x2, \x1, \x0
    std Y + 4 * \nibble + 0, \x0
    std Y + 4 * \nibble + 1, \x1
    std Y + 4 * \nibble + 2, \x2
    std Y + 4 * \nibble + 3, \x3
.endm

; Output bit b of the group's four S-boxes makes up nibble 4 b + g of the next round.
; present_sbox leaves its output bits 0, 1, 2, 3 in the registers of its input bits 1, 3, 2, 0.
.macro group g, next_nibble
    odd_nibble (4 * \g + 0),  r3,  r2,  r1,  r0
    odd_nibble (4 * \g + 1),  r7,  r6,  r5,  r4
    odd_nibble (4 * \g + 2), r11, r10,  r9,  r8
    odd_nibble (4 * \g + 3), r15, r14, r13, r12
    checkpoint between_rounds
    \next_nibble (4 * 0 + \g), r13,  r9, r5, r1
    \next_nibble (4 * 1 + \g), r15, r11, r7, r3
    \next_nibble (4 * 2 + \g), r14, r10, r6, r2
    \next_nibble (4 * 3 + \g), r12,  r8, r4, r0
.endm

.macro trip next_nibble
    .irp g, 0, 1, 2, 3
        group \g, \next_nibble
    .endr
.endm

.macro store_round_key
    .irp byte, 0, 1, 2, 3, 4, 5, 6, 7
        st X+, ROUND_KEY + \byte
    .endr
.endm

    program 10, 8, 8                ; bytes in the key, bytes in a block, blocks
    reserve slices, 64
    reserve round_keys, (32 * 8)    ; each with its lowest byte first

    pack_slices slices, data
    checkpoint packed

    phase key_schedule
    load_key
    point X, round_keys
next_key:
    checkpoint round_key
    store_round_key
    update_key
    brne next_key
    checkpoint round_key
    store_round_key

    phase rounds
    point X, slices                 ; a trip reads the buffer at X and writes the one at Y
    point Y, data
    point Z, round_keys
    ldi trips_left, 15
two_rounds:
    movw other_buffer, XL
    trip even_nibble
    checkpoint permuted
    movw XL, YL                     ; the buffers change roles
    movw YL, other_buffer
    adiw ZL, 2 * 8
    dec trips_left
    breq last_round
    rjmp two_rounds

last_round:                         ; from `data` to `slices`
    trip last_nibble
    checkpoint whitened

    phase unpack
    unpack_slices data, slices
    finish

    key_schedule_table
