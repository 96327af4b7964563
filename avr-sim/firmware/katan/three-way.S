; KATAN64, one block, three steps at once, after Papagiannopoulos (2013), section 3.3.2.
;
; The idea: no tap is near the bottom of its shift register, so the three steps of a round do not
; wait for each other. Where the first reads bit j, the second reads what is now bit j - 1 and the
; third bit j - 2. One instruction on such a triad of neighbours serves all three steps.
;
; Layout: nine registers. L2 is moved up by one place and L1 by three, so that no triad lies
; astride two registers. A triad is named by its tap, and a dot is a place that is unused:
;
;      bit   7  6  5  4  3  2  1  0           bit   7  6  5  4  3  2  1  0
;     b4   [38 37 36]35 34[33 32 31]         a3     .  .  .  .[24 23 22]21
;     b3    30 29 28 27 26[25 24 23]         a2   [20 19 18]17 16[15 14 13]
;     b2    22[21 20 19]18 17 16 15          a1    12[11 10 [9] 8  7] 6  5
;     b1   [14 13 12]11 10[ 9  8  7]         a0     4  3  2  1  0  .  .  .
;     b0     6  5  4  3  2  1  0  .

#include "../include/program.inc"
#include "../include/katan.inc"

#define STATE 2                     /* r2-r10 */
#define b0 r2                       /* L2; the unused bit of b0 is always 0 */
#define b1 r3
#define b2 r4
#define b3 r5
#define b4 r6
#define a0 r7                       /* L1; the unused bits of a0 are 0 between rounds */
#define a1 r8
#define a2 r9
#define a3 r10

.macro shift_up lowest, higher:vararg
    lsl \lowest
    .irp register, \higher
        rol \register
    .endr
.endm

.macro shift_down highest, lower:vararg
    lsr \highest
    .irp register, \lower
        ror \register
    .endr
.endm

; Gathers the triads of L1 in bits 3-1, where L2 will have room for them after its shift.
.macro three_fa
    mov fa, a1
    lsl fa
    and fa, a2                      ; L1[20] & L1[11], in bits 7-5
    swap fa
    eor fa, a3                      ; L1[24]
    mov spare, a2
    lsl spare
    eor fa, spare                   ; L1[15]
    mov spare, a1
    lsr spare
    and spare, ir
    eor fa, spare                   ; L1[9] & IR
    eor fa, ka
    andi fa, 0b00001110
.endm

; Gathers the triads of L2 in bits 2-0, where L1 has room for them before its shift.
.macro three_fb
    mov fb, b2
    swap fb
    and fb, b4                      ; L2[33] & L2[21]
    eor fb, b3                      ; L2[25]
    mov spare, b4
    swap spare
    lsr spare
    eor fb, spare                   ; L2[38]
    mov spare, b1
    swap spare
    lsr spare
    and spare, b1
    eor fb, spare                   ; L2[14] & L2[9]
    eor fb, kb
    andi fb, 0b00000111
.endm

    program 10, 8, 1                ; bytes in the key, bytes in a block, blocks
    load_number STATE, data, 8
    shift_up b0, b1, b2, b3, b4, a0, a1, a2, a3
    .rept 3
        shift_up a0, a1, a2, a3
    .endr
    checkpoint packed

    phase key_schedule
    expand_key

    phase rounds
    before_rounds
round:
    begin_round
    three_fa
    three_fb
    or a0, fb
    .rept 3
        shift_up a0, a1, a2, a3
        shift_up b0, b1, b2, b3, b4
    .endr
    or b0, fa
    checkpoint shifted
    end_round round

    phase unpack
    .rept 3
        shift_down a3, a2, a1, a0
    .endr
    shift_down a3, a2, a1, a0, b4, b3, b2, b1, b0
    store_number data, STATE, 8
    finish
