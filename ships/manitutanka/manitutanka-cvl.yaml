ship: manitutanka-cvl
name: Light Carrier
type: CVL
empire: Manitutanka
game: sfb
points: 124/108
year: 174
size_class: 3
move_cost: 2/3
turn_mode: B
breakdown: 5-6
seeking_control: double
explosion: 14
docking: 6
command_rating: 7
crew: 38
boarding_parties: 8
deck_crews: 8
carries: [6 kestrel, 2 bittern, 2 admin]
bays: [6, 4]
shields: [28, 24, 20, 20]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 1
  security: 1
  forward_hull: 6
  aft_hull: 8
  left_warp: 12
  right_warp: 12
  impulse: 3
  apr: 2
  battery: 3
  lab: 2
  transporter: 2
  tractor: 3
  shuttle: 10
  probe: 1
weapons:
  - 2 EC FA
  - 2 BLH FX
  - 2 BLL LS
  - 2 BLL RS
sensor: [6, 6, 5, 3, 0]
scanner: [0, 0, 1, 3, 9]
damage_control: [4, 2, 2, 2, 0]
excess_damage: 5
notes:
  - The point value does not include the fighters.
description: >-
  The first Manitutanka ship built around a flight deck. Its Kestrels launch drones from a distance, and
  its two Bitterns follow them in.
