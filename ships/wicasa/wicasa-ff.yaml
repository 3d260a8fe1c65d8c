ship: wicasa-ff
name: Frigate
type: FF
empire: Wicasa
game: sfb
points: 66
year: 157
size_class: 4
move_cost: 1/3
turn_mode: A
breakdown: 6
explosion: 8
docking: 3
command_rating: 3
crew: 15
boarding_parties: 5
shields: [16, 16, 16, 12]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 1
  forward_hull: 3
  aft_hull: 4
  left_warp: 6
  right_warp: 6
  impulse: 2
  battery: 2
  lab: 1
  transporter: 1
  tractor: 1
  shuttle: 2
  probe: 1
weapons:
  - 1 PL-F FP
  - 1 BLH FX
  - 1 BLH LS
  - 1 BLH RS
  - 2 BLL 360
sensor: [6, 5, 3, 0]
scanner: [0, 1, 3, 9]
damage_control: [2, 2, 2, 0]
excess_damage: 4
description: >-
  Its torpedo holds for nothing and its blasters for little, which leaves almost everything for speed.
