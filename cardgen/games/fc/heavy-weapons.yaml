weapon: PHOT
name: Photon torpedo
game: fc
compare_with: DISR
destroyed_on: torpedo
repair: 4 (5G)
ranges:     [0-1,   2, 3-4, 5-8, 9-12, 13-25]
modes:
  standard:
    arm: 2+2
    hold: 1
    reserve: no
    hit:    [1-6, 1-5, 1-4, 1-3,  1-2,     1]
    damage: 8
  overload:
    arm: 2+2
    extra: 2-4
    step: 2
    hold: 2
    max_true_range: 8
    hit:    [1-6, 1-5, 1-4, 1-3,    -,     -]
    damage: 2 x energy
notes:
  - It may begin a scenario pre-loaded, at the price of battery charge.
---
weapon: DISR
name: Disruptor
game: fc
rule: 4D
compare_with: PHOT
destroyed_on: torpedo
repair: 4 (5G)
provisional:
  - modes.standard.hit.0
  - modes.standard.damage.0
  - modes.standard.hit.16-25
  - modes.standard.damage.16-25
  - modes.overload.arm
paid_on_firing: yes
ranges:     [  0,   1,   2, 3-4, 5-8, 9-15, 16-25]
modes:
  standard:
    arm: 2
    hit:    [1-6, 1-5, 1-5, 1-4, 1-4,  1-4,   1-3]
    damage: [  5,   5,   4,   4,   3,    3,     2]
  overload:
    arm: 4
    max_true_range: 8
    hit:    [1-6, 1-5, 1-5, 1-4, 1-4,    -,     -]
    damage: [ 10,  10,   8,   8,   6,    -,     -]
