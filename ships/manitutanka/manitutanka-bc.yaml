ship: manitutanka-bc
name: Battlecruiser
type: BC
empire: Manitutanka
game: sfb
points: 172
year: 176
size_class: 3
move_cost: 1
turn_mode: C
breakdown: 5-6
explosion: 21
docking: 8
command_rating: 9
crew: 50
boarding_parties: 18
carries: [2 admin]
shields: [36, 30, 24, 22]
systems:
  bridge: 2
  flag_bridge: 1
  emergency_bridge: 1
  aux_control: 2
  security: 2
  forward_hull: 6
  aft_hull: 10
  left_warp: 16
  right_warp: 16
  impulse: 6
  apr: 4
  battery: 6
  lab: 4
  transporter: 4
  tractor: 2
  shuttle: 2
  probe: 1
weapons:
  - 2 EC FA+L
  - 2 EC FA+R
  - 3 BLH KFX
  - 2 BLH LW
  - 2 BLH RW
  - 2 BLL RX
layout: {hull: boom, place: {BLH LW: wing, BLH RW: wing}}
parts:
  Boom:
    systems: {bridge: 2, flag_bridge: 1, security: 1, forward_hull: 6, impulse: 2, battery: 2, transporter: 1}
    weapons: [3 BLH KFX]
sensor: [6, 6, 5, 3, 1, 0]
scanner: [0, 0, 1, 3, 5, 9]
damage_control: [4, 4, 4, 2, 2, 0]
excess_damage: 7
description: >-
  A flagship whose boom has its own bridge, batteries and impulse engine, so that the admiral can leave a
  lost battle without the rest of the ship.
