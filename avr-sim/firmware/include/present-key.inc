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
