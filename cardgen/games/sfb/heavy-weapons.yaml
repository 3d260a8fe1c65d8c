weapon: DISR
name: Disruptor
game: sfb
rule: E3.0
compare_with: PHOT
destroyed_on: torpedo (D4.21)
repair: 8 (D9.7)
repair_by_range: {10: 4, 15: 5, 22: 7, 40: 10}
mount_ranges: [10, 15, 22, 30, 40]
equipment: [UIM, DERFACS]
damage_by_true_range: yes
ecm_for: {drone: 4 (FD1.52)}
ranges:     [  0,   1,   2, 3-4, 5-8, 9-15, 16-22, 23-30, 31-40]
modes:
  standard:
    arm: 2
    hold: never
    hit:    [  -, 1-5, 1-5, 1-4, 1-4,  1-4,   1-3,   1-2,   1-2]
    damage: [  -,   5,   4,   4,   3,    3,     2,     2,     1]
    with:
      UIM: {16-22: 1-4}
      DERFACS: {23-30: 1-3}
  overload:
    arm: 4
    hold: never
    max_true_range: 8 (D6.126)
    feedback: {0: 2}
    hit:    [1-6, 1-5, 1-5, 1-4, 1-4,    -,     -,     -,     -]
    damage: [ 10,  10,   8,   8,   6,    -,     -,     -,     -]
    with:
      UIM: {3-8: 1-5}
notes:
  - Roll after each impulse in which a UIM is used. On 1–2 it burns out, and its disruptors cannot fire for 32 impulses.
---
weapon: PHOT
name: Photon torpedo
game: sfb
compare_with: DISR
destroyed_on: torpedo (D4.21)
repair: 8 (D9.7)
provisional: [any_power_holds]
power: warp (E4.411)
any_power_holds: yes (E4.45)
ecm_for: {drone: 4 (FD1.52)}
ranges:     [0-1,   2, 3-4, 5-8, 9-12, 13-30]
modes:
  standard:
    arm: 2+2
    hold: 1
    hit:    [  -, 1-5, 1-4, 1-3,  1-2,     1]
    damage: 8
  proximity:
    arm: 2+2
    hold: 1
    min_true_range: 9
    salvo_alone: yes (E1.6)
    hit:    [  -,   -,   -,   -,  1-4,   1-3]
    damage: 4
  overload:
    arm: 2+2
    extra: 1/2-4
    step: 1/2
    hold: 2
    max_true_range: 8 (D6.126)
    feedback: {0-1: energy-4}
    hit:    [1-6, 1-5, 1-4, 1-3,    -,     -]
    damage: 2 x energy
---
weapon: FUS
name: Fusion beam
game: sfb
compare_with: DISR
destroyed_on: torpedo (D4.21)
repair: 6
provisional: [repair, notes.1]
cooling: 1
ecm_for: {drone: 4 (FD1.52)}
ranges:  [ 0,  1,  2, 3-10, 11-15, 16-24]
modes:
  standard:
    arm: 2
    hold: 1 (E7.5)
    hold_note: from Y168 on
    rolls:
      1: [13,  8,  6, 4, 3, 2]
      2: [11,  8,  5, 3, 2, 1]
      3: [10,  7,  4, 2, 1, 0]
      4: [ 9,  6,  3, 1, 1, 0]
      5: [ 8,  5,  3, 1, 0, 0]
      6: [ 8,  4,  2, 0, 0, 0]
  overload:
    arm: 4
    max_true_range: 8 (D6.126)
    rolls:
      1: [19, 12,  9, 6, -, -]
      2: [16, 12,  7, 4, -, -]
      3: [15, 10,  6, 3, -, -]
      4: [13,  9,  4, 1, -, -]
      5: [12,  7,  4, 1, -, -]
      6: [12,  6,  3, 0, -, -]
  suicide:
    arm: 7
    max_true_range: 8 (D6.126)
    destroys_weapon: yes
    rolls:
      1: [26, 16, 12, 8, -, -]
      2: [22, 16, 10, 6, -, -]
      3: [20, 14,  8, 4, -, -]
      4: [18, 12,  6, 2, -, -]
      5: [16, 10,  6, 2, -, -]
      6: [16,  8,  4, 0, -, -]
notes:
  - A suicide overload may also do 2 points of damage to its own ship.
---
weapon: HB
name: Hellbore
game: sfb
compare_with: PHOT
destroyed_on: drone (D4.21)
repair: 15
provisional: [repair, modes.overload.feedback, modes.direct-overload.feedback]
dice: 2d6
rolling_delay: 3
ecm_for: {drone: 4 (FD1.52)}
ranges:     [ 0-1,    2, 3-4, 5-8, 9-15, 16-22, 23-40]
modes:
  standard:
    arm: 3+3
    min_true_range: 1
    envelops: weakest
    hit:    [2-11, 2-10, 2-9, 2-8,  2-7,   2-6,   2-5]
    damage: [  20,   17,  15,  13,   10,     8,     4]
  overload:
    arm: 3+6
    max_true_range: 8 (D6.126)
    feedback: {0: 1}
    feedback_on: each shield
    envelops: weakest
    hit:    [2-11, 2-10, 2-9, 2-8,    -,     -,     -]
    damage: [  30,   25,  22,  19,    -,     -,     -]
  direct:
    name: Direct fire
    arm: 3+3
    min_true_range: 1
    hit:    [2-11, 2-10, 2-9, 2-8,  2-7,   2-6,   2-5]
    damage: [  10,    8,   7,   6,    5,     4,     2]
  direct-overload:
    name: Direct overload
    arm: 3+6
    max_true_range: 8 (D6.126)
    feedback: {0: 3}
    hit:    [2-11, 2-10, 2-9, 2-8,    -,     -,     -]
    damage: [  15,   12,  11,   9,    -,     -,     -]
notes:
  - >-
    Add up all the enveloping hellbores of a volley, which is a volley of its own (D4.22), before taking off
    general reinforcement (D3.3412) and sharing out the rest.
---
weapon: PPD
name: Plasmatic pulsar device
game: sfb
compare_with: PHOT
destroyed_on: drone (D4.21)
repair: 15
provisional: [repair, reminders.2]
dice: 2d6
damage_by_true_range: yes
ecm_for: {drone: 4 (FD1.52)}
narrow_salvo: no (E1.6)
refire: 1 (E1.5)
ranges:     [0-3, 4-10, 11-15, 16-20, 21-25, 26-30, 31-40]
modes:
  standard:
    arm: 4+4
    hold: 2
    shots: 4
    hit:    [  -,  2-9,   2-8,   2-7,   2-6,   2-5,   2-4]
    damage: [  -,    6,     5,     4,     3,     2,     1]
    printed_rows:
      Splash:      [-, 1+4+1, 1+3+1, 1+2+1, 1+1+1, 1+1+0, 0+1+0]
      On hex side: [-,   3+3,   3+2,   2+2,   2+1,   1+1,   1+0]
  overload:
    arm: 4+8
    shots: 6
    max_true_range: 8 (D6.126)
    hit:    [  -,  2-9,     -,     -,     -,     -,     -]
    damage: [  -,    6,     -,     -,     -,     -,     -]
    printed_rows:
      Splash:      [-, 1+4+1, -, -, -, -, -]
      On hex side: [-,   3+3, -, -, -, -, -]
notes:
  - Each shot is one pulse, whose damage is spread over neighbouring shields. Averages roll every pulse afresh.
reminders:
  - {rule: E11.3, text: "A hit makes a wavelock, and each PPD is its own volley."}
  - {text: Later pulses then need no roll.}
