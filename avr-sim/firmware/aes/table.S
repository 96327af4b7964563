; AES-128, one block, with two tables in flash: the yardstick for the lightweight ciphers.
;
; The idea: AES is made of bytes, and so is this machine. The whole state fits into registers, the
; S-box is one look-up, and ShiftRows is the choice of the register that receives it. A second
; table doubles a byte for MixColumns. The chip has no cache, so every look-up takes 3 cycles
; whatever its index: here, unlike on a desktop processor, tables do not show in the time.
;
; Layout: byte[4] bit[3] -> register[4] position[3]. Byte i, counted from the left, is in register
; i. The bytes fill a 4 x 4 grid column by column.

#include "../include/program.inc"

#define spare r16
#define sum r17
#define change_a r18
#define change_b r19
#define change_c r20
#define constant r21                /* of the key schedule: 1, doubled for every round */
#define rounds_left r22

#define EVERY_BYTE 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15

; AddRoundKey and SubBytes for one byte. The key byte at Y is loaded straight into the pointer
; to the table, which saves a move.
.macro key_and_sbox result, byte
    ldd ZL, Y + \byte
    eor ZL, \byte
    checkpoint keyed
    lpm \result, Z
.endm

; The same for several bytes, each of which takes the place of the one before it in the list.
.macro rotate first, others:vararg
    key_and_sbox spare, \first
    .set .Lfree, \first
    .irp byte, \others
        key_and_sbox .Lfree, \byte
        .set .Lfree, \byte
    .endr
    mov .Lfree, spare
.endm

; The key that ends one round, then SubBytes and ShiftRows of the next.
.macro key_sbox_and_shift
    ldi ZH, hi8(sbox)
    .irp byte, 0, 4, 8, 12
        key_and_sbox \byte, \byte   ; row 0 stays
    .endr
    rotate 1, 5, 9, 13              ; row 1 moves left by one
    rotate 2, 10                    ; row 2 by two
    rotate 6, 14
    rotate 15, 11, 7, 3             ; row 3 by three
    adiw YL, 16
    checkpoint shifted
.endm

.macro double_of_sum result, x, y
    mov ZL, \x
    eor ZL, \y
    lpm \result, Z
.endm

; The new a is 2a + 3b + c + d, so a changes by 2 (a + b) + the sum of the column; b and c
; likewise. That sum stays the same, so d changes by what the other three do together.
.macro mix_column a, b, c, d
    double_of_sum change_a, \a, \b
    mov sum, ZL
    double_of_sum change_c, \c, \d
    eor sum, ZL
    double_of_sum change_b, \b, \c
    apply change_a, \a, \d
    apply change_b, \b, \d
    apply change_c, \c, \d
.endm

.macro apply change, byte, last
    eor \change, sum
    eor \byte, \change
    eor \last, \change
.endm

.macro mix_columns
    ldi ZH, hi8(doubles)
    mix_column  0,  1,  2,  3
    mix_column  4,  5,  6,  7
    mix_column  8,  9, 10, 11
    mix_column 12, 13, 14, 15
    checkpoint mixed
.endm

.macro load_bytes address
    .irp byte, EVERY_BYTE
        lds \byte, \address + \byte
    .endr
.endm

.macro store_round_key
    .irp byte, EVERY_BYTE
        st X+, \byte
    .endr
    checkpoint round_key
.endm

; From one round key in r0-r15 to the next. Column 0 takes in the last column, rotated and put
; through the S-box, and the constant; every other column takes in the new one on its left.
.macro next_round_key
    ldi ZH, hi8(sbox)
    .irp row, 0, 1, 2, 3
        mov ZL, 12 + (\row + 1) % 4
        lpm spare, Z
        eor \row, spare
    .endr
    eor r0, constant
    .irp byte, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
        eor \byte, \byte - 4
    .endr
    ldi ZH, hi8(doubles)
    mov ZL, constant
    lpm constant, Z
.endm

    program 16, 16, 1               ; bytes in the key, bytes in a block, blocks
    reserve round_keys, (11 * 16)

    phase key_schedule
    point X, round_keys
    load_bytes key
    store_round_key
    ldi constant, 1
    ldi rounds_left, 10
expand:
    next_round_key
    store_round_key
    dec rounds_left
    brne expand

    phase pack
    load_bytes data
    checkpoint packed

    phase rounds
    point Y, round_keys
    ldi rounds_left, 9
round:
    key_sbox_and_shift
    mix_columns
    dec rounds_left
    breq last_round
    rjmp round                      ; too far for a branch

last_round:                         ; it has no MixColumns
    key_sbox_and_shift
    .irp byte, EVERY_BYTE
        ld spare, Y+
        eor \byte, spare
    .endr
    checkpoint finished

    phase unpack
    .irp byte, EVERY_BYTE
        sts data + \byte, \byte
    .endr
    finish

; The assembler computes both tables, in GF(256) modulo x^8 + x^4 + x^3 + x + 1.
#define DOUBLE(x) (((x) << 1) ^ (((x) >> 7) * 0x11b))

; Multiplies a symbol by a factor, one bit of the factor at a time, from the top.
.macro multiply symbol, factor
    .set .Lp, 0
    .irp bit, 7, 6, 5, 4, 3, 2, 1, 0
        .set .Lp, DOUBLE(.Lp) ^ (((\factor >> \bit) & 1) * \symbol)
    .endr
    .set \symbol, .Lp
.endm

; The S-box is the inverse, which is x^254, then XORed with four rotations of itself and 0x63.
.macro sbox_entry x
    .set .Ly, \x
    .rept 6                         ; x^3, x^7, ... x^127
        multiply .Ly, .Ly
        multiply .Ly, \x
    .endr
    multiply .Ly, .Ly
    .set .Ly, .Ly ^ (.Ly << 1) ^ (.Ly << 2) ^ (.Ly << 3) ^ (.Ly << 4)
    .byte (.Ly & 0xff) ^ (.Ly >> 8) ^ 0x63
.endm

    .balign 256                     ; so that the byte itself is the low half of the address
sbox:
    .set .Lx, 0
    .rept 256
        sbox_entry .Lx
        .set .Lx, .Lx + 1
    .endr

doubles:
    .set .Lx, 0
    .rept 256
        .byte DOUBLE(.Lx)
        .set .Lx, .Lx + 1
    .endr
