; PRINCE, bitsliced: 8 blocks at once, a column at a time, in place.
;
; The idea: the S-boxes and M' never leave a column of four nibbles, and a column's 16 slices fit
; into the registers. So a trip through the state loads each column, takes it through a routine,
; and stores it where it came from. ShiftRows moves nothing: it only changes which slices the next
; trip calls a column. The first trip slices the blocks on its way in and the last on its way out,
; and the middle does two S-box layers, so 11 trips do everything.
;
; Layout in r0-r15: block[3] row[2] bit[2] -> register(~row0 bit row1) position(block). Nibble i,
; counted from the left, is in row i % 4 of column i / 4. Between trips a column's slices lie at
; `data`, in the 16 bytes that they were made from.

#include "../include/program.inc"
#include "../include/transpose.inc"
#include "../include/prince.inc"

#define K1 16                       /* r16-r23, lowest byte first */
#define KEY_BEFORE 24               /* and r25: a column of the round key before the S-boxes */
#define KEY_AFTER 26                /* and r27: of the one after the inverse S-boxes */
#define T 24                        /* two spare pairs; KEY_BEFORE is used up when T is needed */
#define U 30

#define FOUR 0, 1, 2, 3
#define EIGHT 0, 1, 2, 3, 4, 5, 6, 7

; The register of a slice, and its place at `data`. Both are where a transposition leaves it.
#define SLICE(row, bit) (8 * (1 - (row) % 2) + 2 * (bit) + (row) / 2)
#define HOME(column, slice) (8 * ((slice) / 2) + 2 * (column) + (slice) % 2)

; The S-boxes have no NOTs. In return the bits of these masks are inverted, on the side of the key
; and on the side of M'. M' XORs three like bits, which keeps them so, and the round constants
; change one mask into the other for nothing.
#define KEY_SIDE 0xffffffffffffffff
#define MIX_SIDE 0x4444444444444444

; ---- The layers, on one column ----

; An instruction on a pair of registers. The two have the same work to do, so that one `movw`
; makes a copy for both.
.macro both instruction, a, b
    \instruction \a, \b
    \instruction \a + 1, \b + 1
.endm

; The S-box in two rows, each output in the register of its input; x3 is the top bit. 15 gates and
; 2 copies, found by simulated annealing on the cycles: 32 for the pair.
.macro sbox x3, x2, x1, x0
    movw T, \x1
    both or,  \x1, \x3
    both and, \x1, \x2
    movw U, \x2
    both eor, \x2, \x3
    both eor, U, T
    both and, \x3, T
    both and, T, \x0
    both or,  \x3, \x0
    both eor, \x0, \x1
    both or,  \x1, T                ; y1
    both eor, T, \x2
    both eor, \x2, \x3
    both eor, \x2, \x0              ; y2
    both or,  \x0, T
    both and, \x3, \x0              ; y3
    both eor, \x0, U                ; y0
.endm

; Its inverse, found in the same way and at the same cost.
.macro inverse_sbox x3, x2, x1, x0
    movw T, \x2
    both eor, \x2, \x1
    both or,  \x1, \x0
    both and, T, \x1
    movw U, \x2
    both eor, \x2, \x0
    both eor, \x0, \x1
    both or,  \x0, \x3
    both eor, \x2, \x0
    both and, U, \x3
    both eor, \x3, T
    both eor, \x1, \x3
    both and, \x3, \x2
    both eor, \x0, \x3              ; y0
    both eor, \x2, \x1              ; y2
    both eor, \x1, U                ; y1
    both or,  \x3, T                ; y3
.endm

.macro sbox_layer box
    .irp row, 0, 1                  ; and their partners, 2 and 3
        \box SLICE(\row, 3), SLICE(\row, 2), SLICE(\row, 1), SLICE(\row, 0)
    .endr
.endm

; M' works on each bit of the nibbles alone. A new row is the XOR of all old ones but row
; 3 - bit - turn - row, modulo 4, where `turn` is 1 in the two inner columns and 0 in the outer.
; That is a reflection of the rows, in an axis that passes either through two of them (a and c) or
; between them (a and b). Both kinds take six XORs, with no copy.
#define TURN(column) (((column) + 1) / 2 % 2)

.macro mix_through a, b, c, d
    eor \a, \c
    eor \b, \a                      ; all but d
    eor \c, \b
    eor \c, \d                      ; all but c
    eor \d, \a                      ; all but b
    eor \a, \c                      ; all but a
