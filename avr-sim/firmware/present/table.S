; PRESENT-80, one block, with the S-box and the permutation merged into four tables in flash.
;
; The idea (Gong and Zhu; see Papagiannopoulos, 2013, section 2.3): a byte holds two S-boxes, and
; the permutation keeps their output bits together in pairs. Pair b of byte j, the two bits of
; weight 2^b, becomes pair j % 4 of byte 2 b + j / 4. So a table can return pairs that already
; stand in their new places, and a new byte is an OR of look-ups.
;
; A look-up takes 4 cycles, so each of these fetches two pairs, one in either nibble. That makes
; 16 look-ups a round instead of 32, and a few exchanges of nibbles sort the results.
;
; Layout: byte[3] bit[3] -> register[3] position[3]. The block as it is, lowest byte in r16.

#include "../include/program.inc"
#include "../include/present-sbox.inc"
#include "../include/present-key.inc"

#define STATE 16                    /* r16-r23 */
#define spare r24

; The next state, as it is gathered: the only free registers lie apart.
#define LOW_HALF 12                 /* r12-r15 */
#define HIGH_HALF 26                /* r26-r29 */

.macro add_round_key
    .irp byte, 0, 1, 2, 3, 4, 5, 6, 7
        eor STATE + \byte, ROUND_KEY + \byte
    .endr
.endm

.macro look_up result, byte
    mov ZL, STATE + \byte
    lpm \result, Z
.endm

.macro look_up_and_merge result, byte
    look_up spare, \byte
    or \result, spare
.endm

; The high nibble of a changes places with the low nibble of b.
.macro exchange_nibbles a, b
    mov spare, \a
    swap spare
    eor spare, \b
    andi spare, 0x0f
    eor \b, spare
    swap spare
    eor \a, spare
.endm

; Makes four bytes of the next state out of pairs b and b + 2 of every byte.
.macro gather b
    ldi ZH, hi8(even_bytes_\b)
    look_up LOW_HALF+2*\b, 0
    look_up HIGH_HALF+2*\b, 2
    look_up LOW_HALF+2*\b+1, 4
    look_up HIGH_HALF+2*\b+1, 6
    ldi ZH, hi8(odd_bytes_\b)
    look_up_and_merge LOW_HALF+2*\b, 1
    look_up_and_merge HIGH_HALF+2*\b, 3
    look_up_and_merge LOW_HALF+2*\b+1, 5
    look_up_and_merge HIGH_HALF+2*\b+1, 7
    exchange_nibbles LOW_HALF+2*\b, HIGH_HALF+2*\b
    exchange_nibbles LOW_HALF+2*\b+1, HIGH_HALF+2*\b+1
.endm

.macro sbox_and_permutation
    gather 0
    gather 1
    movw STATE + 0, LOW_HALF
    movw STATE + 2, LOW_HALF + 2
    movw STATE + 4, HIGH_HALF
    movw STATE + 6, HIGH_HALF + 2
.endm

; For every byte: bit b of its two S-boxes' outputs in the low nibble, bit b + 2 in the high
; nibble, both moved up by `shift` places. SPREAD takes bits 0 and 2 to places 0 and 4.
#define SPREAD(x) (((x) & 1) | (((x) & 4) << 2))
.macro pair_table b, shift
    .irp high, PRESENT_SBOX
        .irp low, PRESENT_SBOX
            .byte ((SPREAD(\high >> \b) << 1) | SPREAD(\low >> \b)) << \shift
        .endr
    .endr
.endm

    program 10, 8, 1                ; bytes in the key, bytes in a block, blocks
    load_number STATE, data, 8
    checkpoint packed

    phase key_schedule
    load_key

    phase rounds
round:
    checkpoint round_key
    add_round_key
    checkpoint keyed
    sbox_and_permutation
    checkpoint permuted

    phase key_schedule
    update_key

    phase rounds
    breq last_key
    rjmp round

last_key:
    checkpoint round_key
    add_round_key
    checkpoint keyed

    phase unpack
    store_number data, STATE, 8
    finish

    key_schedule_table

    .balign 256
even_bytes_0:
    pair_table 0, 0
odd_bytes_0:
    pair_table 0, 2
even_bytes_1:
    pair_table 1, 0
odd_bytes_1:
    pair_table 1, 2
