weapon: ESG
name: Expanding sphere generator
game: sfb
destroyed_on: drone (D4.323)
provisional: [ranges, modes.standard.by_energy, modes.standard.arm, capacitor, reminders]
arcs: none
capacitor: {holds: 5, turns: 25}
columns: radius
ranges:  [ 0,  1,  2,  3]
modes:
  standard:
    arm: 1-5
    scores: field strength
    by_energy:
      1: [ 4,  4,  3,  3]
      2: [ 8,  7,  7,  6]
      3: [12, 11, 10,  9]
      4: [16, 15, 13, 12]
      5: [20, 18, 17, 15]
reminders:
  - {text: "Announce it 4 impulses ahead. It lasts 32 impulses, then rests for 32."}
  - {text: Each point of damage that it scores uses a point of the field.}
  - {text: "Plasma, PPDs and direct fire pass through it, but a hellbore hits it without a roll."}
---
weapon: MLR
name: Mauler
game: sfb
provisional: [refire]
paid_on_firing: yes
refire: 0
ranges:     [       0-1,    2-5,         6-10]
modes:
  standard:
    arm: any
    damage: [2 x energy, energy, 1/2 x energy]
reminders:
  - {text: It draws on its own battery groups and the systems connected to them.}
notes:
  - Its arc is a narrow pattern of hexes dead ahead.
---
weapon: TRH
name: Heavy tractor-repulsor beam
game: sfb
compare_with: TRL
destroyed_on: torpedo (D4.323)
provisional: [chart, reminders]
unknown_energy: yes
ranges:  [0-3, 4-5, 6-8, 9-12, 13-18, 19-25]
modes:
  standard:
    rolls:
      1: [20, 20, 18, 12, 8, 3]
      2: [20, 20, 15,  9, 5, 2]
      3: [20, 18, 12,  6, 3, 1]
      4: [20, 15,  9,  3, 2, 0]
      5: [18, 12,  6,  2, 1, 0]
      6: [15,  9,  3,  1, 0, 0]
reminders:
  - {text: It takes two turns to arm.}
---
weapon: TRL
like: TRH
name: Light tractor-repulsor beam
game: sfb
compare_with: TRH
provisional: [chart]
modes:
  standard:
    rolls:
      1: [10, 10, 9, 6, 4, 2]
      2: [10, 10, 7, 4, 3, 1]
      3: [10,  9, 6, 3, 2, 0]
      4: [10,  7, 4, 2, 1, 0]
      5: [ 9,  6, 3, 1, 0, 0]
      6: [ 7,  4, 2, 0, 0, 0]
---
weapon: DD
aliases: [DISDEV]
name: Displacement device
game: sfb
provisional: [chart, reminders]
unknown_energy: yes
ranges:  [0, 1-2, 3-15, 16-22, 23-31, 32-50]
modes:
  standard:
    hit: [-, 1-5,  1-4,   1-3,   1-2,     1]
    effect: displaces the target
reminders:
  - {text: It displaces an Andromedan ship on 1–5.}
---
weapon: PC
name: Particle cannon
game: sfb
compare_with: DISR
provisional: [chart, modes.overload.max_true_range]
unknown_energy: yes
ecm_for: {drone: 4 (FD1.52)}
ranges:     [  0,   1,   2, 3-4, 5-8, 9-15, 16-22, 23-30]
modes:
  standard:
    hit:    [  -, 1-5, 1-4, 1-4, 1-3,  1-3,   1-2,   1-2]
    damage: [  -,   4,   4,   3,   3,    3,     2,     1]
  overload:
    max_true_range: 8 (D6.126)
    hit:    [1-6, 1-5, 1-4, 1-4, 1-3,    -,     -,     -]
    damage: [  8,   8,   8,   6,   6,    -,     -,     -]
---
weapon: SC
name: Shield cracker
game: sfb
provisional: [chart]
unknown_energy: yes
ranges:  [  0, 1-2, 3-5, 6-10]
modes:
  standard:
    hit: [1-6, 1-5, 1-4,  1-3]
    damage: 4
---
weapon: WB
name: Web breaker
game: sfb
provisional: [chart, modes.standard.scores]
unknown_energy: yes
ranges:  [0-1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
modes:
  standard:
    scores: web strength removed
    rolls:
      1: [20, 19, 18, 17, 15, 13, 11, 9, 7, 5]
      2: [18, 17, 16, 15, 13, 11,  9, 7, 5, 3]
      3: [16, 15, 14, 13, 11,  9,  7, 5, 3, 1]
      4: [14, 13, 12, 11,  9,  7,  5, 3, 1, 0]
      5: [12, 11, 10,  9,  7,  5,  3, 1, 0, 0]
      6: [10,  9,  8,  7,  5,  3,  1, 0, 0, 0]
---
weapon: WEB
name: Web generator
game: sfb
rule: G10.0
destroyed_on: flag_bridge (G10.0)
repair: 6
provisional: [repair]
arcs: none
unknown_energy: yes
modes:
  standard:
    effect: lays web
reminders:
  - {rule: G10.0, text: "Laying web costs 6 energy a hex, and a ship may reinforce it by up to 4 an impulse."}
  - {rule: G10.0, text: "A web has at most 30 hexes and strength 35, and loses 1 energy a hex each turn."}
---
weapon: WC
name: Web caster
game: sfb
destroyed_on: drone (D4.323)
provisional: [ranges, modes.standard, fires_as]
fires_as: [WF]
columns: web length
ranges:  [ 1,  2,  3,  4,  5]
modes:
  standard:
    arm: 1-5
    max_true_range: 30
    scores: web strength
    energy_loss: {11-20: 1, 21-30: 2}
    by_energy:
      1: [10,  5,  3,  2,  2]
      2: [20, 10,  6,  5,  4]
      3: [30, 15, 10,  7,  6]
      4: [35, 20, 13, 10,  8]
      5: [35, 25, 16, 12, 10]
---
weapon: WF
name: Web fist
game: sfb
provisional: [ranges, modes.standard]
ranges:  [1-10, 11-20, 21-30]
modes:
  standard:
    arm: 1-5
    hit: [ 1-4,   1-3,   1-2]
    by_energy:
      1: [   2,     0,     0]
      2: [   4,     2,     0]
      3: [   6,     4,     2]
      4: [   8,     6,     4]
      5: [  10,     8,     6]
---
weapon: OPT
name: Option mount
game: sfb
chart: none
option_mount: yes
