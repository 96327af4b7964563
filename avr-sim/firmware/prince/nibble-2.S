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
#include "../include/prince.inc"

#define spare r16                   /* a pair with `sum`, for `movw` */
#define sum r17
#define rounds_left r18

#define DOUBLED(nibble) (15 + (nibble)) /* r16-r29 hold 0x11 to 0xee in the key schedule */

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

; To exchange two bits is to flip both if they differ. While n2 and n3 are held as differences
; from n0 and n1, whatever flips those two flips them as well. 20 cycles.
.macro mix_group n0, n1, n2, n3, turn
    eor \n2, \n0
    eor \n3, \n1
    mov sum, \n2
    eor sum, \n3

    mov spare, \n0                  ; exchange n0 with n1, and add the sum to all four
    eor spare, \n1
    andi spare, MASK(0b0101, \turn)
    eor spare, sum
    eor \n0, spare
    eor \n1, spare

    andi sum, MASK(0b0101, \turn)   ; n2 with n3: the two differences differ by the sum
    eor \n2, sum
    eor \n3, sum

    movw spare, \n2                 ; n0 with n2, and n1 with n3; `sum` takes the second copy
    andi spare, MASK(0b0011, \turn)
    andi sum, MASK(0b1001, \turn)
    eor \n0, spare
    eor \n1, sum

    eor \n2, \n0
    eor \n3, \n1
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

; A round key is made in r0-r15, sliced like the state. Before that its bytes are in the even
; registers, and those of k0 in the odd ones.
.macro load_key_half first, address
    .irp byte, EVERY_BYTE
        lds \first + 2 * \byte, \address + \byte
    .endr
.endm

.macro add_k0
    .irp byte, EVERY_BYTE
        eor 2 * \byte, 2 * \byte + 1
    .endr
.endm

; k0' is k0 rotated right by one place, with the top bit of k0 XORed into its lowest.
.macro make_k0_prime
    mov spare, r15
    lsr spare
    .irp byte, EVERY_BYTE
        ror 2 * \byte + 1
    .endr
    ldi spare, 1
    sbrc r1, 6                      ; skipping takes as long as the XOR
    eor r15, spare
.endm

; From a byte to its high nibble twice and its low nibble twice.
.macro double_nibbles high, low
    mov \low, \high
    swap \low
    eor \low, \high                 ; the nibbles' difference, twice
    mov spare, \low
    andi spare, 0x0f
    eor \high, spare
    eor \low, \high
.endm

.macro slice_key
    .irp byte, EVERY_BYTE
        double_nibbles (2 * \byte), (2 * \byte + 1)
    .endr
.endm

.macro store_round_key
    .irp nibble, EVERY_NIBBLE
        st Z+, \nibble
    .endr
    checkpoint round_key
.endm

; The ten inner round keys are k1 XOR a constant, so each is the one before XOR the difference of
; two constants. Thus k1 is sliced only once, and a nibble takes at most one cycle and its store.
.macro next_round_key difference
    .irp nibble, EVERY_NIBBLE
        .set .Lchange, (\difference >> (60 - 4 * \nibble)) & 0xf
        .if .Lchange == 0xf
            com \nibble
        .elseif .Lchange
            eor \nibble, DOUBLED(.Lchange)
        .endif
    .endr
    store_round_key
.endm

    program 16, 8, 2                ; bytes in the key, bytes in a block, blocks
    reserve round_keys, (12 * 16)

    phase key_schedule
    point Z, round_keys
    load_key_half 0, (key + 8)
    load_key_half 1, key
    add_k0
    slice_key
    store_round_key                 ; k1 ^ k0

    load_key_half 0, (key + 8)
    slice_key
    .irp nibble, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14
        ldi DOUBLED(\nibble), 0x11 * \nibble
    .endr
    next_round_key RC1
    next_round_key (RC1 ^ RC2)
    next_round_key (RC2 ^ RC3)
    next_round_key (RC3 ^ RC4)
    next_round_key (RC4 ^ RC5)
    next_round_key ALPHA
    next_round_key (RC5 ^ RC4)
    next_round_key (RC4 ^ RC3)
    next_round_key (RC3 ^ RC2)
    next_round_key (RC2 ^ RC1)

    load_key_half 0, (key + 8)
    load_key_half 1, key
    make_k0_prime
    add_k0
    .irp byte, EVERY_BYTE
        ldi spare, (ALPHA >> (56 - 8 * \byte)) & 0xff
        eor 2 * \byte, spare
    .endr
    slice_key
    store_round_key                 ; k1 ^ k0' ^ alpha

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
