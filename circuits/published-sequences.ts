/**
 * S-boxes that were searched for as instructions, not as gates, on five registers. Each text is a
 * netlist: read it with `parseSequence` for its instructions, or `parseNetlist` for its gates.
 */
export const publishedSequences = {
  // Copies of the paper have OR for the last XOR, which is wrong for the inputs 9 and a. This is
  // the sequence as the slides of Benadjila et al. (2013) repeat it.
  present: `source Matsuda and Moriai (2012), section 3.2
table c 5 6 b 9 0 a d 3 e f 8 4 7 1 2
inputs r3 r2 r1 r0
outputs r3 r2 r1 r0
r2 ^= r1; r3 ^= r1;
tmp = r2; r2 &= r3;
r1 ^= r2; tmp ^= r0;
r2 = r1; r1 &= tmp;
r1 ^= r3; tmp ^= r0;
tmp |= r2; r2 ^= r0;
r2 ^= r1; tmp ^= r3;
r2 = ~r2; r0 ^= tmp;
r3 = r2; r2 &= r1;
r2 ^= tmp;
r2 = ~r2;
`,
  // The top bit goes in as r3 and comes out as r0.
  piccolo: `source Matsuda and Moriai (2012), section 4.2
table e 4 b 2 3 8 0 9 1 a 7 f 6 c 5 d
inputs r3 r2 r1 r0
outputs r0 r1 r2 r3
tmp = r1; r1 |= r2; r3 = ~r3;
r0 ^= r2; r1 ^= r3; r3 |= r2;
r0 ^= r3; r3 = r1;
r3 |= r0;
r3 ^= tmp; tmp |= r0;
r2 ^= tmp; r3 = ~r3;
`,
} as const;
