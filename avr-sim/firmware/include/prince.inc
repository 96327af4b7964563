; What the PRINCE builds share: the round constants.
;
; RC0 is 0, and RC1 to RC5 are digits of pi. The rest mirror them: RC(11 - i) = RC(i) ^ alpha.

#define RC1 0x13198a2e03707344
#define RC2 0xa4093822299f31d0
#define RC3 0x082efa98ec4e6c89
#define RC4 0x452821e638d01377
#define RC5 0xbe5466cf34e90c6c
#define ALPHA 0xc0ac29b7c97c50dd
