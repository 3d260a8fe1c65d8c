# Weapons that no code knows about, each with a mechanic that the bundled ones lack.
weapon: LANCE
name: 2d6 to hit
game: sfb
dice: 2D6
ranges:     [0-2, 3-6, 7-12]
modes:
  standard:
    arm: 3
    hit:    [ 10, 2-9,    4]
    damage: [ 12,   9,    6]
---
weapon: FLAK
name: 2d6 roll grid with grouped rows
game: sfb
dice: 2d6
ranges:      [0, 1-3, 4-9]
modes:
  standard:
    arm: 1
    rolls:
      2-4:   [9,   6,   3]
      5-7:   [6,   4,   -]
      8-11:  [4,   2,   0]
      12:    [2,   1,   0]
---
weapon: LASER
name: No roll, and half points
game: sfb
ranges:     [0, 1-2, 3-5, 6]
modes:
  standard:
    arm: ½
    damage: [2, 1½, "0,5", N/A]
---
weapon: SHOT
name: Dice as damage
game: sfb
ranges:     [  0-1,    2-4, 5-8]
modes:
  standard:
    arm: 2
    hit:    [  1-5,    1-4, 1-2]
    damage: [2d6+3, 1d6–2,   d3]
examples:
  - play:
      - turn: 2
      - fire: {range: 0, roll: 5, damage_roll: 7}
        expect: {damage: 10}
---
weapon: GRAV
name: Damage by target size and range
game: sfb
ranges: [0-3, 4-10]
modes:
  standard:
    arm: 2+2
    hit: 1-4
    damage:
      size_class_1-2: [12, 8]
      size_class_3: [9, 6]
      ship: [3, 2]
      shuttle: [1, -]
---
weapon: SEEK
name: Hit numbers above 6
game: sfb
ranges:  [0-2, 3-5, 6-9]
modes:
  standard:
    arm: 1
    hit: [1-9,   7, 1-5]
    damage: 3
---
weapon: MAUL
name: Damage by energy put in
game: sfb
ranges:     [       0-1,    2-5,       6-10]
modes:
  standard:
    arm: 1-5+0-5
    hold: 1
    damage: [2 x energy, energy, ½ × energy]
examples:
  - play:
      - turn: 3
      - turn: 4
      - turn: 1
      - fire: {range: 6}
        expect: {damage: 3½, energy: 8}
