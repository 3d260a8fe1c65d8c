ship: manitutanka-dd
name: Destroyer
type: DD
empire: Manitutanka
game: sfb
points: 94
year: 159
size_class: 4
move_cost: 1/2
turn_mode: B
breakdown: 5-6
explosion: 11
docking: 4
command_rating: 5
crew: 22
boarding_parties: 8
shields: [26, 20, 16, 14]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 1
  security: 1
  forward_hull: 4
  aft_hull: 6
  left_warp: 9
  right_warp: 9
  impulse: 3
  apr: 3
  battery: 2
  lab: 2
  transporter: 2
  tractor: 1
  shuttle: 2
  probe: 1
weapons:
  - 3 EC FA
  - 1 BLH FA+L
  - 1 BLH FA+R
  - 2 BLL LS
  - 2 BLL RS
sensor: [6, 6, 4, 2, 0]
scanner: [0, 0, 2, 5, 9]
damage_control: [2, 2, 2, 2, 0]
excess_damage: 4
refits:
  - name: Blaster
    year: 169
    points: +4
    changes:
      - {replace: weapons, from: 2 BLL LS, to: 1 BLH LS}
      - {replace: weapons, from: 2 BLL RS, to: 1 BLH RS}
description: >-
  A pursuit ship, happiest a few hexes behind something slower.
