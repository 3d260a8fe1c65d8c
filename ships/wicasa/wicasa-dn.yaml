ship: wicasa-dn
name: Dreadnought
type: DN
empire: Wicasa
game: sfb
points: 226
year: 172
size_class: 2
move_cost: 3/2
turn_mode: E
breakdown: 4-6
explosion: 26
docking: 10
command_rating: 10
crew: 58
boarding_parties: 20
shields: [42, 42, 36, 30]
systems:
  bridge: 3
  flag_bridge: 2
  emergency_bridge: 1
  aux_control: 2
  forward_hull: 12
  aft_hull: 14
  left_warp: 15
  center_warp: 15
  right_warp: 15
  impulse: 6
  apr: 4
  battery: 6
  lab: 4
  transporter: 4
  tractor: 4
  shuttle: 6
  probe: 1
weapons:
  - 1 PL-R FA
  - 1 PL-G LP
  - 1 PL-G RP
  - 3 BLH FX
  - 4 BLH LS
  - 4 BLH RS
  - 4 BLL 360
sensor: [6, 6, 6, 5, 4, 2, 1, 0]
scanner: [0, 0, 0, 1, 2, 4, 6, 9]
damage_control: [6, 4, 4, 4, 2, 2, 2, 0]
excess_damage: 12
description: >-
  Few ships will face its bow torpedo, and those that turn aside meet seven heavy blasters.