.endm

.macro mix_between a, b, c, d
    eor \a, \b
    eor \c, \d
    eor \b, \c                      ; all but a
    eor \d, \a                      ; all but c
    eor \a, \b                      ; all but b
    eor \c, \d                      ; all but d
.endm

; The slice so many rows on from the last row that is on the axis or before it.
#define ON(rows, bit) SLICE((.Lreflection / 2 + (rows)) % 4, bit)

.macro mix_layer turn
    .irp bit, FOUR
        .set .Lreflection, (3 - \bit - \turn) & 3
        .if .Lreflection % 2
            mix_between ON(0, \bit), ON(1, \bit), ON(2, \bit), ON(3, \bit)
        .else
            mix_through ON(0, \bit), ON(1, \bit), ON(2, \bit), ON(3, \bit)
        .endif
    .endr
.endm

.macro add_key pair
    .irp bit, EIGHT
        add_key_bit (2 * \bit), \pair, \bit
        add_key_bit (2 * \bit + 1), (\pair + 1), \bit
    .endr
.endm

; The first and the last key meet the blocks unsliced, which takes half the cycles.
.macro whiten pair
    .irp block, EIGHT
        both eor, (2 * \block), \pair
    .endr
.endm

; `swapmove` and `transpose` of transpose.inc, on pairs: a column is two bytes of each block.
.macro swapmove_both a, b, distance, mask
    movw U, \a
    shift lsr, U, \distance
    shift lsr, (U + 1), \distance
    both eor, U, \b
    andi U, \mask
    andi U + 1, \mask
    both eor, \b, U
    shift lsl, U, \distance
    shift lsl, (U + 1), \distance
    both eor, \a, U
.endm

.macro transpose_column
    .irp i, 0, 2, 4, 6
        swapmove_both (2 * \i), (2 * (\i + 1)), 1, 0b01010101
    .endr
    .irp i, 0, 1, 4, 5
        swapmove_both (2 * \i), (2 * (\i + 2)), 2, 0b00110011
    .endr
    .irp i, 0, 1, 2, 3
        swapmove_both (2 * \i), (2 * (\i + 4)), 4, 0b00001111
    .endr
.endm

; ---- The keys: k1 stays in registers, and a column of a round key is made when it is due ----

.macro round_key pair, column, constant
    phase key_schedule
    .irp byte, 0, 1
        .set .Lplace, 7 - 2 * \column - \byte
        ldi \pair + \byte, (\constant >> (8 * .Lplace)) & 0xff
        eor \pair + \byte, K1 + .Lplace
    .endr
.endm

.macro inner_key pair, column, constant
    round_key \pair, \column, (\constant ^ KEY_SIDE ^ MIX_SIDE)
    phase rounds
.endm

.macro load_k0 column
    lds U, key + 2 * \column
    lds U + 1, key + 2 * \column + 1
.endm

.macro first_key column
    round_key KEY_BEFORE, \column, KEY_SIDE
    load_k0 \column
    both eor, KEY_BEFORE, U
    phase rounds
.endm

; k0' is k0 rotated right by one place, with the top bit of k0 XORed into its lowest.
.macro last_key column
    round_key KEY_AFTER, \column, (ALPHA ^ KEY_SIDE)
    load_k0 \column
    lds T, key + (2 * \column + 7) % 8
    lsr T
    ror U
    ror U + 1
    both eor, KEY_AFTER, U
    .if \column == 3
        lds T, key
        lsl T
        clr T                       ; leaves the carry alone
        rol T
        eor KEY_AFTER + 1, T
    .endif
    phase rounds
.endm

; ---- The trips ----

; After so many ShiftRows, a row of a column is found `shifts * row` columns further on.
;
; The inner columns' M' is the outer ones' with the rows renamed. So one routine serves both, if
; on the side of M' an inner column has each row in the registers of the next, which `turn` says.
;
; The last column of a trip has one row in common with the first of the next, and this `kept` row
; stays in its registers, which saves 16 cycles a trip.
#define NONE 4
#define GOING_IN 3                  /* the row that ShiftRows takes from column 3 to column 0 */
#define GOING_OUT 1                 /* and its inverse */

.macro load_slice slice, place
    ldd \slice, Y + \place
.endm

.macro store_slice slice, place
    std Y + \place, \slice
