ship: wicasa-pf
name: Gunboat
type: PF
empire: Wicasa
game: sfb
unit: gunboat
points: 22/36
year: 180
size_class: 5
move_cost: 1/5
turn_mode: AA
breakdown: 6
nimble: yes
het_boxes: 1
explosion: 5
crew: 3
boarding_parties: 1
shields: [10, 9, 9, 9]
systems:
  bridge: 1
  center_hull: 3
  left_warp: 4
  center_warp: 2
  right_warp: 4
  impulse: 1
  apr: 1
  battery: 1
weapons:
  - 1 PL-F FP
  - 1 BLH FX
  - 1 BLL LS
  - 1 BLL RS
destroyed_on: {PL-F: weapon_a, BLH: weapon_b, BLL: weapon_c}
excess_damage: 2
description: >-
  One torpedo with engines and a crew of thirty. Six of them make a flotilla.
