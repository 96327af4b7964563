; Piccolo-80, bitsliced: 8 blocks at once, with three of their eight bytes in registers.
;
; The idea: F works in place on 16 slices, and what one round leaves in those registers is what
; the next round puts through F. A byte of the blocks is 8 slices, and three such banks fit into
; the registers. So of the four bytes that go into F in a round, only one has to be loaded. The
; round permutation is never executed: the next round just names other addresses.
;
; Layout in SRAM: block[3] bit[6] -> byte[6] position[3]. Bit k of slice i is bit i of block k,
; at first and after every fourth round. Between the whitenings the slices are inverted, because
; the S-box then needs no NOT.

#include "../include/program.inc"
#include "../include/transpose.inc"

#define ROUNDS 25
#define EVERY_BIT 0, 1, 2, 3, 4, 5, 6, 7

; The words are X0 = b0 b1, X1 = b2 b3, X2 = b4 b5, X3 = b6 b7. These are the banks:
#define LEFT 0                      /* r0-r7: b0 */
#define RIGHT 8                     /* r8-r15: b4 */
#define LOW 16                      /* r16-r23: b1, and then b5 */
#define SPARE 24                    /* r24 and r25 */
#define key_byte r30

; A bank's low nibble is in its even registers and its high nibble in the odd ones, so that one
; `movw` copies the same bit of both. A layer of S-boxes leaves each bit in the registers of the
; next higher one. Nothing moves back: .Llayers counts the layers as the source is assembled.
#define BIT(nibble, bit) (nibble + 2 * ((bit + .Llayers) % 4))
#define SLICE(bank, bit) BIT(bank + bit / 4, bit)

; Where a bit of a byte is in `slices`. Bytes count from the left, and slices from the right.
#define PLACE(byte, bit) (8 * (7 - byte) + bit)

; Bit `to` ^= bit a & bit b, in both nibbles of a bank. 5 cycles.
.macro add_product bank, to, a, b
    movw SPARE, BIT(\bank, \a)
    .irp nibble, 0, 1
        and SPARE + \nibble, BIT(\bank + \nibble, \b)
        eor BIT(\bank + \nibble, \to), SPARE + \nibble
    .endr
.endm

; The S-box is four NORs, each added to one bit, and on inverted slices a NOR is an AND.
; Its outputs are inverted too, ALL BUT y1. This does the word in the banks `high` and LOW.
.macro sboxes high
    .irp bank, \high, LOW
        add_product \bank, 0, 3, 2  ; ~y3 = ~x0 ^ (~x3 & ~x2)
        add_product \bank, 3, 2, 1  ; ~y2 = ~x3 ^ (~x2 & ~x1)
        add_product \bank, 2, 1, 0  ;  y1 = ~x2 ^ (~x1 & ~y3)
        add_product \bank, 1, 0, 3  ; ~y0 = ~x1 ^ (~y3 & ~y2)
    .endr
    .set .Llayers, .Llayers + 1
.endm

.macro add_nibble to, from
    .irp bit, 0, 1, 2, 3
        eor BIT(\to, \bit), BIT(\from, \bit)
    .endr
.endm

; to ^= 2 from, modulo x^4 + x + 1: each bit moves up, and the top one comes back as bits 0 and 1.
.macro add_double to, from
    .irp bit, 0, 1, 2, 3
        eor BIT(\to, \bit + 1), BIT(\from, \bit)
    .endr
    eor BIT(\to, 1), BIT(\from, 3)
.endm

; The matrix, in place, in 51 XORs. With t the sum of all four nibbles, it adds t ^ 2 (a ^ b) to a,
; and so on round the ring. Sums change more simply than nibbles do: a ^ b by 2 (a ^ c), a ^ c by
; 2 t, and t not at all. So go over to those sums, change them, and go back.
.macro mix a, b, c, d
    add_nibble \d, \b
    add_nibble \b, \a               ; a ^ b
    add_nibble \c, \a               ; a ^ c
    add_nibble \d, \c               ; t

    com BIT(\a, 1)                  ; the NOT that y1 lacks; from here it reaches all four nibbles
    add_nibble \a, \d
    add_double \a, \b
    add_double \b, \c
    add_double \c, \d

    add_nibble \d, \c
    add_nibble \c, \a
    add_nibble \b, \a
    add_nibble \d, \b
.endm

.macro add_key_bit_and_invert slice, bit
    sbrs key_byte, \bit             ; add_key_bit the other way round: the NOT is free
    com \slice
.endm

; Adds the byte of F in a bank, and the next byte of the round key, to a byte of the state.
; The sum is stored, and also stays in the bank.
.macro add_to_byte byte, bank
    ld key_byte, X+
    .irp bit, EVERY_BIT
        ldd SPARE, Y + PLACE(\byte, \bit)
        eor SLICE(\bank, \bit), SPARE
        .if \bit % 4 == 1
            add_key_bit SLICE(\bank, \bit), key_byte, \bit
        .else                       ; this bit of F came inverted
            add_key_bit_and_invert SLICE(\bank, \bit), \bit
        .endif
        std Y + PLACE(\byte, \bit), SLICE(\bank, \bit)
    .endr
.endm

