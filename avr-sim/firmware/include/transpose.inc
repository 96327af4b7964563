; From blocks to slices and back: the transposition of 8 x 8 bits.

; Exchanges the bits of b under the mask with the bits of a that sit `distance` (1, 2 or 4)
; places higher. t is a spare register from r16 up. 7 cycles; 9 for a distance of 2.
.macro swapmove a, b, distance, mask, t
    mov \t, \a
    shift lsr, \t, \distance
    eor \t, \b
    andi \t, \mask                  ; a 1 wherever the two bits differ
    eor \b, \t
    shift lsl, \t, \distance
    eor \a, \t
.endm

; A shift moves one place a cycle. For four places `swap` does as well, given the mask above.
.macro shift instruction, register, distance
    .if \distance == 4
        swap \register
    .else
        .rept \distance
            \instruction \register
        .endr
    .endif
.endm

; Bit j of register first + i changes places with bit i of register first + j. Each stage
; exchanges one bit of the register's number with the same bit of the position. 92 cycles.
.macro transpose first, t
    .irp i, 0, 2, 4, 6
        swapmove (\first + \i), (\first + \i + 1), 1, 0b01010101, \t
    .endr
    .irp i, 0, 1, 4, 5
        swapmove (\first + \i), (\first + \i + 2), 2, 0b00110011, \t
    .endr
    .irp i, 0, 1, 2, 3
        swapmove (\first + \i), (\first + \i + 4), 4, 0b00001111, \t
    .endr
.endm

; Turns 8 big-endian blocks of 64 bits into 64 slices: bit k of the byte at slices + i is bit i
; of block k. Each turn takes one byte of every block, the last first. Uses r16-r24, X and Y.
.macro pack_slices slices, blocks
    point X, \slices
    point Y, (\blocks + 8)
.Lpack\@:
    ld r16, -Y
    .irp block, 1, 2, 3, 4, 5, 6, 7
        ldd 16 + \block, Y + 8 * \block
    .endr
    transpose 16, r24
    .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
        st X+, 16 + \bit
    .endr
    cpi YL, lo8(\blocks)
    breq .Lpacked\@
    rjmp .Lpack\@                   ; too far for a branch
.Lpacked\@:
.endm

; The reverse of pack_slices: a transposition undoes itself.
.macro unpack_slices blocks, slices
    point X, \slices
    point Y, (\blocks + 8)
.Lunpack\@:
    .irp bit, 0, 1, 2, 3, 4, 5, 6, 7
        ld 16 + \bit, X+
    .endr
    transpose 16, r24
    st -Y, r16
    .irp block, 1, 2, 3, 4, 5, 6, 7
        std Y + 8 * \block, 16 + \block
    .endr
    cpi YL, lo8(\blocks)
    breq .Lunpacked\@
    rjmp .Lunpack\@
.Lunpacked\@:
.endm

; XORs one bit of a key that all 8 blocks share into a slice: it flips every lane or none.
; Skipping the `com` takes as long as running it, so the key does not show in the 2 cycles.
.macro add_key_bit slice, key_byte, bit
    sbrc \key_byte, \bit
    com \slice
.endm
