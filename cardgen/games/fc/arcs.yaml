arc: RF
game: fc
covers: [0-60]
shown_on: dial
---
arc: R
game: fc
covers: [60-120]
shown_on: dial
---
arc: RR
game: fc
covers: [120-180]
shown_on: dial
---
arc: LR
game: fc
covers: [180-240]
shown_on: dial
---
arc: L
game: fc
covers: [240-300]
shown_on: dial
---
arc: LF
game: fc
covers: [300-360]
shown_on: dial
---
arc: FA
game: fc
covers: [LF, RF]
shown_on: card
---
arc: FX
game: fc
covers: [FA, L, R]
shown_on: card
---
arc: RA
game: fc
covers: [LR, RR]
shown_on: card
---
arc: RX
game: fc
covers: [RA, L, R]
shown_on: card
---
arc: LS
game: fc
covers: [LF, L, LR]
shown_on: card
---
arc: RS
game: fc
covers: [RF, R, RR]
shown_on: card
---
arc: 360
game: fc
covers: [LS, RS]
---
arc: FH
game: fc
covers: [270-90]
shown_on: card
---
arc: RH
game: fc
covers: [90-270]
shown_on: card
---
arc: FP
game: fc
covers: [270-90]
---
arc: RP
game: fc
covers: [330-150]
---
arc: LP
game: fc
covers: [210-30]
