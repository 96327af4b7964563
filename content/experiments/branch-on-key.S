    ldi r25, 8   ; 8 bits
next:
    lsr r24      ; next bit
    brcc skip    ; jump if 0
    eor r20, r16 ; sum ^= x
    eor r21, r17
    eor r22, r18
skip:
    lsl r16      ; x <<= 1
    rol r17
    rol r18
    dec r25
    brne next
    break
