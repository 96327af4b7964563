    ldi r25, 8   ; 8 bits
next:
    sbrc r24, 0  ; skip if 0
    eor r20, r16 ; sum ^= x
    sbrc r24, 0
    eor r21, r17
    sbrc r24, 0
    eor r22, r18
    lsr r24
    lsl r16      ; x <<= 1
    rol r17
    rol r18
    dec r25
    brne next
    break
