ship: wicasa-sr
name: Shadow Raider
type: SR
empire: Wicasa
game: sfb
points: 136
year: 169
size_class: 3
move_cost: 2/3
turn_mode: B
breakdown: 5-6
cloak_cost: 14/4
explosion: 15
docking: 6
command_rating: 6
crew: 30
boarding_parties: 10
carries: [2 admin]
shields: [28, 24, 22, 22]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 1
  center_hull: 10
  left_warp: 12
  right_warp: 12
  impulse: 4
  apr: 2
  battery: 4
  lab: 2
  transporter: 2
  tractor: 2
  shuttle: 2
  probe: 1
  mine_rack: 2
weapons:
  - 1 PL-S FP
  - 1 PL-F LP
  - 1 PL-F RP
  - 2 BLH FX
  - 1 BLL LS
  - 1 BLL RS
layout: {hull: raptor}
sensor: [6, 6, 5, 2, 0]
scanner: [0, 0, 1, 5, 9]
damage_control: [4, 2, 2, 2, 0]
excess_damage: 5
description: >-
  It launches three torpedoes, cloaks while they rearm, and leaves mines for whoever comes looking.
