weapon: PL-R
name: Type-R plasma torpedo
game: sfb
compare_with: PL-S
destroyed_on: torpedo (D4.21)
repair: 20 (D9.7)
seeking: yes
rolling_delay: 2
ranges:     [0-10, 11-15, 16-20, 21-25, 26-28, 29, 30]
modes:
  standard:
    arm: 2+2+5
    hold: never (FP2.12)
    hold_note: except by a starbase
    damage: [  50,    35,    25,    20,    10,  5,  1]
    flight: {speed: 32}
notes:
  - Every two points of phaser damage take one off the warhead.
  - It guides itself, has turn mode 1 and 3 ECCM, and may make one HET in 32 impulses.
---
weapon: PL-S
name: Type-S plasma torpedo
game: sfb
compare_with: PL-G
destroyed_on: torpedo (D4.21)
repair: 15 (D9.7)
seeking: yes
rolling_delay: 2
ranges:     [0-10, 11-15, 16-20, 21-23, 24, 25]
modes:
  standard:
    arm: 2+2+4
    hold: 2
    damage: [  30,    22,    15,    10,  5,  1]
    flight: {speed: 32}
notes:
  - Every two points of phaser damage take one off the warhead.
  - It guides itself, has turn mode 1 and 3 ECCM, and may make one HET in 32 impulses.
---
weapon: PL-G
name: Type-G plasma torpedo
game: sfb
compare_with: PL-S
destroyed_on: torpedo (D4.21)
repair: 10 (D9.7)
seeking: yes
rolling_delay: 2
ranges:     [0-10, 11-15, 16-18, 19, 20]
modes:
  standard:
    arm: 2+2+3
    hold: 1
    damage: [  20,    15,    10,  5,  1]
    flight: {speed: 32}
notes:
  - Every two points of phaser damage take one off the warhead.
  - It guides itself, has turn mode 1 and 3 ECCM, and may make one HET in 32 impulses.
---
weapon: PL-F
name: Type-F plasma torpedo
game: sfb
compare_with: PL-G
destroyed_on: torpedo (D4.21)
repair: 5 (D9.7)
seeking: yes
rolling_delay: 1
ranges:     [0-5, 6-10, 11-12, 13-14, 15]
modes:
  standard:
    arm: 1+1+3
    hold: 0 (FP2.41)
    hold_note: 1 if armed in a larger launcher
    damage: [ 20,   15,    10,     5,  1]
    flight: {speed: 32}
notes:
  - Every two points of phaser damage take one off the warhead.
  - It guides itself, has turn mode 1 and 3 ECCM, and may make one HET in 32 impulses.
