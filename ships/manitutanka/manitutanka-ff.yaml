ship: manitutanka-ff
name: Frigate
type: FF
empire: Manitutanka
game: sfb
points: 66
year: 156
size_class: 4
move_cost: 1/3
turn_mode: A
breakdown: 4-6
explosion: 8
docking: 3
command_rating: 3
crew: 15
boarding_parties: 6
shields: [20, 16, 12, 12]
systems:
  bridge: 2
  emergency_bridge: 1
  security: 1
  forward_hull: 3
  aft_hull: 4
  left_warp: 6
  right_warp: 6
  impulse: 2
  apr: 2
  battery: 2
  lab: 1
  transporter: 2
  tractor: 1
  shuttle: 1
  probe: 1
weapons:
  - 2 EC FA
  - 2 BLH FX
  - 1 BLL LS
  - 1 BLL RS
sensor: [6, 5, 3, 0]
scanner: [0, 1, 3, 9]
damage_control: [2, 2, 2, 0]
excess_damage: 4
description: >-
  It enters battle with full capacitors and is dangerous for exactly as long as they last.
