; PRINCE, nibble-sliced: 2 blocks at once, after Papagiannopoulos (2013), section 4.3.
;
; The idea: PRINCE moves nibbles, never single bits. So give each of the 16 nibbles a register,
; and fill the other half with the same nibble of a second block. Both blocks stay in registers,
; one look-up does an S-box of each, and ShiftRows is a choice of register. The thesis stops
; there; the matrix M' follows here, as exchanges of bits between four registers.
;
; Layout: block[1] nibble[4] bit[2] -> register[4] position[3]. Nibble i, counted from the left,
; is in register i: that of the first block in the high half, that of the second in the low half.

#include "../include/program.inc"
#include "../include/transpose.inc"

#define spare r16
#define sum r17
#define high r18
#define low r19
#define rounds_left r20

#define KEY 0                       /* r0-r7, lowest byte first, until the blocks are loaded */
#define K0 8                        /* r8-r15, likewise */

#define EVERY_BYTE 0, 1, 2, 3, 4, 5, 6, 7
#define EVERY_NIBBLE 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
#define SBOX    0xb, 0xf, 0x3, 0x2, 0xa, 0xc, 0x9, 0x1, 0x6, 0x7, 0x8, 0x0, 0xe, 0x5, 0xd, 0x4
#define INVERSE 0xb, 0x7, 0x3, 0x2, 0xf, 0xd, 0x8, 0x9, 0xa, 0x6, 0x4, 0x0, 0x5, 0xe, 0xc, 0x1

; From two bytes to their two high nibbles in a, and their two low nibbles in b; and back.
.macro regroup a, b
    swapmove \b, \a, 4, 0x0f, spare
.endm

.macro sbox_layer table
    ldi ZH, hi8(\table)
    .irp nibble, EVERY_NIBBLE
        mov ZL, \nibble
        lpm \nibble, Z
    .endr
.endm

; M' works on groups of four nibbles, and on each of their four bits apart. A new bit is the XOR
; of three old ones, which is the sum of all four XOR the one that is left out. In the first and
; the last group, these are left out:
;
;                 new n0   new n1   new n2   new n3
;     bit 3         n0       n3       n2       n1
;     bit 2         n1       n0       n3       n2
;     bit 1         n2       n1       n0       n3
;     bit 0         n3       n2       n1       n0
;
; Each line is a permutation, and four exchanges under masks do all four lines at once. The two
; inner groups have the same lines one bit lower, so their masks are rotated by `turn` = 1.
#define MASK(bits, turn) (0x11 * ((((bits) >> (turn)) | ((bits) << (4 - (turn)))) & 0xf))

.macro mix_group n0, n1, n2, n3, turn
    difference \n0, \n1
    mov sum, spare
    andi spare, MASK(0b0101, \turn)
    flip_both \n0, \n1

    difference \n2, \n3
    eor sum, spare
    andi spare, MASK(0b0101, \turn)
    flip_both \n2, \n3

    difference \n0, \n2
    andi spare, MASK(0b0011, \turn)
    eor spare, sum                  ; the last two exchanges carry the sum along
    flip_both \n0, \n2

    difference \n1, \n3
    andi spare, MASK(0b1001, \turn)
    eor spare, sum
    flip_both \n1, \n3
.endm

; To exchange two bits is to flip both if they differ.
.macro difference a, b
    mov spare, \a
    eor spare, \b
.endm

.macro flip_both a, b
    eor \a, spare
    eor \b, spare
.endm

.macro mix_layer
    mix_group  0,  1,  2,  3, 0
    mix_group  4,  5,  6,  7, 1
    mix_group  8,  9, 10, 11, 1
    mix_group 12, 13, 14, 15, 0
.endm

; Adds the round key at Y to these nibbles.
.macro add_key nibbles:vararg
    .irp nibble, \nibbles
        ldd spare, Y + \nibble
        eor \nibble, spare
    .endr
.endm

; A key nibble has to be loaded somewhere. Loading it into the register to which the state's
; nibble must move makes the move free.
.macro move_with_key to, from, key_nibble
    ldd \to, Y + \key_nibble
    eor \to, \from
.endm

; Forwards, each nibble is replaced by the next of the list and then meets its key nibble.
; Backwards it has met the key before it moves, so the key nibble is that of its old place.
.macro rotate_with_key backwards, first, others:vararg
    mov spare, \first
    .set .Lto, \first
    .irp from, \others
        move_with_key .Lto, \from, (.Lto + \backwards * (\from - .Lto))
        .set .Lto, \from
    .endr
    move_with_key .Lto, spare, (.Lto + \backwards * (\first - .Lto))
.endm

