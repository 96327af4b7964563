; Piccolo-80, one block, with its function F in three tables in flash.
;
; The idea: F is S-boxes, a matrix, and S-boxes again, on 16 bits. The matrix is linear, so each
; of the two bytes that go in has its own share in each of the two that come out, and a table can
; hold S-boxes and share together. The matrix is also circulant: it treats both bytes alike. Two
; tables therefore do for the four shares, and a third is the second layer of S-boxes.
;
; The round permutation moves whole bytes, so it is never executed: the next round just names
; other registers. After four rounds every byte is back in its own.
;
; Layout: byte[3] bit[3] -> register[3] position[3]. At first, byte i from the left is in r16 + i.

#include "../include/program.inc"

#define STATE 16                    /* r16-r23 */
#define spare r24
#define turns_left r25

#define f0 r2                       /* F(X0), high byte first */
#define f1 r3
#define f2 r4                       /* F(X2) */
#define f3 r5

#define SBOX 0xe, 0x4, 0xb, 0x2, 0x3, 0x8, 0x0, 0x9, 0x1, 0xa, 0x7, 0xf, 0x6, 0xc, 0x5, 0xd

.macro look_up result, index
    mov ZL, \index
    lpm \result, Z
.endm

.macro look_up_and_add result, index
    look_up spare, \index
    eor \result, spare
.endm

; A round without its permutation. The words are X0 = b0 b1, X1 = b2 b3, X2 = b4 b5, X3 = b6 b7.
.macro feistel b0, b1, b2, b3, b4, b5, b6, b7
    .irp byte, \b2, \b3, \b6, \b7
        ld spare, X+
        eor \byte, spare
    .endr
    checkpoint keyed

    ldi ZH, hi8(share_in_same_byte)
    look_up f0, \b0
    look_up f1, \b1
    look_up f2, \b4
    look_up f3, \b5
    ldi ZH, hi8(share_in_other_byte)
    look_up_and_add f0, \b1
    look_up_and_add f1, \b0
    look_up_and_add f2, \b5
    look_up_and_add f3, \b4
    checkpoint mixed

    ldi ZH, hi8(two_sboxes)
    look_up_and_add \b2, f0
    look_up_and_add \b3, f1
    look_up_and_add \b6, f2
    look_up_and_add \b7, f3
    checkpoint added
.endm

; Some rounds in a row. The order of the last line's arguments is the whole round permutation.
.macro rounds count, b0, b1, b2, b3, b4, b5, b6, b7
    .if \count > 0
        feistel \b0, \b1, \b2, \b3, \b4, \b5, \b6, \b7
        checkpoint permuted
        rounds (\count - 1), \b2, \b7, \b4, \b1, \b6, \b3, \b0, \b5
    .endif
.endm

.macro add_key_byte byte, key_byte
    lds spare, key + \key_byte
    eor STATE + \byte, spare
.endm

; XORs the key words number i and j into X0 and X2, with their low bytes exchanged.
.macro whiten i, j
    add_key_byte 0, (2 * \i)
    add_key_byte 1, (2 * \j + 1)
    add_key_byte 4, (2 * \j)
    add_key_byte 5, (2 * \i + 1)
    checkpoint whitened
.endm

; A round key is the key words number i and j, XOR the constant at Z. Y points at the key.
.macro store_round_key i, j
    .irp key_byte, (2 * \i), (2 * \i + 1), (2 * \j), (2 * \j + 1)
        ldd r0, Y + \key_byte
        lpm spare, Z+
        eor spare, r0
        st X+, spare
    .endr
    checkpoint round_key
.endm

    program 10, 8, 1                ; bytes in the key, bytes in a block, blocks
    reserve round_keys, (25 * 4)
    .irp byte, 0, 1, 2, 3, 4, 5, 6, 7
        lds STATE + \byte, data + \byte
    .endr
    checkpoint packed

    phase key_schedule
    point X, round_keys
    point Y, key
    point Z, round_constants
five_round_keys:
    store_round_key 2, 3
    store_round_key 0, 1
    store_round_key 2, 3
    store_round_key 4, 4
    store_round_key 0, 1
    cpi XL, lo8(round_keys + 25 * 4)
    breq first_whitening
    rjmp five_round_keys            ; too far for a branch

    phase rounds
first_whitening:
    whiten 0, 1
    point X, round_keys
    ldi turns_left, 6
four_rounds:
    rounds 4, r16, r17, r18, r19, r20, r21, r22, r23
    dec turns_left
    breq last_round
    rjmp four_rounds

last_round:
    feistel r16, r17, r18, r19, r20, r21, r22, r23
    whiten 4, 3

    phase unpack
    .irp byte, 0, 1, 2, 3, 4, 5, 6, 7
        sts data + \byte, STATE + \byte
    .endr
    finish

round_constants:                    ; four copies of the round's number, from 1, XOR a fixed word
    .set .Ln, 1
    .rept 25
        .set .Lconstant, (.Ln << 27) ^ (.Ln << 17) ^ (.Ln << 10) ^ .Ln ^ 0x0f1e2d3c
        .irp place, 24, 16, 8, 0
            .byte (.Lconstant >> \place) & 0xff
        .endr
        .set .Ln, .Ln + 1
    .endr

; Multiplication by 1, 2 or 3 (or 0) in GF(16), modulo x^4 + x + 1.
#define DOUBLE(x) (((x) << 1) ^ (((x) >> 3) * 0x13))
#define TIMES(factor, x) ((((factor) & 1) * (x)) ^ (((factor) >> 1) * DOUBLE(x)))

; For every byte: its two nibbles through the S-box, and then through the matrix  a b
;                                                                                 c d
.macro sboxes_and_matrix a, b, c, d
    .irp high, SBOX
        .irp low, SBOX
            .set .Lhigh, TIMES(\a, \high) ^ TIMES(\b, \low)
            .set .Llow,  TIMES(\c, \high) ^ TIMES(\d, \low)
            .byte (.Lhigh << 4) | .Llow
        .endr
    .endr
.endm

; Piccolo's matrix has only two different quarters:   2 3 | 1 1
;                                                     1 2 | 3 1
;                                                     ----+----
;                                                     1 1 | 2 3
;                                                     3 1 | 1 2
    .balign 256                     ; so that the byte itself is the low half of the address
share_in_same_byte:
    sboxes_and_matrix 2, 3, 1, 2
share_in_other_byte:
    sboxes_and_matrix 1, 1, 3, 1
two_sboxes:
    sboxes_and_matrix 1, 0, 0, 1
