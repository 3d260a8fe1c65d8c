ship: manitutanka-dn
name: Dreadnought
type: DN
empire: Manitutanka
game: sfb
points: 222
year: 170
size_class: 2
move_cost: 3/2
turn_mode: D
breakdown: 3-6
explosion: 26
docking: 10
command_rating: 10
crew: 62
boarding_parties: 22
shields: [48, 38, 30, 28]
systems:
  bridge: 3
  flag_bridge: 2
  emergency_bridge: 2
  aux_control: 2
  security: 3
  forward_hull: 10
  center_hull: 4
  aft_hull: 14
  left_warp: 16
  center_warp: 14
  right_warp: 16
  impulse: 6
  apr: 8
  battery: 6
  lab: 4
  transporter: 6
  tractor: 3
  shuttle: 4
  probe: 1
weapons:
  - 2 EC FA
  - 2 EC FA+L
  - 2 EC FA+R
  - 3 BLH FX
  - 2 BLH LS
  - 2 BLH RS
  - 4 BLL RX
sensor: [6, 6, 6, 5, 4, 2, 1, 0]
scanner: [0, 0, 0, 1, 2, 4, 6, 9]
damage_control: [6, 4, 4, 4, 2, 2, 2, 0]
excess_damage: 11
description: >-
  Twenty-four cannon shots a turn, if the engineers can find the power. It slows to a walk and dares
  anyone to stay in front.
