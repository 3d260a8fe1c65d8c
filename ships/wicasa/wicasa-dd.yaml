ship: wicasa-dd
name: Destroyer
type: DD
empire: Wicasa
game: sfb
points: 97
year: 160
size_class: 4
move_cost: 1/2
turn_mode: B
breakdown: 5-6
explosion: 11
docking: 4
command_rating: 5
crew: 22
boarding_parties: 8
shields: [22, 22, 20, 16]
systems:
  bridge: 2
  emergency_bridge: 1
  aux_control: 1
  forward_hull: 5
  aft_hull: 5
  left_warp: 9
  right_warp: 9
  impulse: 2
  apr: 1
  battery: 3
  lab: 2
  transporter: 2
  tractor: 2
  shuttle: 2
  probe: 1
weapons:
  - 1 PL-G FA
  - 1 BLH FX
  - 2 BLH LS
  - 2 BLH RS
  - 2 BLL 360
sensor: [6, 6, 4, 2, 0]
scanner: [0, 0, 2, 5, 9]
damage_control: [2, 2, 2, 2, 0]
excess_damage: 5
refits:
  - name: Swivel
    year: 170
    points: +3
    changes:
      - {replace: weapons, from: 1 PL-G FA, to: 1 PL-G FP}
description: >-
  It launches early to force a turn, then runs down the flank that the turn exposes.