; Half a round: F of the word in the banks `high` and LOW goes into two bytes of the state.
.macro add_f high, to_high, to_low
    sboxes \high
    checkpoint substituted
    mix (\high + 1), \high, (LOW + 1), LOW
    checkpoint mixed
    sboxes \high
    checkpoint substituted_again
    add_to_byte \to_high, \high
    add_to_byte \to_low, LOW
.endm

.macro load_byte bank, byte
    .irp bit, EVERY_BIT
        ldd SLICE(\bank, \bit), Y + PLACE(\byte, \bit)
    .endr
.endm

; A round without its permutation. It finds b0, b4 and b1 in the banks, and leaves b2, b6 and b7
; there, which the permutation makes the next b0, b4 and b1.
.macro feistel b0, b1, b2, b3, b4, b5, b6, b7
    add_f LEFT, \b2, \b3
    .set .Llayers, .Llayers - 2     ; RIGHT has yet to go through its two
    load_byte LOW, \b5
    add_f RIGHT, \b6, \b7
    checkpoint added
.endm

; Some more rounds. The new order of the arguments is the whole round permutation.
.macro rounds count, b0, b1, b2, b3, b4, b5, b6, b7
    .if \count > 0
        checkpoint permuted
        feistel \b2, \b7, \b4, \b1, \b6, \b3, \b0, \b5
        rounds (\count - 1), \b2, \b7, \b4, \b1, \b6, \b3, \b0, \b5
    .endif
.endm

.macro whiten_byte bank, byte, byte_of_key
    lds key_byte, key + \byte_of_key
    load_byte \bank, \byte
    .irp bit, EVERY_BIT
        add_key_bit_and_invert SLICE(\bank, \bit), \bit
        std Y + PLACE(\byte, \bit), SLICE(\bank, \bit)
    .endr
.endm

; XORs the key words number i and j into X0 and X2, with their low bytes exchanged, and inverts
; both. It leaves the banks as a round needs them.
.macro whiten i, j
    whiten_byte LOW,   5, (2 * \i + 1)
    whiten_byte LEFT,  0, (2 * \i)
    whiten_byte RIGHT, 4, (2 * \j)
    whiten_byte LOW,   1, (2 * \j + 1)
    checkpoint whitened
.endm

; A round key is two words of the key, XOR a fixed word, XOR four copies of the round's number.
; Only three pairs of words occur, and each waits in four registers with the fixed word added.
#define K0_K1 0
#define K2_K3 4
#define K4_K4 8
#define COPIES 16                   /* r16-r19: the number, shifted by 3, 1, 2 and 0 places */
#define NEW_KEY 20                  /* r20-r23 */
#define FIXED_WORD 0x0f1e2d3c

.macro load_key_pair pair, i, j
    lds \pair + 0, key + 2 * \i
    lds \pair + 1, key + 2 * \i + 1
    lds \pair + 2, key + 2 * \j
    lds \pair + 3, key + 2 * \j + 1
    .irp byte, 0, 1, 2, 3
        ldi SPARE, (FIXED_WORD >> (24 - 8 * \byte)) & 0xff
        eor \pair + \byte, SPARE
    .endr
.endm

.macro store_round_key pair
    subi COPIES + 0, -(1 << 3)
    subi COPIES + 1, -(1 << 1)
    subi COPIES + 2, -(1 << 2)
    subi COPIES + 3, -(1 << 0)
    movw NEW_KEY, \pair
    movw NEW_KEY + 2, \pair + 2
    .irp byte, 0, 1, 2, 3
        eor NEW_KEY + \byte, COPIES + \byte
        st X+, NEW_KEY + \byte
    .endr
    checkpoint round_key
.endm

.macro invert_round_key round
    .irp byte, 0, 1, 2, 3
        lds SPARE, round_keys + 4 * \round + \byte
        com SPARE
        sts round_keys + 4 * \round + \byte, SPARE
    .endr
.endm

    program 10, 8, 8                ; bytes in the key, bytes in a block, blocks
    reserve slices, 64
    reserve round_keys, (ROUNDS * 4)

    pack_slices slices, data
    checkpoint packed

    phase key_schedule
    load_key_pair K0_K1, 0, 1
    load_key_pair K2_K3, 2, 3
    load_key_pair K4_K4, 4, 4
    .irp byte, 0, 1, 2, 3
        clr COPIES + \byte
    .endr
    point X, round_keys
five_round_keys:
    .irp pair, K2_K3, K0_K1, K2_K3, K4_K4, K0_K1
        store_round_key \pair
    .endr
    cpi COPIES + 3, ROUNDS
    breq invert_outer_keys
    rjmp five_round_keys            ; too far for a branch

invert_outer_keys:                  ; they do for X1 and X3 what the whitenings do for X0 and X2
    invert_round_key 0
    invert_round_key (ROUNDS - 1)

    phase rounds
    point Y, slices
    .set .Llayers, 0
    whiten 0, 1
    point X, round_keys
four_rounds:                        ; after which every byte and every bit is back in its place
    feistel 0, 1, 2, 3, 4, 5, 6, 7
    cpi XL, lo8(round_keys + ROUNDS * 4)
    brne three_more
    rjmp last_whitening
three_more:
    rounds 3, 0, 1, 2, 3, 4, 5, 6, 7
    checkpoint permuted
    rjmp four_rounds

last_whitening:
    whiten 4, 3

    phase unpack
    unpack_slices data, slices
    finish
