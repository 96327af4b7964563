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

; ---- program.inc ----
; What every build shares: its memory, its start, and the labels that the lab reads.
;
; A build is a whole program. From reset it reads the key at `key`, encrypts the BLOCKS blocks
; at `data` in place, and executes `break`. It assumes nothing about other registers or SRAM.

#include <avr/io.h>

; Reserves bytes of SRAM under a name.
.macro reserve name, bytes
    .section .bss
\name:
    .skip \bytes
    .text
.endm

; The code from here down to the next `phase` counts towards key_schedule, pack, rounds or
; unpack. `phase caller` is for a routine that several phases call. A label costs no cycles.
.macro phase name
phase_\name\()_\@:
.endm

; Whenever the program gets here, a value of the cipher stands ready to be drawn. The build's
; entry in builds.ts says which value, where, and in which layout.
.macro checkpoint name
checkpoint_\name\()_\@:
.endm

; Points X, Y or Z at an address.
.macro point pointer, address
    ldi \pointer\()L, lo8(\address)
    ldi \pointer\()H, hi8(\address)
.endm

; Declares the input and begins the program. Interrupts stay off, so no vectors are needed.
.macro program key_bytes, block_bytes, blocks
    .equ BLOCKS, \blocks
    .if \key_bytes                  ; a permutation has none
        .global key
        reserve key, \key_bytes
    .endif
    .global data
    reserve data, \block_bytes * \blocks
reset:
    phase pack
    ldi r16, lo8(RAMEND)            ; a boot loader may have moved the stack
    out _SFR_IO_ADDR(SPL), r16
    ldi r16, hi8(RAMEND)
    out _SFR_IO_ADDR(SPH), r16
.endm

; Ends the program. Without a debugger a real chip takes `break` for a `nop`, hence the loop.
.macro finish
    break
halt:
    rjmp halt
.endm

; Loads the big-endian number at an address into registers, lowest byte into register `first`.
.macro load_number first, address, bytes
    .set .Lbyte, 0
    .rept \bytes
        lds \first + .Lbyte, \address + \bytes - 1 - .Lbyte
        .set .Lbyte, .Lbyte + 1
    .endr
.endm

; The reverse of load_number.
.macro store_number address, first, bytes
    .set .Lbyte, 0
    .rept \bytes
        sts \address + \bytes - 1 - .Lbyte, \first + .Lbyte
        .set .Lbyte, .Lbyte + 1
    .endr
.endm
; ---- end of program.inc ----

; ---- present-sbox.inc ----
; The S-box of PRESENT and LED, as gates and as a table.

; Eight S-boxes at once, one in each lane. x3 is the slice of the top bit; t is spare.
; The outputs stay in the same four registers, BUT IN ANOTHER ORDER:
;
;     y3 is in x0,   y2 is in x2,   y1 is in x3,   y0 is in x1.
;
; This is the 14-gate circuit of Courtois, Hulme and Mourouzis (2011), rearranged for
; instructions that overwrite an operand: 17 cycles, where Papagiannopoulos (2013) has 19.
.macro present_sbox x3, x2, x1, x0, t
    mov \t,  \x2
    eor \t,  \x1                    ; a = x2 ^ x1
    and \x1, \x2                    ; b = x2 & x1
    eor \x2, \x1
    eor \x2, \x3                    ; c = x3 ^ x2 ^ b
    and \x3, \t
    eor \x3, \x1                    ; d = (x3 & a) ^ b
    mov \x1, \x0
    eor \x1, \x2                    ; y0 = x0 ^ c
    eor \t,  \x1                    ; e = a ^ y0
    eor \x0, \x3                    ; f = x0 ^ d
    or  \x3, \x0
    eor \x3, \t                     ; y1 = (d | f) ^ e
    com \x0
    or  \t,  \x0
    eor \x2, \t                     ; y2 = c ^ (e | ~f)
    eor \x0, \x3                    ; y3 = ~f ^ y1
.endm

#define PRESENT_SBOX 0xc, 0x5, 0x6, 0xb, 0x9, 0x0, 0xa, 0xd, 0x3, 0xe, 0xf, 0x8, 0x4, 0x7, 0x1, 0x2
#define EVERY_NIBBLE 0x0, 0x1, 0x2, 0x3, 0x4, 0x5, 0x6, 0x7, 0x8, 0x9, 0xa, 0xb, 0xc, 0xd, 0xe, 0xf
; ---- end of present-sbox.inc ----

; ---- present-key.inc ----
; The key schedule of PRESENT-80, one step at a time, with the 80-bit key register in r2-r11.
; Include present-sbox.inc first.

#define KEY 2                       /* r2-r11, lowest byte first */
#define ROUND_KEY (KEY + 2)         /* its top 64 bits */
#define counter r25                 /* 4 x the number of the round */

.macro load_key
    load_number KEY, key, 10
    ldi counter, 4 * 1
.endm

; Derives the next round key, and sets the Z flag if it is the 32nd and last. Uses r0, r1 and Z.
.macro update_key
    ; The round's number belongs in bits 19-15 after the rotation, astride two bytes.
    ; Before it, those are bits 38-34, all in one.
    eor KEY + 4, counter

    ; 61 places to the left are 19 to the right: two whole bytes, then three single bits.
    movw r0, KEY
    .irp byte, 0, 2, 4, 6
        movw KEY + \byte, KEY + \byte + 2
    .endr
    movw KEY + 8, r0
    mov r0, KEY                     ; the bits that will wrap around
    .rept 3
        lsr r0
        .irp byte, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
            ror KEY + \byte
        .endr
    .endr

    ldi ZH, hi8(top_nibble_sbox)
    mov ZL, KEY + 9
    lpm KEY + 9, Z

    subi counter, -4
    cpi counter, 4 * 32
.endm

; The table that update_key needs: a byte with its top nibble put through the S-box.
; It starts on a multiple of 256, so that the byte itself is the low half of the address.
.macro key_schedule_table
    .balign 256
top_nibble_sbox:
    .irp high, PRESENT_SBOX
        .irp low, EVERY_NIBBLE
            .byte (\high << 4) | \low
        .endr
    .endr
.endm
; ---- end of present-key.inc ----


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
