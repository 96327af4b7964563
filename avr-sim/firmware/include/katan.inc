; What the builds of KATAN64 share: the key schedule, and the three bits that steer a round.
;
; The block is two shift registers, L1 in its top 25 bits and L2 in its low 39. A step computes
;
;     fa = L1[24] ^ L1[15] ^ (L1[20] & L1[11]) ^ (L1[9] & IR)     ^ ka
;     fb = L2[38] ^ L2[25] ^ (L2[33] & L2[21]) ^ (L2[14] & L2[9]) ^ kb
;
; and shifts both up by one place, fa into L2 and fb into L1. A round is three steps with the
; same key bits ka and kb and the same public bit IR.

#define ROUNDS 254
#define L1(j) (39 + j)              /* places in the block */
#define L2(j) (j)

#define ka r12                      /* these three are masks: 0x00 for a 0, 0xff for a 1 */
#define kb r13
#define ir r14
#define key_bits r15                /* what is left of the byte of subkeys in use */
#define fa r20
#define fb r21
#define spare r22
#define other r23
#define round_number r24
#define lfsr r25                    /* makes IR */

; XORs k(j + tap) to k(j + tap + 7) into r0, where Y points at the byte that begins with k(j).
.macro add_key_tap tap
    ldd spare, Y + \tap / 8
    ldd other, Y + \tap / 8 + 1
    .rept \tap % 8
        lsr other
        ror spare
    .endr
    eor r0, spare
.endm

; Writes all 508 key bits to `subkeys`, k(0) first and lowest. The first 80 are the key; then
; k(j + 80) = k(j) ^ k(j + 19) ^ k(j + 30) ^ k(j + 67). The nearest of those lies 13 bits back,
; so a whole byte can be made at once.
.macro expand_key
    reserve subkeys, 64
    point X, (key + 10)
    point Y, subkeys
.Lcopy\@:
    ld r0, -X
    st Y+, r0
    cpi XL, lo8(key)
    brne .Lcopy\@

    point Y, subkeys
.Lextend\@:
    ld r0, Y
    .irp tap, 19, 30, 67
        add_key_tap \tap
    .endr
    std Y + 10, r0
    adiw YL, 1
    cpi YL, lo8(subkeys + 64 - 10)
    brne .Lextend\@
.endm

; From here to the last round, X walks through the subkeys.
.macro before_rounds
    point X, subkeys
    clr round_number
    ldi lfsr, 0b11100111            ; the state from which IR begins 1111111 0
.endm

; Sets ka, kb and ir. Subtracting a register from itself with carry copies the carry 8 times.
.macro begin_round
    mov spare, round_number
    andi spare, 3
    brne .Lloaded\@
    ld key_bits, X+                 ; a byte lasts four rounds
.Lloaded\@:
    lsr key_bits
    sbc ka, ka
    lsr key_bits
    sbc kb, kb
    checkpoint round_key

    ; The specification's LFSR gathers four bits into one. This one (Galois's form) scatters one
    ; bit to four places, which suits a register better, and gives the same sequence.
    lsl lfsr
    sbc ir, ir
    ldi spare, 0b00101011           ; x^8 = x^5 + x^3 + x + 1
    and spare, ir
    eor lfsr, spare
.endm

; Goes back to a label unless this was the last round.
.macro end_round again
    inc round_number
    cpi round_number, ROUNDS
    breq .Ldone\@
    rjmp \again                     ; too far for a branch
.Ldone\@:
.endm

; One step's fa and fb. `fetch register, place` is the build's macro that gets a bit of the block.
.macro feedback fetch
    \fetch fa, L1(24)
    \fetch spare, L1(15)
    eor fa, spare
    \fetch spare, L1(20)
    \fetch other, L1(11)
    and spare, other
    eor fa, spare
    \fetch spare, L1(9)
    and spare, ir
    eor fa, spare
    eor fa, ka

    \fetch fb, L2(38)
    \fetch spare, L2(25)
    eor fb, spare
    \fetch spare, L2(33)
    \fetch other, L2(21)
    and spare, other
    eor fb, spare
    \fetch spare, L2(14)
    \fetch other, L2(9)
    and spare, other
    eor fb, spare
    eor fb, kb
.endm