.endm

.macro move_column move, column, shifts, turn, kept
    .irp row, FOUR
        .if \row != \kept
            .irp bit, FOUR
                .set .Lplace, HOME((\column + \shifts * \row) % 4, SLICE(\row, \bit))
                \move SLICE((\row + \turn) % 4, \bit), .Lplace
            .endr
        .endif
    .endr
.endm

.macro load_column column, shifts, turn, kept
    .if \column == 0
        move_column load_slice, \column, \shifts, \turn, \kept
    .else
        move_column load_slice, \column, \shifts, \turn, NONE
    .endif
.endm

.macro store_column column, shifts, turn, kept
    .if \column == 3
        move_column store_slice, \column, \shifts, \turn, \kept
    .else
        move_column store_slice, \column, \shifts, \turn, NONE
    .endif
.endm

.macro first_trip
    .irp column, FOUR
        phase pack
        load_column \column, 0, 0, NONE
        first_key \column
        rcall first_column
        store_column \column, 0, TURN(\column), GOING_IN
    .endr
.endm

.macro forward_trip shifts, constant
    .irp column, FOUR
        load_column \column, \shifts, 0, GOING_IN
        inner_key KEY_BEFORE, \column, \constant
        rcall forward_column
        store_column \column, \shifts, TURN(\column), GOING_IN
    .endr
.endm

; M' has S-boxes and a key on both sides here, so the rows cannot be renamed.
.macro middle_trip shifts, constant
    .irp column, FOUR
        load_column \column, \shifts, 0, GOING_IN
        inner_key KEY_BEFORE, \column, \constant
        inner_key KEY_AFTER, \column, (\constant ^ ALPHA)
        .if TURN(\column)
            rcall middle_inner_column
        .else
            rcall middle_outer_column
        .endif
        store_column \column, \shifts, 0, GOING_OUT
    .endr
.endm

.macro backward_trip shifts, constant
    .irp column, FOUR
        load_column \column, \shifts, TURN(\column), GOING_OUT
        inner_key KEY_AFTER, \column, (\constant ^ ALPHA)
        rcall backward_column
        store_column \column, \shifts, 0, GOING_OUT
    .endr
.endm

.macro last_trip
    .irp column, FOUR
        phase rounds
        load_column \column, 0, TURN(\column), GOING_OUT
        last_key \column
        rcall last_column
        phase unpack
        store_column \column, 0, 0, NONE
    .endr
.endm

    program 16, 8, 8                ; bytes in the key, bytes in a block, blocks
    point Y, data

    phase key_schedule
    load_number K1, (key + 8), 8

    first_trip
    forward_trip  1, RC1
    forward_trip  2, RC2
    forward_trip  3, RC3
    forward_trip  4, RC4
    middle_trip   5, RC5
    backward_trip 4, RC4
    backward_trip 3, RC3
    backward_trip 2, RC2
    backward_trip 1, RC1
    last_trip
    finish

; ---- The routines. Written out in every trip, they would not fit into flash ----

.macro forward_layers
    sbox_layer sbox
    checkpoint substituted
    mix_layer 0
    checkpoint mixed
.endm

.macro backward_layers
    checkpoint unshifted
    mix_layer 0
    checkpoint unmixed
    sbox_layer inverse_sbox
    checkpoint unsubstituted
.endm

.macro middle_layers turn
    add_key KEY_BEFORE
    checkpoint keyed
    sbox_layer sbox
    checkpoint middle_substituted
    mix_layer \turn
    checkpoint middle_mixed
    sbox_layer inverse_sbox
    checkpoint middle_unsubstituted
    add_key KEY_AFTER
    checkpoint keyed_again
.endm

    phase rounds
first_column:
    whiten KEY_BEFORE
    checkpoint whitened
    phase pack
    transpose_column
    checkpoint sliced
    phase rounds
    forward_layers
    ret

forward_column:
    add_key KEY_BEFORE
    checkpoint keyed
    forward_layers
    ret

middle_outer_column:
    middle_layers 0
    ret

middle_inner_column:
    middle_layers 1
    ret

backward_column:
    backward_layers
    add_key KEY_AFTER
    checkpoint keyed_again
    ret

last_column:
    backward_layers
    phase unpack
    transpose_column
    phase rounds
    whiten KEY_AFTER
    checkpoint whitened_again
    ret
