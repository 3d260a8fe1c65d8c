arc: RF
game: sfb
covers: [0-60]
shown_on: dial
---
arc: R
game: sfb
covers: [60-120]
shown_on: dial
---
arc: RR
game: sfb
covers: [120-180]
shown_on: dial
---
arc: LR
game: sfb
covers: [180-240]
shown_on: dial
---
arc: L
game: sfb
covers: [240-300]
shown_on: dial
---
arc: LF
game: sfb
covers: [300-360]
shown_on: dial
---
arc: FA
game: sfb
covers: [LF, RF]
shown_on: card
---
arc: FX
game: sfb
covers: [FA, L, R]
shown_on: card
---
arc: RA
game: sfb
covers: [LR, RR]
shown_on: card
---
arc: RX
game: sfb
covers: [RA, L, R]
shown_on: card
---
arc: LS
game: sfb
covers: [LF, L, LR]
shown_on: card
---
arc: RS
game: sfb
covers: [RF, R, RR]
shown_on: card
---
arc: 360
game: sfb
covers: [LS, RS]
---
arc: FH
game: sfb
covers: [270-90]
shown_on: card
---
arc: RH
game: sfb
covers: [90-270]
shown_on: card
---
arc: FP
game: sfb
covers: [270-90]
---
arc: RP
game: sfb
covers: [330-150]
---
arc: LP
game: sfb
covers: [210-30]
---
arc: KFX
game: sfb
covers: [FX, astern]
shown_on: ship
---
arc: FLLX
game: sfb
covers: [LF, L, astern]
shown_on: ship
---
arc: FRRX
game: sfb
covers: [RF, R, astern]
shown_on: ship
---
arc: FALX
game: sfb
covers: [FA, L, astern]
shown_on: ship
provisional: [covers]
---
arc: FARX
game: sfb
covers: [FA, R, astern]
shown_on: ship
provisional: [covers]
---
arc: FHL
game: sfb
covers: [FH, L]
shown_on: ship
---
arc: FHR
game: sfb
covers: [FH, R]
shown_on: ship
---
arc: LW
game: sfb
covers: [LF, L, RR, row 60]
shown_on: ship
provisional: [covers]
---
arc: RW
game: sfb
covers: [RF, R, LR, row 300]
shown_on: ship
provisional: [covers]
---
arc: AP
game: sfb
covers: [90-270]
shown_on: ship
provisional: [covers]
---
arc: LPR
game: sfb
covers: [120-300]
shown_on: ship
provisional: [covers]
---
arc: RPR
game: sfb
covers: [60-240]
shown_on: ship
provisional: [covers]
---
arc: 360-A
game: sfb
covers: [360]
less: [astern]
shown_on: ship
---
# A mauler's pattern is narrow, but may be more than this one row.
arc: MLR
game: sfb
covers: [ahead]
shown_on: ship
provisional: [covers]
