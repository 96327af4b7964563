; LED-64, bitsliced: 8 blocks at once.
;
; The idea: one column of the 4 x 4 grid is 16 slices, and those fit into registers. So a round
; loads a column, takes it through all the layers, and stores it: one trip through SRAM for each
; slice. ShiftRows is only the address from which a cell is loaded, and multiplying a cell by 2 in
; GF(16) is one XOR and a renaming of its four registers.
;
; Layout: block[3] bit[6] -> byte[6] position[3]. Bit k of slice i is bit i of block k.
;
; A round reads the buffer at Y and writes the one at Z. Once it is packed, `data` is free to be
; the second buffer.

#include "../include/program.inc"
#include "../include/transpose.inc"
#include "../include/present-sbox.inc"

#define KEY 16                      /* r16-r23, lowest byte first; LED has no key schedule */
#define spare r24
#define constant r25                /* a 6-bit LFSR */
#define steps_left r26              /* a step is the key and four rounds */

; The number of a slice. The grid is filled row by row, from the top of the block.
#define PLACE(row, column, bit) (60 - 16 * (row) - 4 * (column) + (bit))

; The register, one of r0-r15, of a bit of the column's cell in that row, after it has been
; doubled so many times.
#define SLICE(row, bit, doublings) (4 * (row) + (((bit) - (doublings)) & 3))

.macro next_constant
    mov spare, constant
    lsl constant
    eor spare, constant
    com spare
    bst spare, 5                    ; the old bit 5 ^ bit 4 ^ 1
    bld constant, 0                 ; bits 7 and 6 are never read
.endm

.macro add_key_to_slice slice, place
    add_key_bit \slice, (KEY + \place / 8), (\place % 8)
.endm

; Column 0 gets the number of the row and, in the upper two rows, the key's size / 16. Column 1
; gets the upper and the lower three bits of the LFSR by turns.
.macro add_constant_to_slice slice, row, column, bit
    .if \column == 0
        .if ((\row ^ (4 * (1 - \row / 2))) >> \bit) & 1
            com \slice
        .endif
    .elseif \column == 1 && \bit < 3
        add_key_bit \slice, constant, (\bit + 3 * (1 - \row % 2))
    .endif
.endm

; Runs a macro on the four slices of a cell.
.macro each_slice action, row, column, x3, x2, x1, x0
    \action \x0, \row, \column, 0
    \action \x1, \row, \column, 1
    \action \x2, \row, \column, 2
    \action \x3, \row, \column, 3
.endm

.macro load_slice slice, row, column, bit
    ldd \slice, Y + PLACE(\row, \column, \bit)
.endm

.macro key_slice slice, row, column, bit
    add_key_to_slice \slice, PLACE(\row, \column, \bit)
.endm

; Loads a cell and takes it as far as the S-box's output.
.macro substitute_cell with_key, row, column, slices:vararg
    each_slice load_slice, \row, \column, \slices
    .if \with_key
        each_slice key_slice, \row, \column, \slices
        checkpoint keyed
    .endif
    each_slice add_constant_to_slice, \row, \column, \slices
    checkpoint constants
    present_sbox \slices, spare
    checkpoint substituted
.endm

; Times x, modulo x^4 + x + 1: every bit moves up one place, which is the renaming, and the bit
; that comes round from the top is also added to bit 1.
.macro double row, doublings
    eor SLICE(\row, 0, \doublings), SLICE(\row, 3, \doublings)
.endm

.macro add_cell to, to_doublings, from, from_doublings
    .irp bit, 0, 1, 2, 3
        eor SLICE(\to, \bit, \to_doublings), SLICE(\from, \bit, \from_doublings)
    .endr
.endm

; LED's matrix is four times (a, b, c, d) -> (b, c, d, 4a + b + 2c + 2d). The new cell is made in
; the registers of a, as 2 (2a + c + d) + b, in 14 XORs. A row's number counts on past 3: rows 4
; to 7 are the new cells, which have been doubled twice.
.macro mix_step a
    double \a, 0
    add_cell \a, 1, ((\a + 2) % 4), (2 * ((\a + 2) / 4))
    add_cell \a, 1, ((\a + 3) % 4), (2 * ((\a + 3) / 4))
    double \a, 1
    add_cell \a, 2, ((\a + 1) % 4), (2 * ((\a + 1) / 4))
.endm

; Makes one column of the next state. ShiftRows brings its cell of row r from r places to the
; right. Each is loaded into the registers from which the S-box leaves bit b in register 4 r + b.
.macro make_column column, with_key
    substitute_cell \with_key, 0, ((\column + 0) % 4), r1,  r2,  r0,  r3
    substitute_cell \with_key, 1, ((\column + 1) % 4), r5,  r6,  r4,  r7
    substitute_cell \with_key, 2, ((\column + 2) % 4), r9,  r10, r8,  r11
    substitute_cell \with_key, 3, ((\column + 3) % 4), r13, r14, r12, r15
    checkpoint shifted
    .irp row, 0, 1, 2, 3
        mix_step \row
    .endr
    .irp row, 0, 1, 2, 3
        .irp bit, 0, 1, 2, 3
            std Z + PLACE(\row, \column, \bit), SLICE(\row, \bit, 2)
        .endr
    .endr
.endm

.macro round with_key
    next_constant
    .irp column, 0, 1, 2, 3
        make_column \column, \with_key
    .endr
    movw r0, YL                     ; the buffers change roles
    movw YL, ZL
    movw ZL, r0
    checkpoint mixed
.endm

    program 8, 8, 8                 ; bytes in the key, bytes in a block, blocks
    reserve slices, 64

    pack_slices slices, data
    checkpoint packed

    phase key_schedule
    load_number KEY, key, 8

    phase rounds
    point Y, slices
    point Z, data
    clr constant
    ldi steps_left, 8
step:
    checkpoint round_key
    round with_key=1
    rcall plain_round
    rcall plain_round
    rcall plain_round
    dec steps_left
    breq last_key
    rjmp step                       ; too far for a branch

last_key:                           ; after 32 changes of role the state is in `slices`
    checkpoint round_key
    .set .Lplace, 0
    .rept 64
        ld spare, Y
        add_key_to_slice spare, .Lplace
        st Y+, spare
        .set .Lplace, .Lplace + 1
    .endr
    checkpoint whitened

    phase unpack
    unpack_slices data, slices
    finish

    phase rounds
plain_round:
    round with_key=0
    ret
