ship: lan-dn
name: Dreadnought
type: DN
empire: Lan
game: sfb
points: 216
year: 171
size_class: 2
move_cost: 3/2
turn_mode: D
breakdown: 4-6
explosion: 26
docking: 10
command_rating: 10
crew: 56
boarding_parties: 16
shields: [42, 38, 34, 34]
systems:
  bridge: 3
  flag_bridge: 2
  emergency_bridge: 1
  aux_control: 2
  forward_hull: 10
  center_hull: 6
  aft_hull: 10
  left_warp: 18
  center_warp: 9
  right_warp: 18
  impulse: 6
  apr: 7
  battery: 7
  lab: 6
  transporter: 4
  tractor: 4
  shuttle: 6
  probe: 2
weapons:
  - 2 EPC FA
  - 2 EPC FA+L
  - 2 EPC FA+R
  - 3 PH-1 FH
  - 3 PH-1 LS
  - 3 PH-1 RS
  - 2 PH-3 RH
  - {mount: 1 ADD, rounds: 12}
sensor: [6, 6, 6, 5, 4, 2, 1, 0]
scanner: [0, 0, 0, 1, 2, 4, 6, 9]
damage_control: [6, 4, 4, 4, 2, 2, 2, 0]
excess_damage: 11
description: >-
  The centre of a Lan firing line, shielded almost equally all round so that it can turn away without
  breaking off.
