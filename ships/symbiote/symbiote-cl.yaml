ship: symbiote-cl
name: Light Cruiser
type: CL
empire: Symbiote
game: sfb
points: 116
year: 161
size_class: 3
move_cost: 2/3
turn_mode: B
breakdown: 5-6
explosion: 14
docking: 6
command_rating: 6
crew: 28
boarding_parties: 8
shields: [26, 24, 22, 22]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 2
  center_hull: 15
  left_warp: 6
  center_warp: 12
  right_warp: 6
  impulse: 3
  apr: 2
  battery: 3
  lab: 3
  transporter: 2
  tractor: 2
  shuttle: 2
  probe: 1
weapons:
  - 3 SVC FA
  - 1 SPP FX
  - 2 SPP LS
  - 2 SPP RS
sensor: [6, 6, 5, 3, 1, 0]
scanner: [0, 0, 1, 3, 5, 9]
damage_control: [4, 4, 2, 2, 2, 0]
excess_damage: 6
description: >-
  With three cannon on a three-turn cycle it can fire one every turn, or save them all for a single
  pass.
