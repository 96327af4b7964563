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