.macro shift_rows_then_key
    add_key 0, 4, 8, 12
    rotate_with_key 0, 1, 5, 9, 13
    rotate_with_key 0, 2, 10
    rotate_with_key 0, 6, 14
    rotate_with_key 0, 15, 11, 7, 3
    adiw YL, 16
.endm

.macro key_then_unshift_rows
    add_key 0, 4, 8, 12
    rotate_with_key 1, 13, 9, 5, 1
    rotate_with_key 1, 10, 2
    rotate_with_key 1, 14, 6
    rotate_with_key 1, 3, 7, 11, 15
    adiw YL, 16
.endm

.macro repeat_rounds again
    dec rounds_left
    breq .Ldone\@
    rjmp \again                     ; too far for a branch
.Ldone\@:
.endm

.macro add_k0
    .irp byte, EVERY_BYTE
        eor KEY + \byte, K0 + \byte
    .endr
.endm

; k0' is k0 rotated right by one place, with the top bit of k0 XORed into its lowest.
.macro make_k0_prime
    bst K0, 0
    .irp byte, 7, 6, 5, 4, 3, 2, 1, 0
        ror K0 + \byte
    .endr
    bld K0 + 7, 7
    ldi spare, 1
    sbrc K0 + 7, 6                  ; skipping takes as long as the XOR
    eor K0, spare
.endm

    program 16, 8, 2                ; bytes in the key, bytes in a block, blocks
    reserve round_keys, (12 * 16)

    phase key_schedule
    point X, round_keys
    point Z, round_constants
    load_number K0, key, 8
    load_number KEY, (key + 8), 8
    add_k0
    rcall store_round_key           ; k1 ^ k0
    add_k0
    ldi rounds_left, 10
1:  rcall store_round_key           ; k1
    dec rounds_left
    brne 1b
    make_k0_prime
    add_k0
    rcall store_round_key           ; k1 ^ k0'

    phase pack
    .irp byte, EVERY_BYTE
        lds 2 * \byte, data + \byte
        lds 2 * \byte + 1, data + 8 + \byte
        regroup (2 * \byte), (2 * \byte + 1)
    .endr
    checkpoint packed

    phase rounds
    point Y, round_keys
    add_key EVERY_NIBBLE
    checkpoint whitened
    adiw YL, 16

    ldi rounds_left, 5
forward_round:
    sbox_layer two_sboxes
    checkpoint substituted
    mix_layer
    checkpoint mixed
    shift_rows_then_key
    checkpoint keyed
    repeat_rounds forward_round

middle:
    sbox_layer two_sboxes
    checkpoint middle
    mix_layer
    checkpoint middle
    sbox_layer two_inverse_sboxes
    checkpoint middle

    ldi rounds_left, 5
backward_round:
    key_then_unshift_rows
    checkpoint unshifted
    mix_layer
    checkpoint unmixed
    sbox_layer two_inverse_sboxes
    checkpoint unsubstituted
    repeat_rounds backward_round

    add_key EVERY_NIBBLE
    checkpoint whitened

    phase unpack
    .irp byte, EVERY_BYTE
        regroup (2 * \byte), (2 * \byte + 1)
        sts data + \byte, 2 * \byte
        sts data + 8 + \byte, 2 * \byte + 1
    .endr
    finish

; Stores KEY XOR the constant at Z to X, sliced like the state: each nibble twice in its byte.
    phase key_schedule
store_round_key:
    .irp byte, 7, 6, 5, 4, 3, 2, 1, 0
        lpm high, Z+
        eor high, KEY + \byte
        mov low, high
        regroup high, low
        st X+, high
        st X+, low
    .endr
    checkpoint round_key
    ret

.macro big_endian number
    .irp byte, 7, 6, 5, 4, 3, 2, 1, 0
        .byte (\number >> (8 * \byte)) & 0xff
    .endr
.endm

; RC0 to RC5 are 0 and digits of pi. The rest mirror them: RC(11 - i) = RC(i) ^ alpha.
#define ALPHA 0xc0ac29b7c97c50dd
#define RC1 0x13198a2e03707344
#define RC2 0xa4093822299f31d0
#define RC3 0x082efa98ec4e6c89
#define RC4 0x452821e638d01377
#define RC5 0xbe5466cf34e90c6c

round_constants:
    .irp constant, 0, RC1, RC2, RC3, RC4, RC5
        big_endian \constant
    .endr
    .irp constant, RC5, RC4, RC3, RC2, RC1, 0
        big_endian (\constant ^ ALPHA)
    .endr

; Both nibbles of a byte through a 4-bit table.
.macro squared entries:vararg
    .irp left, \entries
        .irp right, \entries
            .byte (\left << 4) | \right
        .endr
    .endr
.endm

    .balign 256                     ; so that the byte itself is the low half of the address
two_sboxes:
    squared SBOX
two_inverse_sboxes:
    squared INVERSE
